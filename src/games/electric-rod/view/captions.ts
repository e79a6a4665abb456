import { moments } from '../../captions';
import type { Captions } from '../../contract';
import { words as modes } from '../info.words';
import { type RodCue, HURRY_SECONDS } from '../rules';
import { type RodState, isGauntlet } from '../state';
import { words } from '../words';

/** One of the built-in courses, from 0. */
export const courseTitle = (index: number): string => Object.values(modes.courses)[index]?.title() ?? '';

export const captions: Captions<RodState> = {
  moment: moments<RodState, RodCue>({
    zap: ({ by }, state) =>
      (state.checkpoint || (!isGauntlet(state) && state.tuning.suddenDeath)
        ? words.moments.zap
        : words.moments.sentBack)({ by }),
    topUp: (_, state) => words.moments.topUp({ number: state.mazes }),
    goal: words.moments.goal,
    timeUp: words.moments.timeUp,
    hurry: ({ value }) => (value === HURRY_SECONDS ? words.moments.hurry() : undefined),
  }),
  stage: (index) => words.stage({ number: index + 1 }),
};
