import { clamp, cos, lerp, PI, sin, TAU, type Point } from '../../../sim/maths';
import type { GunId } from './fleet';
import { MIDDLE_X, type Enemy, type Squad } from './state';

/** What makes a boss a puzzle of its own. */
export interface Trick {
  motion: 'sway' | 'orbit' | 'lunge' | 'follow' | 'snake' | 'dart';
  /** What shields its parts: see `isGuarded`. */
  guard: 'turrets' | 'none' | 'lunge' | 'escorts' | 'tail' | 'sides' | 'far';
  /** The core's gun once half of its health has gone. */
  secondGun?: GunId;
  /** Scales the health of a core that is seldom guarded. */
  toughness?: number;
}

export interface Boss {
  gun: GunId;
  swayPx: number;
  /** The sector's own ships escort it, as many as make a patrol. */
  flagship?: boolean;
  /** Each is a mirrored pair: its place from the core, and its gun. */
  turrets: readonly (readonly [x: number, y: number, GunId])[];
  trick: Trick;
}

// prettier-ignore
const bosses = {
  picket: {
    gun: 'fan', swayPx: 100, turrets: [[92, 14, 'trident']],
    trick: { motion: 'sway', guard: 'turrets', secondGun: 'ring' },
  },
  carousel: {
    gun: 'snipe', swayPx: 70, turrets: [[96, 0, 'drop'], [0, 96, 'drop']],
    trick: { motion: 'orbit', guard: 'none', secondGun: 'cross', toughness: 2 },
  },
  crusher: {
    gun: 'ring', swayPx: 80, turrets: [[74, 66, 'snipe'], [128, -4, 'fan']],
    trick: { motion: 'lunge', guard: 'lunge', secondGun: 'bloom', toughness: 1.5 },
  },
  hive: {
    gun: 'curtain', swayPx: 50, turrets: [[84, 48, 'trident']],
    trick: { motion: 'sway', guard: 'escorts', secondGun: 'spiral', toughness: 2.5 },
  },
  emberMoth: {
    gun: 'spiral', swayPx: 70, turrets: [[80, 56, 'trident'], [138, -34, 'burst']],
    trick: { motion: 'follow', guard: 'turrets', secondGun: 'beam' },
  },
  serpent: {
    gun: 'trident', swayPx: 170, turrets: [[62, 30, 'drop'], [104, 62, 'drop'], [152, 44, 'burst']],
    trick: { motion: 'snake', guard: 'tail', secondGun: 'bloom' },
  },
  trident: {
    gun: 'bloom', swayPx: 60, turrets: [[72, -8, 'trident'], [136, 50, 'beam']],
    trick: { motion: 'sway', guard: 'sides', secondGun: 'spiral' },
  },
  manta: {
    gun: 'ring', swayPx: 125, turrets: [[88, 6, 'beam']],
    trick: { motion: 'dart', guard: 'none', secondGun: 'bloom', toughness: 3.5 },
  },
  leviathan: {
    gun: 'bloom', swayPx: 40, flagship: true, turrets: [[68, 70, 'trident'], [120, 22, 'fan'], [172, -30, 'beam']],
    trick: { motion: 'sway', guard: 'turrets', secondGun: 'spiral' },
  },
  maw: {
    gun: 'cross', swayPx: 60, flagship: true, turrets: [[112, 84, 'fan'], [150, -20, 'snipe']],
    trick: { motion: 'sway', guard: 'far', secondGun: 'bloom', toughness: 3 },
  },
} satisfies Record<string, Boss>;

export type BossId = keyof typeof bosses;
export const BOSSES: Readonly<Record<BossId, Boss>> = bosses;

/** Every boss's, where they have none of their own. */
export const NO_TRICK: Trick = { motion: 'sway', guard: 'turrets' };

export const BOSS_ENTER_TICKS = 130;
const HOME_Y = 200;
const ORBIT_PX = 96;
const LUNGE = { everyTicks: 330, ticks: 190, warningTicks: 50, px: 230 };
const DART = { everyTicks: 170, ticks: 24 };
/** How far each segment of a snake is behind the last. */
const SEGMENT_TICKS = 24;

/** Comes down from above the field and settles at `y`. */
export function settle(age: number, y: number, ticks: number, fromY: number): number {
  const left = Math.max(0, 1 - age / ticks);
  return y + (fromY - y) * left * left;
}

/** Ticks into a lunge, which are below zero before it. */
const lungeTicks = (age: number): number => (age % LUNGE.everyTicks) - (LUNGE.everyTicks - LUNGE.ticks);
export const isLunging = (age: number): boolean => age > LUNGE.everyTicks && lungeTicks(age) > 0;
export const warnsOfLunge = (age: number): boolean =>
  age > LUNGE.everyTicks && !isLunging(age) && lungeTicks(age) > -LUNGE.warningTicks;

/** From −1 to 1 across the field: where it rests, or where it is between two rests. */
function dartShare(age: number): number {
  const restAt = (turn: number): number => [0, 1, -1, 0, -1, 1][turn % 6] ?? 0;
  const turn = Math.floor(age / DART.everyTicks);
  const share = clamp((age - (turn + 1) * DART.everyTicks) / DART.ticks + 1, 0, 1);
  return lerp(restAt(turn), restAt(turn + 1), share);
}

function coreAt({ swayPx }: Boss, { motion }: Trick, { x, side }: Squad, age: number): Point {
  const y = settle(age, HOME_Y, BOSS_ENTER_TICKS, -150) + 22 * sin(age / 70);
  if (motion === 'follow') return { x, y };
  if (motion === 'dart') return { x: MIDDLE_X + side * swayPx * dartShare(age), y };
  if (motion === 'snake') return { x: MIDDLE_X + side * swayPx * sin(age / 80), y: y + 30 + 80 * sin(age / 40) };
  const dipPx = motion === 'lunge' && isLunging(age) ? LUNGE.px * sin((PI * lungeTicks(age)) / LUNGE.ticks) : 0;
  return { x: MIDDLE_X + side * swayPx * sin(age / 95), y: y + dipPx };
}

/** Where a part of a boss is at its age. Slot 0 is the core. */
export function aboard(boss: Boss, trick: Trick, squad: Squad, { age, slot }: Enemy): Point {
  if (trick.motion === 'snake') return coreAt(boss, trick, squad, age - (slot && (slot + 0.3) * SEGMENT_TICKS));
  const { x, y } = coreAt(boss, trick, squad, age);
  const turret = slot > 0 && boss.turrets[(slot - 1) >> 1];
  if (!turret) return { x, y };
  if (trick.motion !== 'orbit') return { x: x + turret[0] * (slot % 2 ? -1 : 1), y: y + turret[1] };
  const radians = (squad.side * age) / 60 + (slot * TAU) / (squad.count - 1);
  return { x: x + ORBIT_PX * cos(radians), y: y + ORBIT_PX * sin(radians) };
}
