import { Button, type Input } from '../../sim/input';
import type { Emit, Setup } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { fallRain, wiltPlant } from './garden';
import { moveLeaf } from './leaf';
import type { Level, Placed } from './level';
import { isJourney, launch, moveBalls, newRally } from './rally';
import { fallSeeds } from './seeds';
import { generateSky, SKIES } from './skies';
import { hitsLeft, LEAF_Y, MIDDLE_X, NEVER, plantsLeft, type GardenCue, type GardenState } from './state';
import type { Knob } from './tuning';
import { driftClouds, makeCloud, strikeBolts } from './weather';

/** How long the sun shines between two skies. */
export const SUNSHINE_TICKS = 170;
const PLANT_POINTS = 100;
/** A sky's par time is so many seconds for each hit that it takes, and each second under par is worth so much. */
const PAR_SECONDS_PER_HIT = 4;
const POINTS_PER_SECOND = 5;

const builtInSky = ({ mode, seed, sky, tuning }: GardenState): readonly Placed[] =>
  mode === 'endless' ? generateSky(seed, sky, tuning.stormSky) : (SKIES[sky - 1]?.level.clouds ?? []);

function openSky(state: GardenState, clouds = builtInSky(state)): void {
  state.clouds = clouds.map((cloud) => makeCloud(cloud, state.tuning.cloudHits));
  state.skyHits = hitsLeft(state);
  state.skyStartedAt = state.tick;
  state.cleared = null;
  newRally(state, 'serve');
}

export function start({ mode, seed, tuning, level }: Setup<Knob>): GardenState {
  const state: GardenState = {
    score: 0,
    outcome: null,
    mode,
    seed,
    tuning,
    ownLevel: level !== undefined,
    tick: 0,
    sky: isJourney(mode) ? 1 : Number(mode.slice('level-'.length)),
    skyStartedAt: 0,
    skyHits: 0,
    cleared: null,
    lostAt: NEVER,
    tended: false,
    clouds: [],
    balls: [],
    speedPxPerTick: 0,
    leaf: {
      x: MIDDLE_X,
      y: LEAF_Y,
      aimX: MIDDLE_X,
      aimY: LEAF_Y,
      fromX: MIDDLE_X,
      width: tuning.leafWidth,
      pushTicks: 0,
      stillTicks: 0,
      touchedAt: NEVER,
      wideTicks: 0,
      stickyTicks: 0,
      singedTicks: 0,
    },
    plants: Array.from({ length: tuning.plants }, () => ({ alive: true, changedAt: NEVER })),
    rain: [],
    seeds: [],
    bolts: [],
    combo: 0,
    bestCombo: 0,
    skiesCleared: 0,
    bursts: 0,
    misses: 0,
  };
  openSky(state, (level as Level | undefined)?.clouds);
  return state;
}

function clearSky(state: GardenState, emit: Emit<GardenCue>): void {
  const seconds = Math.floor((state.tick - state.skyStartedAt) / TICKS_PER_SECOND);
  const plantBonus = plantsLeft(state) * PLANT_POINTS;
  const timeBonus = Math.max(0, state.skyHits * PAR_SECONDS_PER_HIT - seconds) * POINTS_PER_SECOND;
  state.cleared = { tick: state.tick, plantBonus, timeBonus };
  state.score += plantBonus + timeBonus;
  state.skiesCleared++;
  state.balls = [];
  state.seeds = [];
  state.bolts = [];
  state.combo = 0;
  if (!isJourney(state.mode) || (state.mode === 'campaign' && state.sky === SKIES.length)) state.outcome = 'won';
  emit({ type: 'cleared', x: MIDDLE_X, y: 340, value: state.outcome ? 1 : 0 });
}

function miss(state: GardenState, x: number, emit: Emit<GardenCue>): void {
  state.misses++;
  wiltPlant(state, x, emit);
  if (plantsLeft(state) > 0) return newRally(state, 'miss');
  state.outcome = 'lost';
  state.lostAt = state.tick;
  state.seeds = [];
  state.bolts = [];
}

export function step(state: GardenState, input: Input, emit: Emit<GardenCue>): void {
  state.tick++;
  // The launch comes first, so that the ball leaves from where the player saw it.
  const pressed = (input.pressed & (Button.action | Button.pointer)) !== 0;
  if (pressed) launch(state, emit);
  moveLeaf(state, input);
  if (state.tick > TICKS_PER_SECOND && (pressed || state.leaf.x !== state.leaf.fromX)) state.tended = true;
  fallRain(state, emit);
  if (state.outcome) return;
  if (state.cleared) {
    if (state.tick - state.cleared.tick < SUNSHINE_TICKS) return;
    state.sky++;
    openSky(state);
    return emit({ type: 'sky', x: MIDDLE_X, y: 340 });
  }
  driftClouds(state);
  const groundedX = moveBalls(state, emit);
  if (state.clouds.length === 0) return clearSky(state, emit);
  fallSeeds(state, emit);
  strikeBolts(state, emit);
  if (groundedX !== null && state.balls.length === 0) miss(state, groundedX, emit);
}
