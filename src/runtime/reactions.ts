import type { Point } from '../sim/maths';
import type { Cue, State } from '../sim/rules';
import type { Burst } from './particles';
import type { Font } from './text';
import type { Blow } from './weight';

/** A few words or points that float up from where they were won. */
export interface Float extends Partial<Point> {
  text: string;
  style: { font: string; fill: string; stroke: string };
}

/** What is seen and heard of a cue. Bursts and floats start at the cue's place, unless they give an `x` or a `y`. */
export interface Reaction {
  bursts?: readonly (Burst & Partial<Point>)[];
  float?: Float;
  sound?: string;
  /** Multiplies the sound's frequency. */
  pitch?: number;
  /** Also vibrates a phone, if the player has asked for that. */
  shakePx?: number;
  /** Sets `view.flash` and, given a tint, colours the field's edges. At most three a second get through. */
  flash?: { ticks: number; tint?: string };
  blow?: Blow;
  /** What the camera pushes towards, where the cue's place would push the player out of sight. */
  focus?: Partial<Point>;
  /** It happens only while the player has this one of the game's own switches on. */
  option?: string;
}

type Answer = Reaction | readonly Reaction[];
// As a method, it lets the table of one game stand for that of any.
type Answering<S> = { answer(cue: Required<Cue>, state: S): Answer }['answer'];

/**
 * A game's reactions, by the type of cue. One that is a function only reads what it is given. No rules give
 * `firework`: it comes again and again while an encore's win plays.
 */
export type Reactions<T extends string = string, S extends State = State> = Partial<
  Record<T | 'firework', Answer | Answering<S>>
>;

export function reactionsTo(table: Reactions, cue: Cue, state: State): readonly Reaction[] {
  const entry = table[cue.type] ?? [];
  return [typeof entry === 'function' ? entry({ value: 0, by: '', ...cue }, state) : entry].flat();
}

/** Makes floats that share a typeface and an outline's colour. */
export function floatsIn(font: Font, stroke: string) {
  return (text: string, sizePx: number, fill: string, place?: Partial<Point>): Float => ({
    ...place,
    text,
    style: { font: font(sizePx), fill, stroke },
  });
}

/** The same burst at several places in a row, each so far to the right of `x`. */
export const abreast = (burst: Burst & Partial<Point>, x: number, offsetsPx: readonly number[]) =>
  offsetsPx.map((px) => ({ ...burst, x: x + px }));

export const offset = ({ x, y }: Point, rightPx: number, downPx: number): Point => ({ x: x + rightPx, y: y + downPx });
