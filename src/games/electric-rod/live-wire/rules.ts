import { startEncore, endStage, stingOf, type Flow, type Progress } from '../../../sim/encore';
import { Button, isTap, Pointer, type Input } from '../../../sim/input';
import { between, distance, lerp } from '../../../sim/maths';
import type { Setup } from '../../../sim/rules';
import { bankAtBell, gather, mend, spill } from './charging';
import { dealRide } from './dealing';
import { handle, pointsAt, restingRod } from './handling';
import { gapTo, HAZARDS } from './hazards';
import { COUNTDOWN_SHARE, drops, type Motion } from './motion';
import { rideOf, RIDES, swingPxOf } from './rides';
import { inField, inSetPiece, REST_Y, type Cause, type WireEmit, type WireState, type WireCue } from './state';
import { beatsPerTickOf, leadPxOf, mostFusesOf, radiusOf, surgeSpeedOf, tip, TIPS } from './tips';
import { ageTricks, bounce, hangGarlands } from './tricks';
import type { Knob } from './tuning';
import { nearestWall } from './wire';

/** After a zap all stands still for a moment, to show the cause, and then the wire winds back. */
export const SHOCK_TICKS = 26;
const REWIND_TICKS = 22;
const RUNG_TICKS = 60;
/** The surge waits this long for the rod to be picked up, and no longer, so that every run ends. */
const WAIT_TICKS = 240;
/** How far the rod may move between two tests: too little for even a graze to slip through. */
const SWEEP_STEP_PX = 2;
const BELL_REACH_PX = 20;

function motionOf(run: Progress): Motion | null {
  const [kind] = rideOf(run).moves ?? [];
  return kind && swingPxOf(run, true) > 0 ? { kind, turn: 0, lastTurn: 0, px: 0 } : null;
}

export function start(setup: Setup<Knob>): WireState {
  const run = startEncore(RIDES, setup);
  const { tuning } = run;
  const state: WireState = {
    ...run,
    ...dealRide(run),
    phase: 'waiting',
    phaseTicks: 0,
    beat: 0,
    lastBeat: 0,
    top: 0,
    lastTop: 0,
    motion: motionOf(run),
    rod: restingRod({ x: 0, y: 0 }),
    staleTouch: false,
    surgeY: 0,
    frozenTicks: 0,
    furthestY: 0,
    post: 0,
    hazardsPassed: 0,
    charge: 0,
    multiplier: 1,
    contact: null,
    wallSide: 0,
    alongPx: 0,
    fuses: tuning.fuses,
    insulated: 0,
    bumpers: 0,
    bubbleTicks: 0,
    bolts: [],
    chain: null,
    zap: null,
    rides: 0,
    zaps: 0,
    bulbsLit: 0,
    bestBank: 0,
    bestMultiplier: 1,
    spilled: 0,
  };
  restAtPost(state);
  return state;
}

export const startsOn = (state: WireState, input: Input): boolean => !isTap(input) || pointsAt(state, input);

function enter(state: WireState, phase: WireState['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

const lastPost = ({ posts, post, bell }: WireState) => posts[post] ?? bell;

function restAtPost(state: WireState): void {
  const post = lastPost(state);
  state.rod = restingRod(post);
  state.top = state.lastTop = post.y + REST_Y;
  state.furthestY = post.y;
  state.surgeY = post.y - leadPxOf(state);
  enter(state, 'waiting');
}

function openRide(state: WireState, emit: WireEmit): void {
  Object.assign(state, dealRide(state));
  Object.assign(state, { beat: 0, lastBeat: 0, post: 0, hazardsPassed: 0, frozenTicks: 0, wallSide: 0, zap: null });
  Object.assign(state, { motion: motionOf(state), bubbleTicks: 0, chain: null, bumpers: tip(state, 'bumper') });
  state.insulated = tip(state, 'rubber');
  hangGarlands(state);
  state.fuses = Math.min(state.fuses, mostFusesOf(state));
  restAtPost(state);
  emit({ type: 'ride', ...inField(state, state.rod) });
}

/** What the rod first touches in this tick's move. It is left at the place of the touch. */
function sweep(state: WireState): Cause | null {
  const { rod, parts } = state;
  const radius = radiusOf(state);
  const movePx = distance(rod.last, rod);
  const hazard = state.hazards.find(({ y, kind }) => Math.abs(y - rod.y) <= HAZARDS[kind].reachPx + radius + movePx);
  if (!hazard && !nearestWall(parts, rod, radius + movePx)) return null;
  const steps = Math.max(1, Math.ceil(movePx / SWEEP_STEP_PX));
  for (let i = 1; i <= steps; i++) {
    const at = between(rod.last, rod, i / steps);
    const struck =
      hazard && !tip(state, 'phantom') && gapTo(hazard, lerp(state.lastBeat, state.beat, i / steps), at) < radius;
    if (!struck && !nearestWall(parts, at, radius)) continue;
    Object.assign(rod, at);
    return struck ? hazard.kind : 'wall';
  }
  return null;
}

/** What zaps the rod in this tick's move. A rod that bounces off the brass slides on along it. */
function touchOf(state: WireState, emit: WireEmit): Cause | null {
  const { rod } = state;
  const toY = rod.y;
  const cause = sweep(state);
  if (cause !== 'wall' || (state.bubbleTicks === 0 && state.bumpers === 0)) return cause;
  rod.y = toY;
  bounce(state, emit);
  return null;
}

function zap(state: WireState, by: Cause, emit: WireEmit): void {
  const { x, y } = state.rod;
  state.zaps++;
  state.staleTouch = true;
  state.zap = { x, y, by };
  if (state.insulated > 0) state.insulated--;
  else state.fuses = Math.max(0, state.fuses - stingOf(state));
  emit({ type: 'zap', ...inField(state, state.rod), by });
  spill(state, emit);
  enter(state, 'zapped');
  if (state.fuses === 0) state.outcome = 'lost';
}

function ringBell(state: WireState, emit: WireEmit): void {
  state.rides++;
  state.contact = null;
  const value = bankAtBell(state, emit);
  emit({ type: 'bell', ...inField(state, state.bell), value });
  mend(state, state.tuning.mended, emit);
  enter(state, 'rung');
}

function climbSurge(state: WireState): void {
  if (state.frozenTicks > 0) state.frozenTicks--;
  else state.surgeY = Math.max(state.surgeY + surgeSpeedOf(state), state.furthestY - leadPxOf(state));
}

function stepRunning(state: WireState, input: Input, emit: WireEmit): void {
  const { rod } = state;
  const [wasHeld, wasInSetPiece] = [rod.held, inSetPiece(state)];
  state.beat += beatsPerTickOf(state);
  handle(state, input);
  if (rod.held && !wasHeld) emit({ type: 'pickUp', ...inField(state, rod) });
  if (state.phase === 'waiting') {
    if (!rod.held && state.phaseTicks < WAIT_TICKS) return;
    enter(state, 'running');
  }
  climbSurge(state);
  const { motion } = state;
  if (motion && drops(motion) && motion.lastTurn % 1 < COUNTDOWN_SHARE && motion.turn % 1 >= COUNTDOWN_SHARE)
    emit({ type: 'drop', ...inField(state, rod) });
  const cause = touchOf(state, emit) ?? (rod.y <= state.surgeY ? 'surge' : null);
  if (cause) return zap(state, cause, emit);
  gather(state, emit);
  const { setPiece } = rideOf(state);
  if (setPiece && !wasInSetPiece && inSetPiece(state)) emit({ type: 'setPiece', ...inField(state, rod) });
  if (rod.y >= state.bell.y - BELL_REACH_PX) ringBell(state, emit);
}

function stepZapped(state: WireState, emit: WireEmit): void {
  if (state.phaseTicks <= SHOCK_TICKS) return;
  const leftTicks = SHOCK_TICKS + REWIND_TICKS - state.phaseTicks;
  const share = 2 / (leftTicks + 2);
  const post = lastPost(state);
  state.top = lerp(state.top, post.y + REST_Y, share);
  state.surgeY = lerp(state.surgeY, post.y - leadPxOf(state), share);
  Object.assign(state.rod, between(state.rod, post, share));
  if (leftTicks > 0) return;
  restAtPost(state);
  emit({ type: 'return', ...inField(state, post) });
}

function stepRung(state: WireState, emit: WireEmit): void {
  if (state.phaseTicks < RUNG_TICKS) return;
  endStage(flow, state, emit);
}

export function step(state: WireState, input: Input, emit: WireEmit): void {
  state.rod.last = { x: state.rod.x, y: state.rod.y };
  state.lastTop = state.top;
  state.lastBeat = state.beat;
  if (state.motion) state.motion.lastTurn = state.motion.turn;
  state.phaseTicks++;
  ageTricks(state);
  if (state.outcome) return;
  if (input.pointer !== Pointer.drag || input.pressed & Button.pointer) state.staleTouch = false;
  if (state.phase === 'zapped') stepZapped(state, emit);
  else if (state.phase === 'rung') stepRung(state, emit);
  else stepRunning(state, input, emit);
}

export const flow: Flow<WireState, WireCue> = {
  stages: RIDES,
  offers: TIPS,
  open: openRide,
  finish: (state) => void (state.phaseTicks = 0),
};
