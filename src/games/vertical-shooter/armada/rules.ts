import { startEncore, endStage, type Flow } from '../../../sim/encore';
import type { Input } from '../../../sim/input';
import { setAside } from '../../../sim/offers';
import type { Setup } from '../../../sim/rules';
import { steer } from '../../../sim/steering';
import { launchDue, stepEnemies } from './enemies';
import { meetEnemies, stepShots } from './harm';
import { stepHole, stepNova, triggerNova } from './nova';
import { part, PARTS, traitsOf } from './parts';
import { drop, repair, stepSalvage } from './scoring';
import { dealStage, isBossStage, STAGES } from './sectors';
import {
  atShip,
  MIDDLE_X,
  SHIP_BOUNDS,
  SHIP_PX_PER_TICK,
  sift,
  type ArmadaEmit,
  type ArmadaState,
  type ArmadaCue,
} from './state';
import { knob, type Knob } from './tuning';
import { burn, fireGuns, spinBlades, stepBolts } from './weapons';

const STEERING = { bounds: SHIP_BOUNDS, pointerPxPerTick: SHIP_PX_PER_TICK, keysPxPerTick: 5.5 };
const START_Y = 640;
/** The quiet at the start of a stage, for the hand to find the ship again. */
const LULL_TICKS = 50;
const CLEAR_TICKS = 90;
const ARC_TICKS = 10;
const GOLD_A_PLATE = 7;

export function start(setup: Setup<Knob>): ArmadaState {
  const run = startEncore(STAGES, setup);
  setAside(run, PARTS, 6);
  const { tuning } = run;
  return {
    ...run,
    traits: traitsOf(run),
    tick: 0,
    stageTicks: 0,
    clearTicks: 0,
    squads: dealStage(run),
    launchedAt: 0,
    nextId: 0,
    formations: [],
    enemies: [],
    bolts: [],
    shots: [],
    salvage: [],
    arcs: [],
    ship: { x: MIDDLE_X, y: START_Y, aimX: MIDDLE_X, aimY: START_Y, vx: 0, vy: 0 },
    hull: tuning.hull,
    safeUntil: 0,
    ramReadyAt: 0,
    bubble: false,
    scrap: 0,
    hole: null,
    touching: false,
    charge: 0,
    nova: null,
    multiplier: 1,
    blow: null,
    endedAt: 0,
    bosses: 0,
    stripped: 0,
    wipes: 0,
    golds: 0,
    grazes: 0,
    bestNova: 0,
    novaCatch: 0,
    hits: 0,
  };
}

function openStage(state: ArmadaState, emit: ArmadaEmit): void {
  const traits = traitsOf(state);
  state.hull = Math.min(traits.hull, state.hull + Math.max(0, traits.hull - state.traits.hull));
  state.traits = traits;
  state.squads = dealStage(state);
  state.formations = [];
  state.stageTicks = 0;
  state.clearTicks = 0;
  state.touching = false;
  state.bubble = part(state, 'bubble') > 0;
  state.hole = null;
  emit({ type: isBossStage(state) ? 'boss' : 'stage', ...atShip(state) });
}

function clearSky(state: ArmadaState, emit: ArmadaEmit): void {
  for (const shot of state.shots.splice(0)) drop(state, shot, 0);
  if (part(state, 'plating')) drop(state, { x: MIDDLE_X, y: SHIP_BOUNDS.y }, 2, GOLD_A_PLATE * state.hull);
  emit({ type: 'clear', ...atShip(state) });
  for (let i = Number(isBossStage(state)) + knob(state, 'mend'); i > 0; i--) repair(state, state.ship, emit);
}

function stepClear(state: ArmadaState, emit: ArmadaEmit): void {
  if (++state.clearTicks === 1) clearSky(state, emit);
  if (state.clearTicks < CLEAR_TICKS) return;
  endStage(flow, state, emit);
}

function fly({ ship }: ArmadaState, input: Input): void {
  const { x, y } = ship;
  steer(ship, input, STEERING);
  ship.vx = ship.x - x;
  ship.vy = ship.y - y;
}

export function step(state: ArmadaState, input: Input, emit: ArmadaEmit): void {
  state.tick++;
  // The ending holds the last moment still, so that its cause can be seen.
  if (state.outcome) return;
  fly(state, input);
  if (++state.stageTicks > LULL_TICKS) launchDue(state);
  triggerNova(state, input, emit);
  if (state.clearTicks === 0) fireGuns(state, emit);
  burn(state, emit);
  stepBolts(state, emit);
  spinBlades(state, emit);
  stepNova(state, emit);
  stepHole(state, emit);
  stepEnemies(state, emit);
  stepSalvage(state, emit);
  sift(state.arcs, ({ at }) => state.tick - at < ARC_TICKS);
  if (state.enemies.length + state.squads.length === 0) return stepClear(state, emit);
  stepShots(state, emit);
  meetEnemies(state, emit);
}

export const flow: Flow<ArmadaState, ArmadaCue> = {
  stages: STAGES,
  offers: PARTS,
  open: openStage,
  finish: (state) => void (state.endedAt = state.tick),
};
