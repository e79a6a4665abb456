import type { Point, Size } from '../../sim/maths';
import type { Random } from '../../sim/random';
import type { State } from '../../sim/rules';
import type { Steered } from '../../sim/steering';
import type { Tuning } from '../../sim/tuning';
import type { Knob } from './tuning';

export const FIELD: Size = { width: 800, height: 600 };
export const SHIP_Y = 500;
/** Half the ship's width as drawn. Only its core, `SHIP_RADIUS`, can be hit. */
export const SHIP_MARGIN_PX = 28;
export const SHIP_RADIUS = 13;
export const SHOT_RADIUS = 4;
export const MUZZLE_Y = SHIP_Y - 26;
/** Enemies enter, and are dropped, this far outside the field. */
export const OFFSTAGE_PX = 50;
export const PRACTICE_TICKS = 3600;
export const FOCUS_A_STEP = 6;
export const TOP_MULTIPLIER = 5;

/** `radius` is where a bullet hits, a little outside the drawing. `points` are for Waves. */
export const KINDS = {
  scout: { radius: 26, hits: 1, points: 50 },
  drone: { radius: 22, hits: 1, points: 10 },
  diver: { radius: 22, hits: 1, points: 20 },
  aimer: { radius: 22, hits: 1, points: 30 },
  shielded: { radius: 25, hits: 3, points: 40 },
  splitter: { radius: 24, hits: 1, points: 20 },
  shard: { radius: 16, hits: 1, points: 15 },
  boss: { radius: 72, hits: 1, points: 500 },
};
export type Kind = keyof typeof KINDS;

export const WEAPONS = ['rapid', 'twin', 'spread'] as const;
export type Weapon = (typeof WEAPONS)[number];
export const GIFTS = [...WEAPONS, 'shield', 'life'] as const;
export type Gift = (typeof GIFTS)[number];

/** `vx` and `vy` are the last tick's movement, which collisions sweep and drawing smooths. */
export interface Body extends Point {
  vx: number;
  vy: number;
}

export interface Enemy extends Body {
  kind: Kind;
  /** `cross` flies straight on; the others belong to a formation. */
  flight: 'cross' | 'enter' | 'hold' | 'dive';
  /** Ticks in this flight, from 1. Until then it is waiting out of sight. */
  age: number;
  from: Point;
  /** Its place in the formation. */
  home: Point;
  hitsLeft: number;
  struckAt: number;
  /** Ticks of warning left before it fires or dives; 0 when it means neither. */
  windUp: number;
  gift: Gift | null;
  /** Its own dice, so that shooting one enemy never changes when another fires. */
  random: Random;
}

export interface Bullet extends Body {
  /** A miss costs nothing: it came from a pick-up, or there was nothing to aim at. */
  free: boolean;
}

export interface Shot extends Body {
  by: Kind;
}

export interface PickUp extends Point {
  gift: Gift;
}

export interface ShooterState extends State {
  mode: 'survival' | 'target-practice' | 'waves';
  seed: string;
  tuning: Tuning<Knob>;
  tick: number;
  world: Random;
  ship: Steered & { vx: number };
  enemies: Enemy[];
  bullets: Bullet[];
  shots: Shot[];
  pickUps: PickUp[];
  lives: number;
  /** Ticks for which nothing can hit the ship, after a hit. */
  graceTicks: number;
  shielded: boolean;
  weapon: Weapon | null;
  weaponTicks: number;
  firedAt: number;
  /** From 1 in Waves, and 0 in the other modes. */
  wave: number;
  waveTicks: number;
  /** Hits fill it and misses drain it. It sets the multiplier. */
  focus: number;
  kills: number;
  hits: number;
  misses: number;
  streak: number;
  longestStreak: number;
  /** What last hit the ship, and where it was. */
  blow: (Point & { by: Kind; rammed: boolean }) | null;
  endedAt: number;
}

export type ShooterCue =
  | 'fire'
  | 'miss'
  | 'dent'
  | `kill-${Kind}`
  | 'enemyFire'
  | 'dive'
  | 'pickUp'
  | 'multiplier'
  | 'milestone'
  | 'shieldLost'
  | 'shipLost'
  | 'wave'
  | 'boss'
  | 'countdown'
  | 'timeUp';

export const inField = ({ x, y }: Point): boolean => x >= 0 && x <= FIELD.width && y >= 0 && y <= FIELD.height;

export const multiplier = (state: ShooterState): number => 1 + Math.floor(state.focus / FOCUS_A_STEP);

/** In per cent, rounded down so that 100 means no miss. */
export const accuracy = ({ hits, misses }: ShooterState): number => Math.floor((100 * hits) / (hits + misses || 1));

export const newEnemy = (kind: Kind, x: number, y: number, random: Random): Enemy => ({
  kind,
  x,
  y,
  vx: 0,
  vy: 0,
  flight: 'cross',
  age: 0,
  from: { x, y },
  home: { x, y },
  hitsLeft: KINDS[kind].hits,
  struckAt: -99,
  windUp: 0,
  gift: null,
  random,
});
