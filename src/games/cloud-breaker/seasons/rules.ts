import { endStage, type Flow, startEncore } from '../../../sim/encore';
import type { Input } from '../../../sim/input';
import { setAside } from '../../../sim/offers';
import type { Setup } from '../../../sim/rules';
import { hasMoreOffers } from '../../../sim/switches';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { LEAF_Y, MIDDLE_X, NEVER } from '../state';
import { hitPuff } from './bursting';
import { hasGiant, partOf, SKIES } from './calendar';
import { dealGiant, dealPuffs } from './dealing';
import { ballAt, head, moveBalls, smashLate } from './flight';
import { dry, earn, POINTS, sow, water } from './garden';
import { stirGiant } from './giants';
import { flick, moveLeaf, wantsFlick } from './leaf';
import { moveDrops } from './rain';
import { planted, SEEDS, traitsOf } from './seeds';
import { at, enter, type SeasonsEmit, type SeasonsState, type SeasonsCue } from './state';
import type { Knob } from './tuning';
import { moveSky, strikeBolts } from './weather';

/** The ladybird takes off by itself after this long, so that every run ends. */
const SERVE_TICKS = 140;
/** A flick that was meant for the ladybird just lost does not serve the next. */
const SETTLE_TICKS = 20;
/** The sun burns off this many last clouds. */
export const STRAGGLERS = 5;
const BURN_TICKS = 7;
export const REST_TICKS = 80;
const MID_SKY = { x: MIDDLE_X, y: 340 };

function seatLadybird(state: SeasonsState): void {
  const [{ leaf }, y] = [state, LEAF_Y - state.traits.ballPx];
  state.ladybird = { ...ballAt({ x: leaf.x, y }, false), fromX: leaf.fromX };
}

function laySky(state: SeasonsState): void {
  state.traits = traitsOf(state);
  state.dayTick = 0;
  state.puffs = dealPuffs(state, state.stage > 0 ? state.tick : NEVER);
  state.giant = dealGiant(state);
  state.drops = [];
  moveSky(state);
  seatLadybird(state);
  enter(state, 'serving');
}

export function start(setup: Setup<Knob>): SeasonsState {
  const run = startEncore(SKIES, setup);
  setAside(run, SEEDS, 7);
  const { tuning } = run;
  const middle = { x: MIDDLE_X, y: LEAF_Y };
  const state: SeasonsState = {
    ...run,
    traits: traitsOf(run),
    tick: 0,
    dayTick: 0,
    phase: 'serving',
    phaseAt: 0,
    puffs: [],
    giant: null,
    ladybird: ballAt(middle, false),
    peas: [],
    drops: [],
    bolts: [],
    leaf: {
      ...middle,
      aimX: MIDDLE_X,
      aimY: LEAF_Y,
      fromX: MIDDLE_X,
      width: tuning.leafWidth,
      pushTicks: 0,
      touchedAt: NEVER,
      flickedAt: NEVER,
      committed: false,
      chilledUntil: 0,
    },
    speedPxPerTick: tuning.ballSpeed,
    wind: 0,
    gustUntil: 0,
    pollen: 0,
    water: 0,
    lives: tuning.ladybirds,
    nets: 0,
    heat: 0,
    haul: { points: 0, daring: false, at: NEVER },
    bonus: 0,
    lostTo: null,
    skies: 0,
    bursts: 0,
    caught: 0,
    daring: 0,
    smashes: 0,
    bestMultiplier: 1,
  };
  laySky(state);
  return state;
}

function openSky(state: SeasonsState, emit: SeasonsEmit): void {
  if (partOf(state) === 0) state.nets = planted(state, 'ivy');
  laySky(state);
  // A seed may have taken the room for a flower.
  water(state, 0, emit);
  emit({ type: 'sky', ...MID_SKY, value: state.giant ? 1 : 0 });
}

function stepServing(state: SeasonsState, pressed: boolean, emit: SeasonsEmit): void {
  const { tuning, stage, tick } = state;
  const waited = tick - state.phaseAt;
  seatLadybird(state);
  if (waited < SERVE_TICKS && !(pressed && (waited > SETTLE_TICKS || state.phaseAt === 0))) return;
  head(state.ladybird, state.leaf.x > MIDDLE_X ? -0.4 : 0.4, -1);
  state.speedPxPerTick =
    tuning.ballSpeed * (1 + (stage * tuning.quickening) / 100) * (1 - 0.15 * planted(state, 'moss'));
  enter(state, 'playing');
  emit({ type: 'serve', ...at(state.ladybird) });
}

function stepPlaying(state: SeasonsState, emit: SeasonsEmit): void {
  state.dayTick++;
  dry(state);
  sow(state, emit);
  if (state.giant) stirGiant(state, state.giant, emit);
  moveSky(state);
  moveBalls(state, emit);
  if (state.outcome || state.giant) return;
  const cleared = hasGiant(state) || state.puffs.length <= STRAGGLERS;
  if (!cleared && state.dayTick < state.traits.dayTicks) return;
  state.peas = [];
  enter(state, cleared ? 'burning' : 'dusk');
  if (cleared) return;
  state.puffs = [];
  emit({ type: 'dusk', ...MID_SKY });
}

function stepBurning(state: SeasonsState, emit: SeasonsEmit): void {
  if ((state.tick - state.phaseAt) % BURN_TICKS !== 0) return;
  const [puff] = state.puffs;
  if (puff) {
    emit({ type: 'burn', ...at(puff) });
    // Sunshine melts hail too.
    if (puff.kind === 'hail') puff.kind = 'fair';
    return hitPuff(state, puff, { hits: puff.hitsLeft, golden: true, worth: 1 }, emit);
  }
  const seconds = Math.max(0, state.traits.dayTicks - state.dayTick) / TICKS_PER_SECOND;
  state.bonus = earn(state, seconds * POINTS.daySecond * (1 + 3 * planted(state, 'morning-glory')));
  enter(state, 'cleared');
  emit({ type: 'cleared', ...MID_SKY });
  if (!hasGiant(state) || state.lives >= state.tuning.ladybirds) return;
  state.lives = state.tuning.ladybirds;
  emit({ type: 'life', ...at(state.leaf) });
}

function stepResting(state: SeasonsState, emit: SeasonsEmit): void {
  if (state.tick - state.phaseAt < REST_TICKS || state.drops.length > 0) return;
  state.skies++;
  endStage(flow, state, emit);
}

export function step(state: SeasonsState, input: Input, emit: SeasonsEmit): void {
  state.tick++;
  if (state.outcome) {
    state.leaf.fromX = state.leaf.x;
    return;
  }
  const pressed = wantsFlick(input);
  if (pressed && flick(state, emit) && state.phase === 'playing') smashLate(state, emit);
  moveLeaf(state, input, emit);
  moveDrops(state, emit);
  if (state.phase === 'serving') stepServing(state, pressed, emit);
  else if (state.phase === 'playing') stepPlaying(state, emit);
  else if (state.phase === 'burning') stepBurning(state, emit);
  else stepResting(state, emit);
  strikeBolts(state, emit);
}

export const flow: Flow<SeasonsState, SeasonsCue> = {
  stages: SKIES,
  offers: SEEDS,
  open: openSky,
  // A giant's rain grows a seed that is planted. Any other sky gives a new one.
  firstOffers(state) {
    const growing = SEEDS.filter(({ id, ranks }) => planted(state, id) > 0 && planted(state, id) < ranks);
    // One card is no choice.
    return hasGiant(state) && (growing.length > 1 || !hasMoreOffers(state.tuning)) ? growing : [];
  },
  took(state, id, emit) {
    if (id === 'ivy') state.nets++;
    emit({ type: 'planted', ...at(state.leaf), value: SEEDS.findIndex((seed) => seed.id === id) });
  },
};
