import { asksToFinish, pickInput } from '../sim/offers';
import type { State } from '../sim/rules';
import { copyRun, questionOf, stepRun, type Run } from '../sim/run';
import { TICKS_PER_SECOND } from '../sim/ticks';

/** An encore's win plays for this long with nothing over it. */
export const FINALE_TICKS = 3 * TICKS_PER_SECOND;

export const isTriumph = ({ offers, outcome }: State): boolean => outcome === 'won' && offers !== undefined;

/** How long this state's ending plays before the result appears. */
export const endingTicksOf = (game: { endingTicks: number }, state: State): number =>
  isTriumph(state) ? FINALE_TICKS : game.endingTicks;

/** The run as it would be once the first of its waiting choices was picked. The run itself still waits. */
export function afterFirstChoice(run: Run): Run {
  const copy = copyRun(run);
  stepRun(copy, pickInput(0));
  return copy;
}

/** Where a run waits to be asked whether to finish: a copy that has finished, whose ending can be shown first. */
export const finaleOf = (run: Run): Run | null =>
  run.state.offers && questionOf(run.state) && asksToFinish(run.state.offers) ? afterFirstChoice(run) : null;
