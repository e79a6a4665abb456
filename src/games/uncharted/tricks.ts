import { approach, sin, type Point } from '../../sim/maths';
import type { Emit } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { nth } from './lists';
import type { Kind } from './monsters';
import { LAIR, monsterOf, WATERLINE_Y, type Fight, type Style, type Voyage, type VoyageCue } from './state';
import { atLevel } from './tuning';

// How each kind of monster moves and what it does besides striking. All of it follows from the monster and the
// clock, so that a rival on the same seed meets the same fight.

export const MONARCH_STAGES: readonly Style[] = ['thrower', 'diver', 'guard', 'fury'];
export const DIVE_PX = 215;
export const DIVE_EVERY_TICKS = 150;
export const DIVE_AT_TICK = 80;

const THROW_EVERY_TICKS = 125;
const FIRST_THROW_TICK = 24;

const RISE_AT_TICK = 136;
const DIVE_TICKS = 14;
const WEAK_SPOT_TICKS = 84;
const SWIM_PX_PER_TICK = 8;

/** From the monster's middle: either cheek, and the brow. */
const WEAK_SPOTS: readonly Point[] = [
  { x: -66, y: 30 },
  { x: 0, y: -66 },
  { x: 66, y: 30 },
];

export function styleOf(kind: Kind, health: number, fullHealth: number): Style {
  if (kind !== 'monarch') return kind;
  const stage = Math.floor(((fullHealth - health) * MONARCH_STAGES.length) / fullHealth);
  return nth(MONARCH_STAGES, Math.min(stage, MONARCH_STAGES.length - 1));
}

export const throws = (style: Style): boolean => style === 'thrower' || style === 'fury';
export const dives = (style: Style): boolean => style === 'diver' || style === 'fury';
export const isUnder = (fight: Fight): boolean => fight.depth > 0.6;

export function weakSpot(state: Voyage): Point {
  const { fight } = state;
  const spot = nth(WEAK_SPOTS, monsterOf(state).quirk + Math.floor(fight.styleTicks / WEAK_SPOT_TICKS));
  return { x: fight.x + spot.x, y: fight.y + spot.y };
}

function dive(fight: Fight, emit: Emit<VoyageCue>): void {
  const beat = fight.styleTicks % DIVE_EVERY_TICKS;
  const diving = dives(fight.style);
  fight.depth = approach(fight.depth, diving && beat >= DIVE_AT_TICK && beat < RISE_AT_TICK ? 1 : 0, 1 / DIVE_TICKS);
  if (!diving) return;
  if (beat === DIVE_AT_TICK || beat === RISE_AT_TICK) emit({ type: 'dive', x: fight.x, y: WATERLINE_Y });
  if (beat === DIVE_AT_TICK + DIVE_TICKS) {
    fight.homeX = LAIR.x + (fight.x < LAIR.x ? 130 : -130);
    fight.swayRadians = 0;
  }
}

function sway(state: Voyage): void {
  const { fight, tuning } = state;
  const reachPx = dives(fight.style) ? 60 : 140;
  const speed = atLevel(state.level, tuning.firstSway, tuning.lastSway) * (fight.style === 'guard' ? 0.5 : 1);
  fight.swayRadians += ((monsterOf(state).quirk % 2 ? 1 : -1) * speed) / reachPx;
  if (!dives(fight.style)) fight.homeX = LAIR.x;
  fight.x = approach(fight.x, fight.homeX + reachPx * sin(fight.swayRadians), SWIM_PX_PER_TICK);
  fight.y = LAIR.y + 9 * sin(fight.ticks / 19) + fight.depth * DIVE_PX;
}

function throwRock({ fight, shipX, tuning }: Voyage, emit: Emit<VoyageCue>): void {
  const every = fight.style === 'fury' ? DIVE_EVERY_TICKS : THROW_EVERY_TICKS;
  if (!throws(fight.style) || fight.styleTicks % every !== FIRST_THROW_TICK) return;
  const from = { x: fight.x + 105, y: fight.y - 60 };
  fight.rocks.push({ from, toX: shipX, age: 0, flightTicks: Math.round(tuning.rockSeconds * TICKS_PER_SECOND) });
  emit({ type: 'throw', ...from });
}

export function moveMonster(state: Voyage, emit: Emit<VoyageCue>): void {
  state.fight.ticks++;
  state.fight.styleTicks++;
  dive(state.fight, emit);
  sway(state);
  throwRock(state, emit);
}
