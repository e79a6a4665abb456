import { type Progress, stingOf } from '../../../../sim/encore';
import { moments, encoreCaptions } from '../../../captions';
import type { Captions } from '../../../contract';
import { commissionOf } from '../commissions';
import { type EurekaState, type EurekaCue } from '../state';
import { words } from '../words';

export const stageTitle = (run: Progress, stage?: number): string => words.stages[commissionOf(run, stage).id].title();

export const captions: Captions<EurekaState> = {
  moment: moments<EurekaState, EurekaCue>({
    jab: words.moments.jab,
    hit: ({ by }, state) => words.moments.hit({ by, hearts: Math.max(0, state.hearts - stingOf(state)) }),
    commission: (_, state) => stageTitle(state),
    framed: (_, state) => words.moments.framed({ number: state.paintings }),
    late: (_, state) => words.moments.late({ hearts: state.hearts - 1 }),
    painted: words.moments.painted,
  }),
  ...encoreCaptions(words.asks, stageTitle),
};
