import type { Point, Rect } from '../../sim/maths';
import type { Random } from '../../sim/random';
import type { State } from '../../sim/rules';
import type { Steered } from '../../sim/steering';
import type { Tuning } from '../../sim/tuning';
import type { Knob } from './tuning';

export const FIELD = { width: 1000, height: 650 };
export const PLAYER_RADIUS = 20;
export const IDEA_RADIUS = 23;
export const TOUCH_PX = PLAYER_RADIUS + IDEA_RADIUS;
export const GOOD_POINTS = 10;
export const MASTERPIECE_POINTS = 100;

/** Where the player's middle may go. */
export const BOUNDS: Rect = {
  x: PLAYER_RADIUS,
  y: PLAYER_RADIUS,
  width: FIELD.width - 2 * PLAYER_RADIUS,
  height: FIELD.height - 2 * PLAYER_RADIUS,
};

export interface Idea extends Point {
  good: boolean;
  /** Its own multiples of the storm's speed, leftwards and downwards. */
  paceX: number;
  paceY: number;
  /** The tick that it appeared on. */
  bornAt: number;
}

export interface AhaState extends State {
  endless: boolean;
  /** The paintings are generated from it. */
  seed: string;
  tuning: Tuning<Knob>;
  /** Deals the ideas, and nothing else. */
  world: Random;
  tick: number;
  player: Steered;
  /** Where the player was a tick ago. */
  from: Point;
  ideas: Idea[];
  /** The mean that ideas last moved by on each axis. */
  speedPxPerTick: number;
  /** Good ideas less bad ones, in points. In classic it is the score. */
  balance: number;
  /** The highest balance so far. */
  peak: number;
  good: number;
  bad: number;
  /** Good ideas since the last bad one. */
  streak: number;
  longestStreak: number;
  /** The ticks of the last good idea, the last bad one, the last new peak and the outcome. */
  goodAt: number;
  badAt: number;
  peakAt: number;
  endedAt: number;
}

/** The balance at or below which the run is lost. */
export const ruinAt = (state: AhaState): number => (state.endless ? state.peak : 0) - state.tuning.ruin;

export const paintingsDone = (peak: number): number => Math.floor(peak / MASTERPIECE_POINTS);
