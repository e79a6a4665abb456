import type { Random } from '../../sim/random';
import type { State } from '../../sim/rules';
import type { Tuning } from '../../sim/tuning';
import type { Knob } from './tuning';

export const FIELD = { width: 300, height: 600 };
export const EGG = { width: 75, height: 100 };
export const BELT_LEFTS = [12.5, 112.5, 212.5] as const;
export const ROW_PITCH = 125;
/** Keys and pad buttons hit the egg under this line. */
export const INSPECTION_Y = 210;
export const MAX_LIVES = 9;

/** `life` and `slow` are overtime's gifts; one that has been collected leaves `shell`. */
export type Kind = 'normal' | 'bad' | 'veryBad' | 'yolk' | 'chick' | 'life' | 'slow' | 'shell';

export interface Egg {
  kind: Kind;
  /** The tick of the tap that made it what it is; −1 if it came that way. */
  changedAt: number;
}

export interface Row {
  /** Counts from 0, and fixes the row's place: see `rowTop`. */
  index: number;
  eggs: Egg[];
}

/** What last left a belt. */
export interface Verdict {
  kind: Kind;
  tick: number;
}

export interface EggState extends State {
  overtime: boolean;
  tuning: Tuning<Knob>;
  /** Deals the eggs, and nothing else. */
  world: Random;
  tick: number;
  /** How far the belts have moved in all. */
  travelPx: number;
  speedPxPerTick: number;
  /** Top first. */
  rows: Row[];
  lives: number;
  /** The most lives held so far, which is how many the display shows. */
  mostLives: number;
  /** Eggs handled rightly since the last mistake. */
  streak: number;
  slowTicksLeft: number;
  /** For each belt: its last exit, its last faulty exit, and the tick of its last key press. */
  exits: (Verdict | null)[];
  faults: (Verdict | null)[];
  struckAt: number[];
  cracked: number;
  mistakes: number;
  longestStreak: number;
}

/** Every row's place follows from one distance, so rows can never drift apart. */
export const rowTop = (state: EggState, row: Row): number => FIELD.height + row.index * ROW_PITCH - state.travelPx;

export const beltMiddle = (belt: number): number => 50 + belt * 100;

export const needsCracking = (kind: Kind): boolean => kind === 'bad' || kind === 'veryBad';

export const wantsTap = (kind: Kind): boolean => needsCracking(kind) || kind === 'life' || kind === 'slow';

export const isFault = (kind: Kind): boolean => kind === 'yolk' || needsCracking(kind);
