import type { Point, Rect, Size } from '../../sim/maths';
import type { State } from '../../sim/rules';
import type { Steered } from '../../sim/steering';
import type { Tuning } from '../../sim/tuning';
import type { Chart, Island } from './chart';
import { nth } from './lists';
import type { Kind, Monster } from './monsters';
import type { Knob } from './tuning';

export const FIELD: Size = { width: 660, height: 560 };
export const WATERLINE_Y = 358;
/** Where a monster's middle rests. */
export const LAIR: Point = { x: 330, y: 262 };
export const HIT_RADIUS_PX = 88;
export const WEAK_RADIUS_PX = 40;
/** The ship's waterline in a fight, and its place when there is nothing to dodge. */
export const MOORING: Point = { x: 108, y: 520 };
/** In an expedition, a press below this only steers. */
export const HELM_Y = 420;
/** A rock that lands nearer than this to the ship's middle holes it. */
export const ROCK_REACH_PX = 72;
export const HURRY_BUTTON: Rect = { x: 530, y: 484, width: 130, height: 76 };

export const SURFACE_TICKS = 50;
export const SINK_TICKS = 170;
export const SHUDDER_TICKS = 24;
export const HIT_TICKS = 8;
export const SPLASH_TICKS = 20;
export const HURT_TICKS = 36;
/** How many times as fast a hurried scene goes. */
export const HURRY = 4;
export const SAIL_STEPS_PER_TICK = 0.25;

/** What a monster is doing. `fury` is the monarch's last stage, in which it throws and dives by turns. */
export type Style = Exclude<Kind, 'monarch'> | 'fury';

export interface Rock {
  from: Point;
  /** Where on the ship's line it will land. */
  toX: number;
  age: number;
  flightTicks: number;
}

export interface Fight extends Point {
  /** Its middle a tick ago, for smooth drawing. */
  last: Point;
  homeX: number;
  swayRadians: number;
  /** From 0, at the surface, to 1, out of reach. */
  depth: number;
  health: number;
  fullHealth: number;
  /** From 0 to 1, at which it strikes. */
  bar: number;
  style: Style;
  styleTicks: number;
  ticks: number;
  shots: number;
  /** Ticks left of its flinch. */
  hitTicks: number;
  rocks: Rock[];
}

export interface Voyage extends State {
  tuning: Tuning<Knob>;
  expedition: boolean;
  chart: Chart;
  /** `monsters[level]` guards `chart.islands[level + 1]`. */
  monsters: Monster[];
  /** The monster ahead or at hand, from 0. */
  level: number;
  beaten: number;
  phase: 'sail' | 'surface' | 'fight' | 'sink' | 'treasure' | 'wreck';
  phaseTicks: number;
  hurried: boolean;
  fight: Fight;
  hearts: number;
  /** Ticks left of the ship's reeling, and what did it. */
  hurtTicks: number;
  hurtBy: 'strike' | 'rock';
  reticle: Steered;
  lastReticle: Point;
  shipX: number;
  lastShipX: number;
  /** The latest shot. Its age stops counting once it no longer shows. */
  shot: Point & { age: number };
  splashes: (Point & { age: number })[];
  shots: number;
  hits: number;
  dodged: number;
  /** The sum of the beaten monsters' marks, each out of 1 less the hearts' share. */
  marks: number;
}

export type VoyageCue =
  | 'docked'
  | 'roar'
  | 'fire'
  | 'hit'
  | 'miss'
  | 'clang'
  | 'throw'
  | 'dodged'
  | 'dive'
  | 'stage'
  | 'crash'
  | 'beaten'
  | 'bubbles'
  | 'treasure'
  | 'wreck';

export const monsterOf = (state: Voyage): Monster => nth(state.monsters, state.level);

export const islandAhead = (state: Voyage): Island => nth(state.chart.islands, state.level + 1);
