import { FINISH, type Offers } from '../sim/offers';
import type { Cue, State } from '../sim/rules';
import type { Captions } from './contract';
import { words } from './words';

type Moment<S> = (cue: Required<Cue>, state: S) => string | undefined;

/** Key moments by their cues' types. A message that takes only a cue's `value` or `by` can stand here as it is. */
export function moments<S extends State, T extends string>(
  table: Partial<Record<T, Moment<S>>>,
): Captions<S>['moment'] {
  return (cue, state) => table[cue.type as T]?.({ value: 0, by: '', ...cue }, state);
}

export const numbered = (index: number, title: string): string => words.numbered({ number: index + 1, title });

export const asksToFinish = ({ question }: Offers): boolean => question?.choices[0]?.id === FINISH.id;
