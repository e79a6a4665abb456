import type { EncoreState } from '../../../sim/encore';
import type { Point, Size } from '../../../sim/maths';
import type { Random } from '../../../sim/random';
import type { Emit } from '../../../sim/rules';
import type { Steered } from '../../../sim/steering';
import type { BreedId, Swarm } from './bestiary';
import type { Stop } from './seas';
import type { Knob } from './tuning';

export const FIELD: Size = { width: 480, height: 800 };
export const LAIR: Point = { x: 240, y: 300 };
export const WATERLINE_Y = 420;
/** A danger that is shot below this line pays triple. */
export const BUOYS_Y = 520;
export const SHIP: Point = { x: 240, y: 706 };
export const BODY_PX = 104;
export const SOFT_SPOT_PX = 48;

export const SAIL_TICKS = 50;
export const RISE_TICKS = 60;
export const CALM_TICKS = 64;
/** How long a wreck or a storm lasts. */
export const PASSAGE_TICKS = 840;
export const HURT_TICKS = 40;

/** `windup` leads to `gape` and `feint` to `clamp`. A `gape` ends in `dazed` or in `lunge`. */
export type Stance = 'rest' | 'windup' | 'gape' | 'dazed' | 'lunge' | 'feint' | 'clamp' | 'under';

export interface Foe extends Point {
  breed: BreedId;
  /** The move that follows each of its patterns. */
  extra: Swarm | null;
  lastX: number;
  homeX: number;
  swayRadians: number;
  health: number;
  fullHealth: number;
  stance: Stance;
  /** Ticks into the stance, and how many it lasts. */
  age: number;
  span: number;
  /** Which of its patterns it follows, and how many moves of it have been made. */
  pattern: number;
  moves: number;
  /** Hits that it can still take in this wind-up before it backs off. */
  nerve: number;
  /** Ticks until it flees or, if it is a beast, stops paying. */
  patience: number;
  fullPatience: number;
  burnTicks: number;
  flinchTicks: number;
}

export type Danger = 'rock' | 'arm' | 'spout' | Swarm;
export type ThingKind = Danger | 'cask' | 'chest' | 'plank' | 'keg' | 'bucket';

/** Anything but the monster that can be shot. A danger strikes the ship when its life runs out. */
export interface Thing extends Point {
  kind: ThingKind;
  vx: number;
  vy: number;
  gravity: number;
  age: number;
  life: number;
  /** Hits still needed. */
  hits: number;
}

export type Harm = Danger | 'bite' | 'keg';

export interface Odyssey extends EncoreState<Knob> {
  chart: Stop[][];
  /** The column of each row sailed to in this sea. */
  route: number[];
  stop: Stop;
  /** Stops reached, the first fight apart. */
  stops: number;
  /** Dealt anew at each stop. */
  random: Random;
  phase: 'chart' | 'sail' | 'rise' | 'action' | 'calm' | 'port' | 'prize' | 'wrecked';
  ticks: number;
  foe: Foe | null;
  things: Thing[];
  /** What this port has left to sell. */
  stock: string[];
  hull: number;
  hurtTicks: number;
  hurtBy: Harm;
  plated: boolean;
  /** From 0 to 1, at which the guns jam. */
  heat: number;
  jamTicks: number;
  /** Until the crew have another bucket, and the cat another pounce. */
  bucketTicks: number;
  catTicks: number;
  shot: Point & { age: number };
  sight: Steered;
  streak: number;
  bestStreak: number;
  staggers: number;
  beaten: number;
  beasts: number;
  blows: number;
  jams: number;
  spent: number;
}

export type OdysseyCue =
  | 'arrive'
  | 'roar'
  | 'fire'
  | 'hit'
  | 'miss'
  | 'clang'
  | 'fooled'
  | 'jam'
  | 'dud'
  | 'doused'
  | 'pounce'
  | 'windup'
  | 'feint'
  | 'gape'
  | 'checked'
  | 'stagger'
  | 'broadside'
  | 'swivel'
  | 'throw'
  | 'dive'
  | 'smash'
  | 'gold'
  | 'mend'
  | 'glance'
  | 'crash'
  | 'beaten'
  | 'fled'
  | 'bought'
  | 'wrecked';

export type Tell = Emit<OdysseyCue>;

const DANGERS: ReadonlySet<ThingKind> = new Set<Danger>(['rock', 'arm', 'spout', 'crab', 'fin', 'wisp', 'fire']);

export const isDanger = (thing: Thing): thing is Thing & { kind: Danger } => DANGERS.has(thing.kind);

export const columnOf = ({ route }: Odyssey): number => route.at(-1) ?? 1;

/** How fast the sea's dangers move: 1 in the first sea on Normal. */
export const paceOf = ({ tuning, stage }: Odyssey): number => (tuning.pace / 100) * (1 + 0.11 * stage);
