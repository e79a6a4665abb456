import type { EncoreState } from '../../../sim/encore';
import type { Point, Rect } from '../../../sim/maths';
import type { Random } from '../../../sim/random';
import type { Emit } from '../../../sim/rules';
import type { Steered } from '../../../sim/steering';
import { hasDeadlines, type Knob } from './tuning';

export const FIELD = { width: 480, height: 800 };
/** Where the head's middle may go. The strip above is the Critic's, and leaves time to see what is coming. */
export const BOUNDS: Rect = { x: 22, y: 170, width: 436, height: 608 };
export const HEAD_RADIUS = 12;
export const BALL_RADIUS = 13;
export const LINK_RADIUS = 4;
export const BULB_REACH_PX = 36;
/** Half the width of a stroke of the red pen. */
export const STROKE_PX = 6;
export const STROKE_WARNING_TICKS = 60;
export const STROKE_TICKS = 12;
/** The Critic gets no angrier after this many jabs. */
export const MOST_GRUDGE = 5;
export const LONG_AGO = -999;

export type EurekaCue =
  | 'muse'
  | 'commission'
  | 'bulb'
  | 'pass'
  | 'inspired'
  | 'dash'
  | 'cut'
  | 'jab'
  | 'swat'
  | 'shrug'
  | 'spark'
  | 'snap'
  | 'deliver'
  | 'acclaim'
  | 'painted'
  | 'hit'
  | 'throw'
  | 'warn'
  | 'stroke'
  | 'clock'
  | 'late'
  | 'framed'
  | 'lost';
export type EurekaEmit = Emit<EurekaCue>;

/** What a ball is folded into, where it is not just crumpled. */
export type Fold = 'plane' | 'drop' | 'tile' | 'crumb' | 'paw' | 'yarn' | 'cog';

export interface Ball extends Point {
  vx: number;
  vy: number;
  /** Added to `vy` each tick. */
  pull: number;
  /** Until this tick it is only a pencil outline, which stands still and does no harm. */
  from: number;
  /** It has already given its inspiration. */
  passed: boolean;
  fold?: Fold;
  /** The radians by which it turns in a tick. */
  curl?: number;
  /** How many more times it bounces off the page's sides and foot. */
  bounces?: number;
  /** The tick at which it fades away. */
  until?: number;
}

/** It swallows the balls that cross it. A gold one makes bulbs of them. */
export interface Puddle extends Point {
  kind: 'paint' | 'gold' | 'fire';
  until: number;
}

/** A link of the train. */
export interface Link extends Point {
  gold: boolean;
}

export interface Bulb extends Link {
  from: number;
  until: number;
}

/** A line of the Critic's red pen, right across the page. */
export interface Stroke {
  upright: boolean;
  /** Its x if upright, or else its y. */
  place: number;
  /** The tick at which the warning turns to ink. */
  from: number;
}

export interface Dash {
  /** Where it began, and then each thing that it cuts. */
  stops: (Point & { critic: boolean })[];
  from: number;
}

/** What the tuning and the muses come to. It changes only between commissions. */
export interface Traits {
  hearts: number;
  radius: number;
  /** A ball whose middle comes this near is a close pass. */
  passPx: number;
  passesToDash: number;
  cuts: number;
  mostLinks: number;
  linkPx: number;
  bulbTicks: number;
  topAcclaim: number;
}

export type Harm = 'ball' | 'pen' | 'deadline';

export interface EurekaState extends EncoreState<Knob> {
  traits: Traits;
  tick: number;
  stageTicks: number;
  /** In `stageTicks`. Without deadlines, the storm thickens from then on. */
  deadline: number;
  /** The tick at which the commission was handed in, or null while it goes on. */
  closedAt: number | null;
  /** Deals this commission's storm and bulbs, and nothing else. */
  world: Random;
  /** How far along the storm is, in beats, with a fraction. */
  beats: number;
  /** Where this commission's even spread of bulbs begins, 0 to 1 on each axis. */
  spread: Point;
  player: Steered;
  /** Where the head was a tick ago. */
  from: Point;
  touching: boolean;
  balls: Ball[];
  bulbs: Bulb[];
  strokes: Stroke[];
  puddles: Puddle[];
  bird: Point;
  umbrellas: number;
  /** How briskly the head has lately moved, from 0 to 1. */
  stir: number;
  /** The link nearest the head first. */
  train: Link[];
  /** Hits on the train since it was last empty. */
  knocks: number;
  /** Close passes since the train was last empty. */
  dares: number;
  inspiration: number;
  dash: Dash | null;
  hearts: number;
  /** The multiplier. */
  acclaim: number;
  /** Bulbs delivered to this commission, and how many that was before the last delivery. */
  paint: number;
  paintBefore: number;
  safeUntil: number;
  dazedUntil: number;
  /** Jabs that the Critic has taken in this commission. */
  grudge: number;
  /** The worth of this commission's best train, which is what its painting will be worth. */
  bestTrain: number;
  /** What this commission has paid so far, and the hits that have smudged its painting. */
  takings: number;
  smudges: number;
  /** What all the framed paintings are worth. They pay it again at each framing. */
  royalties: number;
  deliveredAt: number;
  hurtAt: number;
  hurtBy: Harm | null;
  /** Bit n is set if commission n of the first lap was finished. */
  gallery: number;
  paintings: number;
  critics: number;
  longestTrain: number;
  passes: number;
  cuts: number;
  hits: number;
}

export const isInspired = ({ inspiration, traits }: EurekaState): boolean => inspiration >= traits.passesToDash;
export const isSafe = ({ tick, safeUntil }: EurekaState): boolean => tick < safeUntil;
export const ticksLeft = ({ deadline, stageTicks, tuning }: EurekaState): number =>
  hasDeadlines(tuning) ? deadline - stageTicks : Infinity;
export const atHead = ({ player: { x, y } }: EurekaState): Point => ({ x, y });
