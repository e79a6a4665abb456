import type { Input } from '../../sim/input';
import { createRandom } from '../../sim/random';
import type { Emit, Setup } from '../../sim/rules';
import { steer, type Steering } from '../../sim/steering';
import { sweepCircle } from '../../sim/sweep';
import {
  BOUNDS,
  FIELD,
  GOOD_POINTS,
  MASTERPIECE_POINTS,
  paintingsDone,
  ruinAt,
  TOUCH_PX,
  type AhaState,
  type Idea,
} from './state';
import { dealIdea, stageOf, stormOf } from './storm';
import type { Knob } from './tuning';

export type AhaCue = 'good' | 'bad' | 'storm' | 'framed' | 'won' | 'lost';

const STEERING: Steering = { bounds: BOUNDS, pointerPxPerTick: 48, keysPxPerTick: 7.5 };

const START = { x: 80, y: 520 };
const LONG_AGO = -999;
/** An idea this far past the left or bottom edge is out of sight, trail and all. */
const GONE_PX = 60;

export function start({ mode, seed, tuning }: Setup<Knob>): AhaState {
  return {
    score: 0,
    outcome: null,
    endless: mode === 'endless',
    seed,
    tuning,
    world: createRandom(seed, 'world'),
    tick: 0,
    player: { ...START, aimX: START.x, aimY: START.y },
    from: { ...START },
    ideas: [],
    speedPxPerTick: tuning.startSpeed,
    balance: 0,
    peak: 0,
    good: 0,
    bad: 0,
    streak: 0,
    longestStreak: 0,
    goodAt: LONG_AGO,
    badAt: LONG_AGO,
    peakAt: LONG_AGO,
    endedAt: LONG_AGO,
  };
}

function end(state: AhaState, outcome: 'won' | 'lost', emit: Emit<AhaCue>): void {
  state.outcome = outcome;
  state.endedAt = state.tick;
  emit({ type: outcome, x: state.player.x, y: state.player.y });
}

function catchGood(state: AhaState, { x, y }: Idea, emit: Emit<AhaCue>): void {
  const doneBefore = paintingsDone(state.peak);
  state.good++;
  state.goodAt = state.tick;
  state.longestStreak = Math.max(state.longestStreak, ++state.streak);
  state.balance += GOOD_POINTS;
  if (!state.endless) state.balance = Math.min(state.balance, MASTERPIECE_POINTS);
  if (state.balance > state.peak) {
    state.peak = state.balance;
    state.peakAt = state.tick;
  }
  emit({ type: 'good', x, y, value: state.streak });
  const done = paintingsDone(state.peak);
  if (done === doneBefore) return;
  if (state.endless) emit({ type: 'framed', x, y, value: done });
  else end(state, 'won', emit);
}

function catchBad(state: AhaState, { x, y }: Idea, emit: Emit<AhaCue>): void {
  state.bad++;
  state.badAt = state.tick;
  state.streak = 0;
  state.balance -= state.tuning.penalty;
  const left = Math.max(0, state.balance - ruinAt(state));
  emit({ type: 'bad', x, y, value: state.tuning.penalty });
  if (left === 0) end(state, 'lost', emit);
}

/** The ideas that the player meets as both make this tick's move, in the order met. */
function ideasMet({ ideas, from, player, speedPxPerTick }: AhaState): Idea[] {
  const met: { idea: Idea; share: number }[] = [];
  const move = { x: 0, y: 0 };
  for (const idea of ideas) {
    move.x = player.x - from.x + idea.paceX * speedPxPerTick;
    move.y = player.y - from.y - idea.paceY * speedPxPerTick;
    const share = sweepCircle(from, move, idea, TOUCH_PX);
    if (share !== null) met.push({ idea, share });
  }
  return met.sort((a, b) => a.share - b.share).map(({ idea }) => idea);
}

function moveIdeas(state: AhaState): void {
  let kept = 0;
  for (const idea of state.ideas) {
    idea.x -= idea.paceX * state.speedPxPerTick;
    idea.y += idea.paceY * state.speedPxPerTick;
    if (idea.x > -GONE_PX && idea.y < FIELD.height + GONE_PX) state.ideas[kept++] = idea;
  }
  state.ideas.length = kept;
}

export function step(state: AhaState, input: Input, emit: Emit<AhaCue>): void {
  const stageBefore = stageOf(state);
  state.tick++;
  state.from.x = state.player.x;
  state.from.y = state.player.y;
  if (state.outcome) {
    state.speedPxPerTick *= 0.85;
    return moveIdeas(state);
  }
  const stage = stageOf(state);
  if (stage > stageBefore) emit({ type: 'storm', x: FIELD.width, y: 0, value: stage + 1 });
  const storm = stormOf(state);
  state.speedPxPerTick = storm.speedPxPerTick;

  steer(state.player, input, STEERING);
  for (const idea of ideasMet(state)) {
    state.ideas.splice(state.ideas.indexOf(idea), 1);
    (idea.good ? catchGood : catchBad)(state, idea, emit);
    if (state.outcome) break;
  }
  state.score = state.endless ? state.good * GOOD_POINTS : state.balance;

  moveIdeas(state);
  dealIdea(state, false, storm.badPercent);
  dealIdea(state, true, storm.goodPercent);
}
