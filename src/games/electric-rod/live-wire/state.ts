import type { EncoreState } from '../../../sim/encore';
import type { Point } from '../../../sim/maths';
import type { Emit } from '../../../sim/rules';
import type { Segment } from '../geometry';
import { shiftAt, type Frame, type Motion } from './motion';
import type { Knob } from './tuning';

// A place on the wire has the field's `x`, and a `y` that rises from 0 at the ride's first post.

export const FIELD = { width: 480, height: 800 };
/** The wire stands still while the rod is this far down the field, and scrolls faster the higher it is held. */
export const REST_Y = 540;

export type HazardKind = 'car' | 'bar' | 'cups' | 'gate' | 'boat' | 'arc' | 'wheel';

/** Something live that moves about the middle of a room. */
export interface Hazard extends Point {
  kind: HazardKind;
  /** The way that it turns, or the wall that it comes from. */
  side: number;
  /** How far through its period it begins, 0 to 1. */
  phase: number;
  /** The share of their full length that a windmill's or a wheel's arms have. */
  arm: number;
}

/** A length of wire. It never changes once dealt. */
export interface Part {
  kind: 'bend' | 'fork' | 'room' | 'post' | 'bell';
  from: number;
  to: number;
  /** Where its middle begins and ends. Only a bend's differ. */
  x: number;
  toX: number;
  /** Half the width of the wire where it joins its neighbours. */
  half: number;
  /** A room's radius, or half the width of a fork's tight way. */
  size: number;
  /** −1 or 1: the side of a fork's tight way, and otherwise the way that it leans. */
  side: number;
}

export interface Post extends Point {
  met: 'no' | 'banked' | 'passed';
}

export interface Bulb extends Point {
  /** The last of its fork. */
  last: boolean;
}

/** What a seed deals for one ride. */
export interface Ride {
  parts: Part[];
  hazards: Hazard[];
  posts: Post[];
  bulbs: Bulb[];
  bell: Point;
  /** Where its set piece begins; at the bell if it has none. */
  setPieceY: number;
}

/** What is painted of a ride. */
export type Layout = Pick<Ride, 'parts' | 'hazards'>;

export interface Rod extends Point {
  last: Point;
  /** Trails the rod, and so shows how it has been moving. */
  wake: Point;
  /** The part of a fast drag that the rod has yet to make. */
  owed: Point;
  held: 'mouse' | 'direct' | null;
  /** From the mouse to the rod, in the field, as it was picked up. */
  grip: Point;
  sidewaysTicks: number;
}

export type Cause = HazardKind | 'wall' | 'surge';

/** The wall that the rod is drawing charge from. */
export interface Contact extends Point {
  /** 0 as sparks first reach it, 1 at a touch. */
  nearness: number;
}

export interface WireState extends EncoreState<Knob>, Ride {
  phase: 'waiting' | 'running' | 'zapped' | 'rung';
  phaseTicks: number;
  /** How a ride that no seed dealt was laid out, before any of it was smashed. */
  layout?: Layout;
  /** The hazards' clock. */
  beat: number;
  lastBeat: number;
  /** The wire's `y` at the top of the field. */
  top: number;
  lastTop: number;
  motion: Motion | null;
  rod: Rod;
  /** The finger that was down at a zap has not lifted. It must, or each return to a post would bring the rod nearer to it. */
  staleTouch: boolean;
  surgeY: number;
  frozenTicks: number;
  /** Only wire beyond this gives charge. */
  furthestY: number;
  /** The post that a zap returns to. */
  post: number;
  /** How many of this ride's hazards are behind the rod. */
  hazardsPassed: number;
  charge: number;
  multiplier: number;
  contact: Contact | null;
  /** The side of the wall that last gave charge, and how far the rod has run along it. */
  wallSide: number;
  alongPx: number;
  fuses: number;
  /** Zaps left in this ride that blow no fuse. */
  insulated: number;
  /** Touches of the brass left in this ride that only bounce the rod, and how long the brass is harmless now. */
  bumpers: number;
  bubbleTicks: number;
  /** Lightning that a tip has thrown. It does no harm. */
  bolts: (Segment & { ticksLeft: number })[];
  /** The bulb from which a chain of them is being lit. */
  chain: Point | null;
  zap: (Point & { by: Cause }) | null;
  rides: number;
  zaps: number;
  bulbsLit: number;
  bestBank: number;
  bestMultiplier: number;
  spilled: number;
}

export type WireCue =
  | 'ride'
  | 'setPiece'
  | 'pickUp'
  | 'bulb'
  | 'jolt'
  | 'raise'
  | 'bank'
  | 'mend'
  | 'zap'
  | 'spill'
  | 'return'
  | 'bell'
  | 'drop'
  | 'bounce'
  | 'smash';
export type WireEmit = Emit<WireCue>;

/** Where a place on the wire shows in the field. */
export const inField = (frame: Frame, { x, y }: Point): Point => ({ x: x + shiftAt(frame, y), y: frame.top - y });

export const inSetPiece = ({ furthestY, setPieceY, bell }: WireState): boolean =>
  setPieceY < bell.y && furthestY >= setPieceY;
