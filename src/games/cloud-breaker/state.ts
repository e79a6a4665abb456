import type { Point, Rect } from '../../sim/maths';
import type { State } from '../../sim/rules';
import type { Steered } from '../../sim/steering';
import type { Tuning } from '../../sim/tuning';
import type { Knob } from './tuning';

export const FIELD = { width: 480, height: 800 };
export const MIDDLE_X = FIELD.width / 2;
export const LEFT_WALL_X = 18;
export const RIGHT_WALL_X = FIELD.width - LEFT_WALL_X;
export const CEILING_Y = 208;
export const GROUND_Y = 756;
/** The leaf's upper face. */
export const LEAF_Y = 680;
export const LEAF_DEPTH_PX = 14;
export const BALL_RADIUS = 10;
export const CLOUD = { width: 100, height: 48 };
/** The tick of something that has not happened. */
export const NEVER = -999;

export const SEED_KINDS = ['wide', 'twin', 'sticky'] as const;
export type SeedKind = (typeof SEED_KINDS)[number];

/** A `rain` cloud starts at its darkest. The last three carry the seed of that name. */
export const CLOUD_KINDS = ['fair', 'rain', 'drifter', 'thunder', ...SEED_KINDS] as const;
export type CloudKind = (typeof CLOUD_KINDS)[number];

/** `x` and `y` are the top-left corner. */
export interface Cloud extends Point {
  kind: CloudKind;
  hitsLeft: number;
  hitAt: number;
  driftPxPerTick: number;
}

export interface Ball extends Point {
  /** Where it was a tick ago. */
  fromX: number;
  fromY: number;
  /** Its heading, of length 1. */
  dx: number;
  dy: number;
  /** How it sits on the leaf: waiting for a sky's first serve, back from a miss, or caught by sap. Null in flight. */
  rest: 'serve' | 'miss' | 'stuck' | null;
  /** At rest, how far it sits from the leaf's middle. */
  offsetPx: number;
  /** The tick of its last hit on a cloud. */
  hitAt: number;
}

export interface Leaf extends Steered {
  fromX: number;
  width: number;
  /** For how long keys or stick have pushed it one way, signed by that way. */
  pushTicks: number;
  /** For how long it has held a ball without moving. */
  stillTicks: number;
  touchedAt: number;
  /** What is left of each seed's gift, and of a lightning burn. */
  wideTicks: number;
  stickyTicks: number;
  singedTicks: number;
}

export interface Plant {
  alive: boolean;
  changedAt: number;
}

export interface Raindrop extends Point {
  speedPxPerTick: number;
}

export interface Seed extends Point {
  kind: SeedKind;
}

/** Lightning, from a thundercloud's underside straight down. */
export interface Bolt extends Point {
  strikesAt: number;
}

export interface GardenState extends State {
  mode: string;
  seed: string;
  tuning: Tuning<Knob>;
  /** Whether the sky is a player's own level. */
  ownLevel: boolean;
  tick: number;
  /** Counts from 1. In `level-3` it is 3. */
  sky: number;
  skyStartedAt: number;
  /** The hits that this sky took to clear when it was new. */
  skyHits: number;
  /** Set from a sky's last burst until the next sky. */
  cleared: { tick: number; plantBonus: number; timeBonus: number } | null;
  lostAt: number;
  /** Whether the player has moved the leaf or pressed anything since the run's first second. */
  tended: boolean;
  clouds: Cloud[];
  balls: Ball[];
  speedPxPerTick: number;
  leaf: Leaf;
  plants: Plant[];
  rain: Raindrop[];
  seeds: Seed[];
  bolts: Bolt[];
  /** Hits since the leaf last touched a ball. */
  combo: number;
  bestCombo: number;
  skiesCleared: number;
  bursts: number;
  misses: number;
}

export type GardenCue =
  | 'launch'
  | 'wall'
  | 'leaf'
  | 'stuck'
  | 'hit'
  | 'burst'
  | 'splash'
  | 'revived'
  | 'dropped'
  | 'wilted'
  | 'charge'
  | 'strike'
  | 'singed'
  | SeedKind
  | 'cleared'
  | 'sky';

/**
 * What the ball meets: the cloud and a pixel all round. That closes the 2 px seams of a stack into one flat face, so
 * that no hidden corner can turn the ball.
 */
export const hitBox = ({ x, y }: Point): Rect => ({
  x: x - 1,
  y: y - 1,
  width: CLOUD.width + 2,
  height: CLOUD.height + 2,
});

/** Whether two clouds, given by their corners, share any area. Touching is allowed. */
export const overlap = (a: Point, b: Point): boolean =>
  Math.abs(a.x - b.x) < CLOUD.width && Math.abs(a.y - b.y) < CLOUD.height;

export const seedOf = (kind: CloudKind): SeedKind | undefined => SEED_KINDS.find((seed) => seed === kind);

export const plantX = (index: number, count: number): number =>
  LEFT_WALL_X + ((index + 0.5) * (RIGHT_WALL_X - LEFT_WALL_X)) / count;

export const plantsLeft = (state: GardenState): number => state.plants.filter((plant) => plant.alive).length;

export const hitsLeft = (state: GardenState): number => state.clouds.reduce((sum, cloud) => sum + cloud.hitsLeft, 0);
