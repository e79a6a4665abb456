import type { Point } from '../../sim/maths';
import type { State } from '../../sim/rules';
import type { Steered } from '../../sim/steering';
import type { Tuning } from '../../sim/tuning';
import type { Course, HazardKind } from './course';
import type { Knob } from './tuning';

/** A whole course, or one maze of the gauntlet, is worth this much. Part of the way is worth its share. */
export const FULL_WAY = 100;

export interface Rod extends Steered {
  /** Where it was a tick ago. */
  last: Point;
  /** A point that trails it, which its handle leans towards. */
  wake: Point;
  /** `mouse` follows the pointer's place; `direct` takes keys, stick and drags; null lies where it was left. */
  held: 'mouse' | 'direct' | null;
  /** From the mouse to the rod, as it was picked up, so that picking it up never moves it. */
  grip: Point;
  /** False from a zap until keys, stick and finger have let go, so that the same push cannot cause another. */
  armed: boolean;
  /** How long keys or stick have been pushing. */
  pushTicks: number;
}

export interface Zap extends Point {
  tick: number;
  by: HazardKind | 'wall';
}

export interface RodState extends State {
  mode: string;
  seed: string;
  tuning: Tuning<Knob>;
  course: Course;
  /** The course is a player's own, and so has no name or times. */
  ownCourse: boolean;
  tick: number;
  ticksLeft: number;
  rod: Rod;
  /** The most of the way made in this course or maze, out of `FULL_WAY`. */
  furthest: number;
  /** Where a zap returns the rod, with the way made there, in a tuning that has checkpoints. */
  checkpoint: (Point & { way: number }) | null;
  /** Mazes cleared. */
  mazes: number;
  /** Between two mazes the rod and the clock wait this much longer. */
  restTicks: number;
  zaps: number;
  lastZap: Zap | null;
  /** The tick of the last finish or of the loss; −1 before either. */
  endedAt: number;
}

export const isGauntlet = (state: RodState): boolean => state.mode === 'gauntlet';

export const beatAt = ({ hazardSpeed }: Tuning<Knob>, tick: number): number => (tick * hazardSpeed) / 100;
