import { moments, asksToFinish, numbered } from '../../../captions';
import type { Captions } from '../../../contract';
import { commissionOf, isFinale } from '../commissions';
import { type EurekaState, type EurekaCue } from '../state';
import { words } from '../words';

export const stageTitle = (stage: number): string => words.stages[commissionOf(stage).id].title();

export const captions: Captions<EurekaState> = {
  moment: moments<EurekaState, EurekaCue>({
    jab: words.moments.jab,
    hit: ({ by }, state) =>
      words.moments.hit({ by, hearts: Math.max(0, state.hearts - (isFinale(state.stage) ? state.tuning.sting : 1)) }),
    commission: (_, { stage }) => stageTitle(stage),
    framed: (_, state) => words.moments.framed({ number: state.paintings }),
    late: (_, state) => words.moments.late({ hearts: state.hearts - 1 }),
    painted: words.moments.painted,
  }),
  stage: (index) => numbered(index, stageTitle(index)),
  question: (state) =>
    asksToFinish(state.offers) ? words.asks.finish() : words.asks.offer({ title: stageTitle(state.stage + 1) }),
};
