import { moments } from '../../captions';
import type { Captions } from '../../contract';
import { type GardenState, type GardenCue, plantsLeft } from '../state';
import { words } from '../words';

/** One of the campaign's, from 1. */
export const skyTitle = (sky: number): string | undefined => Object.values(words.skies)[sky - 1]?.();

export const captions: Captions<GardenState> = {
  moment: moments<GardenState, GardenCue>({
    wilted: (_, state) => words.moments.wilted({ plants: plantsLeft(state) }),
    revived: (_, state) => words.moments.revived({ plants: plantsLeft(state) }),
    cleared: words.moments.cleared,
    sky: (_, { sky }) => words.stage({ number: sky }),
    singed: words.moments.singed,
    wide: words.moments.wide,
    twin: words.moments.twin,
    sticky: words.moments.sticky,
  }),
  stage: (index) => words.stage({ number: index + 1 }),
};
