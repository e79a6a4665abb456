import { IDLE, tapAt } from '../../../sim/input';
import { clamp, cos, lerp, PI } from '../../../sim/maths';
import { pickByPlan } from '../../../sim/offers';
import { FLAWLESS, reach, type Wish } from '../../../sim/person';
import { WAKE_SHARE } from '../handling';
import { POST_RADIUS_PX, STORM_PX } from './charging';
import { scrollOf } from './handling';
import { gapTo, HAZARDS } from './hazards';
import { fallOf, shiftAt } from './motion';
import { inField, type Hazard, type Part, type WireState } from './state';
import { beatsPerTickOf, radiusOf, surgeSpeedOf, tip, topMultiplierOf, type TipId } from './tips';
import { lanesOf, partAt } from './wire';

// The bot aims ahead of the rod's wake. Aiming from the rod itself would turn a shaky hand into a drift.

/** How a player takes the wire. */
export interface Manner {
  /** The gap that it keeps from a wall, or null to keep to the middle. */
  gapPx: number | null;
  tightWays: boolean;
  /** It slips past posts until the multiplier is this high. */
  banksAt: number;
  pxPerTick: number;
  /** Where across the wire it wants to be at this height, if it is after something there. */
  detour?(y: number): number | undefined;
}

const PLAN: readonly TipId[] = [
  'thunderbolt',
  'skates',
  'dice',
  'bumper',
  'brush',
  'coil',
  'ratchet',
  'southpaw',
  'flywheel',
  'prism',
  'needle',
  'jar',
];
const DASH_PX_PER_TICK = 3.4;
const TURNING_SPEEDS = [2.4, DASH_PX_PER_TICK, 1.6, 0.9];
/** It waits this far short of a hazard's range, and once `COMMITTED_PX` past that place it does not turn back. */
const WAIT_PX = 38;
const COMMITTED_PX = 20;
/** A crossing must leave this much room, and still do so if it is made this much later. */
const SPARE_PX = 10;
const SPARE_TICKS = 9;
const AMPLE_PX = 26;
const STRIDE_PX = 7;
/** It takes this much wire to go out to a wall or come back. */
const SWERVE_PX = 80;

/** 1 in the middle of a room, and 0 from its rim outwards. */
const bulge = ({ from, to, size }: Part, y: number): number =>
  cos(clamp((y - (from + to) / 2) / size, -1, 1) * (PI / 2));

function bendX(state: WireState, part: Part, y: number, gapPx: number): number {
  const { parts } = state;
  const { x, half } = lanesOf(part, y);
  const index = parts.indexOf(part);
  const before = parts.findLast((each, i) => i < index && each.kind !== 'bend');
  const after = parts.find((each, i) => i > index && each.kind !== 'bend');
  const out = clamp(Math.min(y - (before?.to ?? y), (after?.from ?? y) - y) / SWERVE_PX + 0.2, 0, 1);
  const side = tip(state, 'southpaw') ? -1 : part.side;
  return x + side * out * Math.max(0, half * (1 - (radiusOf(state) + gapPx) / part.half));
}

function routeX(state: WireState, y: number, manner: Manner): number {
  const { gapPx, tightWays, banksAt } = manner;
  const wanted = manner.detour?.(y);
  if (wanted !== undefined) return wanted;
  const part = partAt(state.parts, y);
  const { x, tightX } = lanesOf(part, y);
  const inPart = (place: { y: number }): boolean => place.y > part.from && place.y < part.to;
  switch (part.kind) {
    case 'bend':
      return gapPx === null ? x : bendX(state, part, y, gapPx);
    case 'fork':
      // Once in a way, it keeps to it.
      return (y - part.from > 70 ? (state.rod.wake.x - part.x) * part.side > 0 : tightWays) ? tightX : x;
    case 'post': {
      const met = state.posts.find(inPart)?.met;
      const passes = met === 'passed' || (met === 'no' && state.multiplier < banksAt);
      return passes ? x + part.side * bulge(part, y) * (POST_RADIUS_PX + part.size) * 0.47 : x;
    }
    case 'room': {
      const hazard = state.hazards.find(inPart);
      if (hazard?.kind !== 'bar' && hazard?.kind !== 'wheel') return x;
      // It goes round the ends of short arms.
      return x + part.side * bulge(part, y) * part.size * lerp(0.68, 0.52, hazard.arm);
    }
    case 'bell':
      return x;
  }
}

/** The least room that a crossing at this speed leaves, now or a little late. It stops looking once under `floorPx`. */
function roomOf(state: WireState, hazard: Hazard, manner: Manner, pxPerTick: number, floorPx: number): number {
  const radius = radiusOf(state);
  const beats = beatsPerTickOf(state);
  const toY = hazard.y + HAZARDS[hazard.kind].reachPx + radius + SPARE_PX;
  let least = Infinity;
  for (let y = state.rod.wake.y + leadOf(pxPerTick), ticks = 0; y < toY && least >= floorPx; y += STRIDE_PX) {
    const at = { x: routeX(state, y, manner), y };
    for (const late of [0, SPARE_TICKS])
      least = Math.min(least, gapTo(hazard, state.beat + (ticks + late) * beats, at) - radius);
    ticks += STRIDE_PX / pxPerTick;
  }
  return least;
}

/** How fast to cross now, or null to wait. Once among the moving parts it takes the best that there is. */
function crossingSpeed(state: WireState, hazard: Hazard, manner: Manner, committed: boolean): number | null {
  // It dashes past most things, but goes round with those that turn.
  const speeds = hazard.kind === 'wheel' || hazard.kind === 'bar' ? TURNING_SPEEDS : [DASH_PX_PER_TICK];
  let [best, mostPx]: [number | null, number] = [null, committed ? -Infinity : SPARE_PX];
  for (const speed of speeds) {
    const roomPx = roomOf(state, hazard, manner, speed, mostPx);
    if (roomPx > mostPx) [best, mostPx] = [speed, roomPx];
    if (mostPx > AMPLE_PX) break;
  }
  return best;
}

const leadOf = (pxPerTick: number): number => pxPerTick / WAKE_SHARE;

export function steer(state: WireState, manner: Manner, person = FLAWLESS): Wish {
  const { rod, phase } = state;
  if (phase === 'zapped' || phase === 'rung') return IDLE;
  if (rod.held !== 'mouse') return tapAt(inField(state, rod).x, inField(state, rod).y);
  let y = rod.wake.y + leadOf(manner.pxPerTick);
  const hazard = state.hazards.find((each) => each.y + HAZARDS[each.kind].reachPx + WAIT_PX / 2 > rod.y);
  const waitY = hazard ? hazard.y - HAZARDS[hazard.kind].reachPx - WAIT_PX : Infinity;
  if (hazard && y > waitY && !tip(state, 'phantom')) {
    const speed = crossingSpeed(
      { ...state, beat: state.beat - person.lateTicks(hazard) * beatsPerTickOf(state) },
      hazard,
      manner,
      rod.wake.y > waitY + COMMITTED_PX,
    );
    y = speed === null ? waitY : rod.wake.y + leadOf(speed);
  }
  // It goes with a wire that falls, as far as it can steer, and its hand follows one that swings.
  const fallPx = phase === 'running' ? fallOf(state) : 0;
  y += leadOf(Math.max(0, fallPx)) * 0.7;
  const { motion } = state;
  const swungPx = motion
    ? shiftAt(state, y) - shiftAt({ ...state, motion: { ...motion, turn: motion.lastTurn } }, y)
    : 0;
  return reach(
    {
      x: routeX(state, y, manner) + shiftAt(state, y) - rod.grip.x,
      y: state.top + scrollOf(state) + fallPx - y - rod.grip.y,
    },
    3 * state.tuning.wideLane,
    swungPx,
  );
}

/** Fast enough to keep the surge off, and faster when it is near. */
export function paceOf(state: WireState): number {
  const hurry = clamp((STORM_PX - (state.rod.y - state.surgeY)) / 100, 0, 1);
  return Math.max(tip(state, 'flywheel') ? 2.8 : 2.3, surgeSpeedOf(state) + lerp(0.4, 1.2, hurry));
}

/** Once it has something in the bank it bets boldly, and less for each zap that rung bells have not made up for. */
export function bot(state: WireState, person = FLAWLESS): Wish {
  const { question } = state.offers;
  if (question) return pickByPlan(question, PLAN);
  const nerves = Math.max(0, state.zaps - state.rides * 0.6);
  return steer(
    state,
    {
      gapPx: state.bubbleTicks > 45 ? 0 : (state.tuning.wideLane / 10) * (1 + 0.9 * nerves) + person.aimPx,
      tightWays: nerves < 1.5,
      banksAt: state.score === 0 ? 1 : topMultiplierOf(state) - nerves,
      pxPerTick: paceOf(state),
    },
    person,
  );
}
