import { lapOf, type EncoreState, type Progress } from '../sim/encore';
import { asksToFinish } from '../sim/offers';
import type { Cue, State } from '../sim/rules';
import type { Wording } from '../words/language';
import type { Captions } from './contract';
import { words } from './words';

type Moment<S> = (cue: Required<Cue>, state: S) => string | undefined;

/** Key moments by their cues' types. A message that takes only a cue's `value` or `by` can stand here as it is. */
export function moments<S extends State, T extends string>(
  table: Partial<Record<T, Moment<S>>>,
): Captions<S>['moment'] {
  return (cue, state) => table[cue.type as T]?.({ value: 0, by: '', ...cue }, state);
}

/** Such as "3/8": this stage, out of all up to the next finale. With `stages`, so many count as one. */
export const stageCount = (run: Progress, stages = 1): string =>
  `${Math.floor(run.stage / stages) + 1}/${((lapOf(run) + 1) * run.plan.length) / stages}`;

/** An encore's numbered stages, and the questions between them. */
export const encoreCaptions = (
  asks: { finish: Wording; offer(values: { title: string }): string },
  titleOf: (run: Progress, stage: number) => string,
): Omit<Captions<EncoreState>, 'moment'> => ({
  stage: (index, state) => words.numbered({ number: index + 1, title: titleOf(state, index) }),
  question: (state) =>
    asksToFinish(state.offers) ? asks.finish() : asks.offer({ title: titleOf(state, state.stage + 1) }),
});
