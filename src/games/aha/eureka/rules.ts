import { type Progress, isFinale, startEncore, lapOf, endStage, type Flow } from '../../../sim/encore';
import type { Input } from '../../../sim/input';
import { createRandom, randomUnit } from '../../../sim/random';
import type { Setup } from '../../../sim/rules';
import { steer, type Steering } from '../../../sim/steering';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { commissionOf, COMMISSIONS, easelOf, isPainted, middleOf } from './commissions';
import { stepCompany } from './company';
import { beginDash, stepDash, wantsDash } from './dash';
import { loseHearts, meetBalls, meetStrokes } from './harm';
import { muse, MUSES, traitsOf } from './muses';
import { atHead, BOUNDS, LONG_AGO, ticksLeft, type EurekaEmit, type EurekaState, type EurekaCue } from './state';
import { dealTick, moveBalls } from './storm';
import { deliver, earn, gatherBulbs, prizeOf, pullTrain, royaltiesOf, sell } from './train';
import { hasAcclaim, hasDeadlines, knob, type Knob } from './tuning';

const STEERING: Steering = { bounds: BOUNDS, pointerPxPerTick: 22, keysPxPerTick: 5.5 };
const START = { x: 240, y: 600 };
const CLOSING_TICKS = 100;
/** A painting that ends its own commission is shown for longer. */
const SHOWING_TICKS = 160;
export const OVERTIME_TICKS = 12 * TICKS_PER_SECOND;
/** The last seconds are counted aloud. */
export const COUNTDOWN_TICKS = 5 * TICKS_PER_SECOND;

function freshPage(state: Progress) {
  const world = createRandom(state.seed, `commission ${state.stage}`);
  return {
    stageTicks: 0,
    deadline: commissionOf(state).seconds * TICKS_PER_SECOND,
    closedAt: null,
    world,
    beats: 0,
    spread: { x: randomUnit(world), y: randomUnit(world) },
    paint: 0,
    paintBefore: 0,
    grudge: 0,
    bestTrain: 0,
    takings: 0,
    smudges: 0,
  };
}

const emptyPage = () => ({
  balls: [],
  bulbs: [],
  strokes: [],
  puddles: [],
  train: [],
  knocks: 0,
  dares: 0,
  dash: null,
});

export function start(setup: Setup<Knob>): EurekaState {
  const run = startEncore(COMMISSIONS, setup);
  const { tuning } = run;
  const traits = traitsOf(run);
  return {
    ...run,
    traits,
    tick: 0,
    ...freshPage(run),
    ...emptyPage(),
    // It shows what a train is before any has been gathered.
    train: Array.from({ length: knob(run, 'firstTrain') }, (_, i) => ({
      x: START.x - traits.radius - traits.linkPx * (i + 1),
      y: START.y,
      gold: false,
    })),
    player: { ...START, aimX: START.x, aimY: START.y },
    from: { ...START },
    touching: false,
    bird: { ...START },
    umbrellas: 0,
    stir: 0,
    inspiration: 0,
    hearts: tuning.hearts,
    acclaim: 1,
    safeUntil: 0,
    dazedUntil: 0,
    deliveredAt: LONG_AGO,
    hurtAt: LONG_AGO,
    hurtBy: null,
    gallery: 0,
    royalties: 0,
    paintings: 0,
    critics: 0,
    longestTrain: 0,
    passes: 0,
    cuts: 0,
    hits: 0,
  };
}

function openCommission(state: EurekaState, emit: EurekaEmit): void {
  const traits = traitsOf(state);
  state.hearts += traits.hearts - state.traits.hearts;
  state.acclaim = Math.min(state.acclaim, traits.topAcclaim);
  Object.assign(state, freshPage(state), { traits, touching: false, umbrellas: muse(state, 'prudence') });
  if (isFinale(state)) state.hearts = traits.hearts;
  emit({ type: 'commission', ...atHead(state) });
}

function frame(state: EurekaState, emit: EurekaEmit): void {
  const { critic } = commissionOf(state);
  state.paintings++;
  if (critic) state.critics++;
  if (lapOf(state) === 0) state.gallery |= 1 << state.stage;
  state.hearts = Math.min(state.traits.hearts, state.hearts + state.tuning.rest + (critic ? 2 : 0));
  state.royalties += state.bestTrain;
  const value = earn(state, hasAcclaim(state.tuning) ? royaltiesOf(state) : prizeOf(state));
  emit({ type: 'framed', ...middleOf(easelOf(state)), value });
}

/** An unfinished painting costs a heart, and the Critic will not leave without one. A train still out is lost. */
function meetDeadline(state: EurekaState, emit: EurekaEmit): void {
  if (isPainted(state)) frame(state, emit);
  else {
    emit({ type: 'late', ...middleOf(easelOf(state)) });
    loseHearts(state, 1, 'deadline', emit);
    if (state.outcome) return;
    if (commissionOf(state).critic) {
      state.deadline += OVERTIME_TICKS;
      return;
    }
  }
  Object.assign(state, emptyPage(), { closedAt: state.tick });
}

/** Without deadlines, the last stroke ends the commission. */
function finishPainting(state: EurekaState, emit: EurekaEmit): void {
  sell(state, false, emit);
  emit({ type: 'painted', ...middleOf(easelOf(state)) });
  meetDeadline(state, emit);
}

function stepStorm(state: EurekaState, dashes: boolean, emit: EurekaEmit): void {
  state.stageTicks++;
  if (dashes) beginDash(state, emit);
  stepDash(state, emit);
  pullTrain(state);
  stepCompany(state, emit);
  meetBalls(state, emit);
  meetStrokes(state, emit);
  if (state.outcome) return;
  gatherBulbs(state, emit);
  deliver(state, emit);
  moveBalls(state);
  dealTick(state, emit);
  const left = ticksLeft(state);
  if (!hasDeadlines(state.tuning) && isPainted(state)) finishPainting(state, emit);
  else if (left === 0) meetDeadline(state, emit);
  else if (left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND === 0)
    emit({ type: 'clock', ...atHead(state), value: left / TICKS_PER_SECOND });
}

export function step(state: EurekaState, input: Input, emit: EurekaEmit): void {
  state.tick++;
  state.from.x = state.player.x;
  state.from.y = state.player.y;
  if (state.outcome) return;
  steer(state.player, input, STEERING);
  const dashes = wantsDash(state, input);
  if (state.closedAt === null) return stepStorm(state, dashes, emit);
  if (state.tick - state.closedAt < (hasDeadlines(state.tuning) ? CLOSING_TICKS : SHOWING_TICKS)) return;
  endStage(flow, state, emit);
}

export const flow: Flow<EurekaState, EurekaCue> = {
  stages: COMMISSIONS,
  offers: MUSES,
  open: openCommission,
  took: (state, id, emit) =>
    emit({ type: 'muse', ...atHead(state), value: MUSES.findIndex((offer) => offer.id === id) }),
};
