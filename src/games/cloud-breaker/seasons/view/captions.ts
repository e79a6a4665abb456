import { moments, asksToFinish } from '../../../captions';
import type { Captions } from '../../../contract';
import { hasGiant, seasonOf, SKIES_A_SEASON, yearOf } from '../calendar';
import { type SeasonsState, type SeasonsCue } from '../state';
import { words } from '../words';

export function stageTitle(stage: number): string {
  const { id, giant } = seasonOf(stage);
  const name = hasGiant(stage)
    ? words.setPieces[giant.id].title()
    : (stage % SKIES_A_SEASON ? words.skies.late : words.skies.early)({ season: words.stages[id].title() });
  return yearOf(stage) > 0 ? words.skies.later({ name, year: yearOf(stage) + 1 }) : name;
}

export const captions: Captions<SeasonsState> = {
  moment: moments<SeasonsState, SeasonsCue>({
    giantDown: words.moments.giantDown,
    lost: words.moments.lost,
    sky: (_, { stage }) => stageTitle(stage),
    dusk: words.moments.dusk,
    cleared: words.moments.cleared,
  }),
  stage: stageTitle,
  question({ offers, stage }) {
    if (asksToFinish(offers)) return words.asks.finish();
    const title = stageTitle(stage + 1);
    const grows = hasGiant(stage) && offers.question?.choices.every(({ id }) => offers.held[id]);
    return grows ? words.asks.grow({ title }) : words.asks.plant({ title });
  },
};
