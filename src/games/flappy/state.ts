import { cos, TAU } from '../../sim/maths';
import type { Random } from '../../sim/random';
import type { State } from '../../sim/rules';
import type { Tuning } from '../../sim/tuning';
import type { Knob } from './knobs';

export const FIELD = { width: 550, height: 400 };
export const GROUND_Y = 360;
export const BIRD = { x: 120, startY: 170, radius: 12 };
export const PIPE_WIDTH = 52;
/** A gap's centre is always within these, even while it slides. */
export const GAP_CENTRES = { min: 100, max: 249 };
/** A sliding pipe goes there and back in this time. */
export const SLIDE_TICKS = 200;

/** The scores at which a rosette is pinned up. */
export const ROSETTES = [10, 20, 30, 40] as const;

/** An upper and a lower pipe, with a gap between them. */
export interface Pipe {
  /** Counts from 1: passing it makes this the score. */
  number: number;
  /** The left edge. */
  x: number;
  /** The gap's centre as dealt, which is one end of any slide. */
  centreY: number;
  /** How far the other end lies below it; negative if above. */
  slidePx: number;
  slideOffsetTicks: number;
  /** Whether the bird has come within a whisker of it. */
  shaved: boolean;
}

export interface Crash {
  into: 'upper' | 'lower' | 'ground';
  /** The point that was touched. */
  x: number;
  y: number;
}

export interface FlappyState extends State {
  tuning: Tuning<Knob>;
  /** Deals the gaps, and nothing else. */
  world: Random;
  /** Ticks of flight. Pipes and scenery move by it, so all stop together at a crash. */
  tick: number;
  ticksSinceCrash: number;
  /** The bird's middle, now and a tick ago. */
  y: number;
  lastY: number;
  /** The next tick's movement; negative is up. */
  fallPxPerTick: number;
  flappedAt: number;
  /** Leftmost first. */
  pipes: Pipe[];
  pipesDealt: number;
  crash: Crash | null;
  flaps: number;
  closeShaves: number;
}

export const gapCentre = ({ centreY, slidePx, slideOffsetTicks }: Pipe, tick: number): number =>
  slidePx === 0 ? centreY : centreY + (slidePx * (1 - cos((TAU * (tick + slideOffsetTicks)) / SLIDE_TICKS))) / 2;

export const rosettesWon = (score: number) => ROSETTES.filter((least) => score >= least);
