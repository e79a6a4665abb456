import { clamp, distance, lerp } from '../../../sim/maths';
import { hasMoreOffers } from '../../../sim/switches';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { distanceTo } from '../geometry';
import { scrollOf } from './handling';
import { HAZARDS } from './hazards';
import { inField, type WireEmit, type WireState } from './state';
import { firefliesOf, mostFusesOf, paired, passedMultiplier, radiusOf, sparkPxOf, tip, topMultiplierOf } from './tips';
import { blowBubble, scatterBulbs, smashHazard, throwBolt } from './tricks';
import { knob } from './tuning';
import { nearestWall, partAt } from './wire';

export const POST_RADIUS_PX = 15;
const BULB_RADIUS_PX = 13;
/** What a pixel of wire gives to a rod that all but touches it. */
const CHARGE_A_PX = 1.5;
const BULB_CHARGE = 40;
const POST_CHARGE = 50;
const BELL_CHARGE = 200;
const CROSSING_CHARGE = 60;
const MATADOR_CHARGE = 250;
const MALLET_CHARGE = 600;
/** The Coil is fully wound after this much of one wall. */
const WOUND_PX = 220;
/** The Storm Kite flies while the surge is this near. */
export const STORM_PX = 260;

const ICY_RATE = 3;
const MAGNET_PX = 45;
const CHAIN_PX = 125;
const FIREFLY_CHARGE_A_PX = 0.2;
/** With the Aerial, no wall is out of reach, and none counts as further than this nearness. */
const AERIAL = { px: 160, nearness: 0.62 };
const SKATING_TICKS = 170;
/** Where tips are capped, they multiply a wall's charge and the multiplier itself no further than this. */
const MOST = { wallRate: 5, multiplier: 8 };

const mostOf = (state: WireState, what: keyof typeof MOST): number => (knob(state, 'capped') ? MOST[what] : Infinity);

const atRod = (state: WireState) => inField(state, state.rod);

const solders = (state: WireState): boolean => tip(state, 'solder') > 0 && state.multiplier >= 3;

/** With more offers, walls pay more while the surge is frozen. */
export const isIcy = ({ frozenTicks, tuning }: WireState): boolean => frozenTicks > 0 && hasMoreOffers(tuning);

/** What the charge would pay if it were banked now. */
export function worthOf(state: WireState): number {
  const spare = solders(state) && state.fuses === mostFusesOf(state) ? 1.3 : 1;
  return Math.floor(state.charge * state.multiplier * (1 + 0.4 * tip(state, 'glass')) * spare);
}

function jolt(state: WireState, charge: number, emit: WireEmit): void {
  state.charge += charge;
  emit({ type: 'jolt', ...atRod(state), value: charge });
}

function wallRate(state: WireState): number {
  const coil = tip(state, 'coil');
  const kite = tip(state, 'kite');
  const flywheel = tip(state, 'flywheel');
  return (
    (tip(state, 'southpaw') ? (state.wallSide < 0 ? 1.8 : 0.5) : 1) *
    (flywheel ? 0.5 + scrollOf(state) * (0.2 + 0.2 * flywheel) : 1) *
    (coil ? lerp(0.7, 1 + coil, Math.min(1, state.alongPx / WOUND_PX)) : 1) *
    (tip(state, 'needle') && partAt(state.parts, state.rod.y).kind === 'fork' ? 5 : 1) *
    (tip(state, 'filament') ? 0.8 : 1) *
    (isIcy(state) ? ICY_RATE : 1) *
    (kite ? (state.rod.y - state.surgeY < STORM_PX ? 1 + kite : 1.2) : 1)
  );
}

function cross(state: WireState, emit: WireEmit): void {
  jolt(state, CROSSING_CHARGE * tip(state, 'tuning-fork'), emit);
  if (!paired(state, 'frostBolt')) return;
  state.frozenTicks = Math.max(state.frozenTicks, 2 * TICKS_PER_SECOND);
  throwBolt(state, state.rod, { x: state.rod.x, y: state.surgeY });
}

/** Draws charge from the nearest wall, for the wire that is new this tick. */
function drawCharge(state: WireState, newPx: number, emit: WireEmit): void {
  const [radius, sparkPx] = [radiusOf(state), sparkPxOf(state)];
  const aerial = tip(state, 'aerial');
  const wall = nearestWall(state.parts, state.rod, aerial ? AERIAL.px : radius + sparkPx);
  state.charge += newPx * FIREFLY_CHARGE_A_PX * firefliesOf(state);
  state.contact = wall && {
    x: wall.x,
    y: wall.y,
    nearness: clamp(1 - (wall.px - radius) / sparkPx, aerial * AERIAL.nearness, 1),
  };
  const isClose = wall !== null && wall.px < radius + sparkPx;
  if (!isClose) state.alongPx = 0;
  if (!state.contact || newPx === 0) return;
  const side = state.contact.x < state.rod.x ? -1 : 1;
  // A crossing needs open wire between the walls, or a wobble in a tight way would be a stream of them.
  if (isClose && side === -state.wallSide && state.alongPx === 0 && tip(state, 'tuning-fork')) cross(state, emit);
  if (isClose || state.wallSide === 0) state.wallSide = side;
  if (isClose) state.alongPx += newPx;
  state.charge +=
    newPx *
    CHARGE_A_PX *
    state.contact.nearness *
    state.contact.nearness *
    Math.min(wallRate(state), mostOf(state, 'wallRate'));
}

function raise(state: WireState, to: number, emit: WireEmit): void {
  if (to <= state.multiplier || to > mostOf(state, 'multiplier')) return;
  if (tip(state, 'thunderbolt') && state.multiplier < topMultiplierOf(state) && to >= topMultiplierOf(state)) {
    throwBolt(state, { x: state.rod.x + 60, y: state.top }, state.rod);
    jolt(state, Math.floor(state.charge), emit);
  }
  state.multiplier = to;
  state.bestMultiplier = Math.max(state.bestMultiplier, to);
  emit({ type: 'raise', ...atRod(state), value: to });
}

function lightBulb(state: WireState, emit: WireEmit): void {
  const { rod, chain } = state;
  const reachPx = BULB_RADIUS_PX + radiusOf(state) + MAGNET_PX * tip(state, 'magnet');
  const chained = chain && state.bulbs.find((each) => distance(each, chain) < CHAIN_PX);
  const bulb =
    chained ??
    state.bulbs.find(
      (each) => Math.abs(each.y - rod.y) < 2 * reachPx && distanceTo({ a: rod.last, b: rod }, each) < reachPx,
    );
  state.chain = bulb && paired(state, 'chainLightning') ? { x: bulb.x, y: bulb.y } : null;
  if (!bulb) return;
  if (tip(state, 'magnet')) throwBolt(state, chained ? chain : rod, bulb);
  const charge =
    BULB_CHARGE * (1 + 3 * tip(state, 'filament') + tip(state, 'magnet')) * (tip(state, 'needle') ? 0.75 : 1);
  state.bulbs = state.bulbs.filter((each) => each !== bulb);
  state.bulbsLit++;
  state.charge += charge;
  emit({ type: 'bulb', ...inField(state, bulb), value: charge });
  if (bulb.last && tip(state, 'prism')) raise(state, state.multiplier + 1, emit);
}

export function mend(state: WireState, count: number, emit: WireEmit): void {
  const before = state.fuses;
  state.fuses = Math.min(mostFusesOf(state), before + count);
  if (state.fuses > before) emit({ type: 'mend', ...atRod(state) });
}

function bank(state: WireState, extra: number, emit: WireEmit): number {
  state.charge += extra;
  const value = worthOf(state);
  state.score += value;
  state.bestBank = Math.max(state.bestBank, value);
  if (solders(state)) mend(state, 1, emit);
  state.charge = 0;
  state.multiplier = tip(state, 'ratchet') ? Math.max(1, state.multiplier - 1) : 1;
  return value;
}

/** Touching the next post banks the charge. Slipping past it lets the charge ride, at a higher multiplier. */
function meetPost(state: WireState, emit: WireEmit): void {
  const { rod } = state;
  const post = state.posts[state.post + 1];
  if (!post) return;
  const reachPx = POST_RADIUS_PX + radiusOf(state);
  if (distance(rod, post) < 3 * reachPx && distanceTo({ a: rod.last, b: rod }, post) < reachPx) {
    post.met = 'banked';
    state.frozenTicks = tip(state, 'icicle') * 4 * TICKS_PER_SECOND;
    if (tip(state, 'mallet') && smashHazard(state, emit)) state.charge += MALLET_CHARGE;
    const kept = tip(state, 'jar') ? state.charge / 5 : 0;
    emit({ type: 'bank', ...inField(state, post), value: bank(state, POST_CHARGE + 250 * tip(state, 'penny'), emit) });
    state.charge = kept;
    if (paired(state, 'jackpot')) scatterBulbs(state, post.y + 70, 36);
    if (paired(state, 'iceBubble')) blowBubble(state, SKATING_TICKS);
  } else if (rod.y > post.y + reachPx) {
    post.met = 'passed';
    raise(state, passedMultiplier(state), emit);
  } else return;
  state.post++;
  if (tip(state, 'skates')) blowBubble(state, SKATING_TICKS);
}

function passHazard(state: WireState, emit: WireEmit): void {
  const hazard = state.hazards[state.hazardsPassed];
  if (!hazard || state.rod.y < hazard.y + HAZARDS[hazard.kind].reachPx + radiusOf(state)) return;
  state.hazardsPassed++;
  if (tip(state, 'matador')) jolt(state, MATADOR_CHARGE * tip(state, 'matador'), emit);
}

/** All that the rod gains by this tick's move. */
export function gather(state: WireState, emit: WireEmit): void {
  const newPx = Math.max(0, state.rod.y - state.furthestY);
  state.furthestY += newPx;
  drawCharge(state, newPx, emit);
  lightBulb(state, emit);
  passHazard(state, emit);
  meetPost(state, emit);
}

export const bankAtBell = (state: WireState, emit: WireEmit): number => bank(state, BELL_CHARGE, emit);

export function spill(state: WireState, emit: WireEmit): void {
  const worth = worthOf(state);
  const saved = Math.floor((worth * tip(state, 'jar')) / 2);
  state.score += saved;
  state.spilled += worth - saved;
  Object.assign(state, { charge: 0, multiplier: 1, contact: null, alongPx: 0, wallSide: 0 });
  if (worth > saved) emit({ type: 'spill', ...atRod(state), value: worth - saved });
  if (saved > 0) emit({ type: 'bank', ...atRod(state), value: saved });
}
