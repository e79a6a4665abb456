import type { Json } from './hash';
import type { Input } from './input';
import type { Offer, Offers } from './offers';
import type { Tuning } from './tuning';

/** Everything that a run starts from. */
export interface Setup<K extends string = string> {
  mode: string;
  seed: string;
  tuning: Tuning<K>;
  /** A player-made level, in the game's own format. */
  level?: Json;
}

/** What every game's state has. The rest is the game's own, and all of it is plain JSON data. */
export interface State {
  /** A whole number. */
  score: number;
  /** Null while playing. Once set, neither it nor the score changes, though ticks go on for the ending. */
  outcome: 'won' | 'lost' | null;
  /** Only in a mode with choices. */
  offers?: Offers;
}

/** A one-way word from the rules to sound, particles and announcements. */
export interface Cue<T extends string = string> {
  type: T;
  /** Where in the field it happened. */
  x: number;
  y: number;
  value?: number;
  /** The id of what caused it. */
  by?: string;
}

export type Emit<T extends string = string> = (cue: Cue<T>) => void;

export const ignoreCues: Emit = () => {};

export type Stats = Readonly<Record<string, number>>;

export interface Rules<S extends State = State> {
  start(setup: Setup): S;
  step(state: S, input: Input, emit: Emit): void;
  stats(state: S): Stats;
  /** Counts the parts of the run, from 0. Practice can begin at one, and its art is painted ahead. */
  stage(state: S): number;
  /** All that a mode with choices can offer. */
  offers?: readonly Offer[];
  /** Takes the place of `step` in the tick that answers a question. An offer that lasts is already held by then. */
  picked?(state: S, id: string, emit: Emit): void;
}

export const OUTCOMES = ['won', 'lost', 'quit'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Result {
  outcome: Outcome;
  score: number;
  /** From leaving `ready` to the outcome. */
  ticks: number;
  stats: Stats;
}
