import type { EncoreState } from '../../../sim/encore';
import type { Point, Size } from '../../../sim/maths';
import type { Emit } from '../../../sim/rules';
import type { Steered } from '../../../sim/steering';
import type { Body } from '../state';
import type { Flight, GunId, Kind } from './fleet';
import type { Knob } from './tuning';

export const FIELD: Size = { width: 480, height: 800 };
export const MIDDLE_X = FIELD.width / 2;
export const SHIP_BOUNDS = { x: 20, y: 110, width: FIELD.width - 40, height: 630 };
export const SHIP_PX_PER_TICK = 11;
export const SHOT_RADIUS = 5;
export const FULL_CHARGE = 100;

/** A formation as dealt. `x` is where it comes in, and `side` which way it turns. */
export interface Squad {
  kind: Kind;
  flight: Flight;
  count: number;
  x: number;
  side: number;
}

/** A formation in the air. */
export interface Formation extends Squad {
  id: number;
  left: number;
  /** What its kills have paid, which destroying all of it pays again. */
  worth: number;
  broken: boolean;
  /** A boss in its second phase. */
  enraged: boolean;
}

export interface Enemy extends Body {
  id: number;
  kind: Kind;
  formation: number;
  slot: number;
  age: number;
  health: number;
  fullHealth: number;
  struckAt: number;
  gun: GunId | null;
  /** Ticks until it fires. */
  reload: number;
  volleys: number;
  /** Ticks left of its beam, which warns and then burns. */
  beam: number;
  frozenUntil: number;
}

export interface Bolt extends Body {
  kind: 'bolt' | 'pellet' | 'lance' | 'seeker' | 'mine';
  damage: number;
  ticksLeft: number;
  /** The enemies that a lance has already passed through. */
  through: number[];
}

export interface Shot extends Body {
  by: Kind;
  aimed: boolean;
  firedAt: number;
  grazed: boolean;
}

/** Scrap, silver or gold. */
export type Grade = 0 | 1 | 2;

export interface Salvage extends Body {
  grade: Grade;
}

/** What the parts held come to. */
export interface Traits {
  hull: number;
  radius: number;
  grazePx: number;
  pullPx: number;
  novaPx: number;
  topMultiplier: number;
}

export interface ArmadaState extends EncoreState<Knob> {
  traits: Traits;
  tick: number;
  stageTicks: number;
  /** Ticks since the stage's last enemy went; 0 while it is being fought. */
  clearTicks: number;
  /** The stage's formations that have yet to come. */
  squads: Squad[];
  launchedAt: number;
  nextId: number;
  formations: Formation[];
  enemies: Enemy[];
  bolts: Bolt[];
  shots: Shot[];
  salvage: Salvage[];
  /** The Arc Coil's lightning, while it shows. */
  arcs: { from: Point; to: Point; at: number }[];
  ship: Steered & Body;
  hull: number;
  safeUntil: number;
  ramReadyAt: number;
  /** The Bubble will take the next hit. */
  bubble: boolean;
  /** Gold gathered towards the Tinker's next repair. */
  scrap: number;
  /** What a nova leaves with the Black Hole. */
  hole: (Point & { until: number }) | null;
  /** A finger or the mouse's button was down last tick. */
  touching: boolean;
  charge: number;
  nova: (Point & { radius: number; struck: number[] }) | null;
  multiplier: number;
  /** What last hit the ship, and where it was. */
  blow: (Point & { by: Kind; how: 'shot' | 'beam' | 'rammed' }) | null;
  endedAt: number;
  bosses: number;
  stripped: number;
  wipes: number;
  golds: number;
  grazes: number;
  bestNova: number;
  novaCatch: number;
  hits: number;
}

export type ArmadaCue =
  | 'stage'
  | 'boss'
  | 'enraged'
  | 'glance'
  | 'popped'
  | 'clear'
  | 'fire'
  | 'dent'
  | `kill-${Kind}`
  | 'pointBlank'
  | 'wipe'
  | 'multiplier'
  | 'escaped'
  | 'salvage'
  | 'graze'
  | 'charged'
  | 'nova'
  | 'enemyFire'
  | 'beam'
  | 'ram'
  | 'repair'
  | 'hit';

export type ArmadaEmit = Emit<ArmadaCue>;

export const inSight = ({ x, y }: Point, marginPx = 0): boolean =>
  x > -marginPx && x < FIELD.width + marginPx && y > -marginPx && y < FIELD.height + marginPx;

/** Whether two places are within `px` of each other. Most pairs are far apart, so it spares the square root. */
export function within(a: Point, b: Point, px: number): boolean {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return x * x + y * y < px * px;
}

/** Drops from a list, in place, what `keeps` refuses. It runs on every list every tick, so it makes no new one. */
export function sift<T>(items: T[], keeps: (item: T) => boolean): void {
  let kept = 0;
  for (const item of items) if (keeps(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}

/** Where the Mirror Twin flies. */
export const twinOf = ({ ship }: ArmadaState): Point => ({ x: FIELD.width - ship.x, y: ship.y });

export const atShip = ({ ship }: ArmadaState): Point => ({ x: ship.x, y: ship.y });
