import { moments } from '../../captions';
import type { Captions } from '../../contract';
import { type EggCue, stage } from '../rules';
import type { EggState } from '../state';
import { words } from '../words';

export const captions: Captions<EggState> = {
  moment: moments<EggState, EggCue>({
    life: words.moments.life,
    slow: words.moments.slow,
    fault: ({ value }, state) => words.moments.fault({ value, lives: state.lives }),
    faster: (_, state) => words.stage({ number: stage(state) + 1 }),
    multiplier: words.moments.multiplier,
  }),
  stage: (index) => words.stage({ number: index + 1 }),
};
