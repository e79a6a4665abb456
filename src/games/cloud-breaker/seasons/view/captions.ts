import { lapOf, type Progress } from '../../../../sim/encore';
import { asksToFinish } from '../../../../sim/offers';
import { moments } from '../../../captions';
import type { Captions } from '../../../contract';
import { hasGiant, skyOf } from '../calendar';
import { type SeasonsState, type SeasonsCue } from '../state';
import { words } from '../words';

export function stageTitle(run: Progress, stage = run.stage): string {
  const name = words.stages[skyOf(run, stage).id].title();
  return lapOf(run, stage) > 0 ? words.skies.later({ name, year: lapOf(run, stage) + 1 }) : name;
}

export const captions: Captions<SeasonsState> = {
  moment: moments<SeasonsState, SeasonsCue>({
    giantDown: words.moments.giantDown,
    lost: words.moments.lost,
    sky: (_, state) => stageTitle(state),
    dusk: words.moments.dusk,
    cleared: words.moments.cleared,
  }),
  stage: (index, state) => stageTitle(state, index),
  question(state) {
    const { offers, stage } = state;
    if (asksToFinish(offers)) return words.asks.finish();
    const title = stageTitle(state, stage + 1);
    const grows = hasGiant(state) && offers.question?.choices.every(({ id }) => offers.held[id]);
    return grows ? words.asks.grow({ title }) : words.asks.plant({ title });
  },
};
