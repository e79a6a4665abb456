import { Button, isTap, type Input } from '../../sim/input';
import { between, clamp, distance, type Point } from '../../sim/maths';
import type { Emit, Setup } from '../../sim/rules';
import { sweepCircle } from '../../sim/sweep';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { pointOf, type Course } from './course';
import { designOf, DESIGNS } from './courses';
import { depthsOf, nodeAt, waysOf } from './ground';
import { handle, pointsAt, restingRod } from './handling';
import { sweepHazard } from './hazards';
import { makeMaze } from './maze';
import { beatAt, FULL_WAY, isGauntlet, type RodState, type Zap } from './state';
import { hasCheckpoints, RAMP_MAZES, secondsFor, type Knob } from './tuning';
import { sweepWalls } from './walls';

export type RodCue = 'pickUp' | 'zap' | 'return' | 'goal' | 'topUp' | 'maze' | 'hurry' | 'timeUp';

export const GOAL_RADIUS_PX = 18;
export const REST_TICKS = 40;
export const HURRY_SECONDS = 10;
const CHECKPOINT_WAY = 4;
const CHECKPOINT_ROOM_PX = 9;

export function start({ mode, seed, tuning, level }: Setup<Knob>): RodState {
  const gauntlet = mode === 'gauntlet';
  // A level has passed `levelProblem` before it gets here.
  const own = level as Course | undefined;
  const course = gauntlet ? makeMaze(seed, 1, tuning) : (own ?? (designOf(mode) ?? DESIGNS[0]).course);
  return {
    score: 0,
    outcome: null,
    mode,
    seed,
    tuning,
    course,
    ownCourse: course === own,
    tick: 0,
    ticksLeft: secondsFor(mode, tuning) * TICKS_PER_SECOND,
    rod: restingRod(pointOf(course.start)),
    furthest: 0,
    checkpoint: null,
    mazes: 0,
    restTicks: 0,
    zaps: 0,
    lastZap: null,
    endedAt: -1,
  };
}

export const startsOn = (state: RodState, input: Input): boolean => !isTap(input) || pointsAt(state.rod, input);

const medalTimes = (state: RodState) => (state.ownCourse ? undefined : designOf(state.mode)?.medals);

/** The quickest of a course's times, which is posted beside it. */
export const lightningSeconds = (state: RodState): number | undefined => medalTimes(state)?.[0];

/** How many of the course's three times were met. Runs keep it as a statistic; a board's medals go by its marks. */
export const medalFor = (state: RodState, ticks: number): number =>
  medalTimes(state)?.filter((seconds) => ticks <= seconds * TICKS_PER_SECOND).length ?? 0;

/** What the rod first meets on its way between two places during a tick, and after what share of the way. */
export function firstTouch(
  { course, tuning, checkpoint }: Pick<RodState, 'course' | 'tuning'> & Partial<Pick<RodState, 'checkpoint'>>,
  from: Point,
  to: Point,
  tick: number,
): { what: Zap['by'] | 'goal'; share: number } | null {
  const radius = tuning.rodRadius;
  let what: Zap['by'] = 'wall';
  let share = sweepWalls(course, from, to, radius);
  // Hazards pass over a rod at its checkpoint.
  for (const hazard of checkpoint && distance(checkpoint, to) <= CHECKPOINT_ROOM_PX ? [] : course.hazards) {
    const touch = sweepHazard(hazard, { a: from, b: to }, radius, beatAt(tuning, tick - 1), beatAt(tuning, tick));
    if (touch < share) [what, share] = [hazard[0], touch];
  }
  const move = { x: to.x - from.x, y: to.y - from.y };
  const atGoal = sweepCircle(from, move, pointOf(course.goal), GOAL_RADIUS_PX + radius);
  if (atGoal !== null && atGoal < share) return { what: 'goal', share: atGoal };
  return share <= 1 ? { what, share } : null;
}

function lose(state: RodState): void {
  state.outcome = 'lost';
  state.endedAt = state.tick;
  state.score = state.mazes * FULL_WAY + state.furthest;
}

function zap(state: RodState, by: Zap['by'], emit: Emit<RodCue>): void {
  const { x, y } = state.rod;
  const fatal = !isGauntlet(state) && state.tuning.suddenDeath === 1;
  state.zaps++;
  state.lastZap = { x, y, tick: state.tick, by };
  emit({ type: 'zap', x, y, by });
  if (fatal) return lose(state);
  state.rod = restingRod(state.checkpoint ?? pointOf(state.course.start));
  emit({ type: 'return', x: state.rod.x, y: state.rod.y });
}

function finish(state: RodState, emit: Emit<RodCue>): void {
  const goal = pointOf(state.course.goal);
  state.rod = restingRod(goal);
  state.endedAt = state.tick;
  if (isGauntlet(state)) {
    state.mazes++;
    state.score = state.mazes * FULL_WAY;
    state.furthest = 0;
    state.checkpoint = null;
    state.restTicks = REST_TICKS;
    // Past the ramp the top-up dwindles, so that even a faultless run comes to an end.
    const share = Math.min(1, RAMP_MAZES / state.mazes);
    const seconds = Math.round(state.tuning.topUpSeconds * share * share);
    state.ticksLeft += seconds * TICKS_PER_SECOND;
    emit({ type: 'topUp', ...goal, value: seconds });
  } else {
    state.score = state.furthest = FULL_WAY;
    state.outcome = 'won';
    emit({ type: 'goal', ...goal });
  }
}

/** Whether the rod could be picked up again from where it is, with room to spare. */
const isRoomy = ({ course, rod, tuning }: RodState): boolean =>
  (depthsOf(course)[nodeAt(rod)] ?? 0) >= tuning.rodRadius + CHECKPOINT_ROOM_PX;

function measureWay(state: RodState): void {
  const ways = waysOf(state.course);
  const left = ways[nodeAt(state.rod)];
  const whole = ways[nodeAt(pointOf(state.course.start))];
  // The nearest node to a rod that skims a wall may be too shallow to have been measured.
  if (!left || !whole) return;
  const way = clamp(Math.floor((FULL_WAY * (whole - left)) / whole), 0, FULL_WAY - 1);
  state.furthest = Math.max(state.furthest, way);
  if (hasCheckpoints(state.tuning) && way >= (state.checkpoint?.way ?? 0) + CHECKPOINT_WAY && isRoomy(state))
    state.checkpoint = { x: state.rod.x, y: state.rod.y, way };
  // A course's score falls back with the rod, so that a ghost's lead is the real one.
  state.score = isGauntlet(state) ? state.mazes * FULL_WAY + state.furthest : way;
}

function runClock(state: RodState, emit: Emit<RodCue>): void {
  const { x, y } = state.rod;
  const seconds = --state.ticksLeft / TICKS_PER_SECOND;
  if (seconds === 0) {
    lose(state);
    emit({ type: 'timeUp', x, y });
  } else if (seconds <= HURRY_SECONDS && Number.isInteger(seconds)) {
    emit({ type: 'hurry', x, y, value: seconds });
  }
}

export function step(state: RodState, input: Input, emit: Emit<RodCue>): void {
  const { rod } = state;
  state.tick++;
  rod.last = { x: rod.x, y: rod.y };
  if (state.outcome) return;
  const resting = state.restTicks > 0;
  if (resting) {
    if (--state.restTicks === REST_TICKS / 2) {
      state.course = makeMaze(state.seed, state.mazes + 1, state.tuning);
      state.lastZap = null;
      emit({ type: 'maze', ...rod.last, value: state.mazes + 1 });
    }
    if (state.restTicks > 0) return;
  }

  const wasHeld = rod.held;
  handle(rod, input, resting || (input.pressed & Button.resumed) !== 0);
  if (rod.held && !wasHeld) emit({ type: 'pickUp', ...rod.last });
  const touch = firstTouch(state, rod.last, rod, state.tick);
  if (touch?.what === 'goal') return finish(state, emit);
  if (touch) {
    Object.assign(rod, between(rod.last, rod, touch.share));
    measureWay(state);
    zap(state, touch.what, emit);
    if (state.outcome) return;
  }
  measureWay(state);
  runClock(state, emit);
}
