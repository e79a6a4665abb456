import { moments } from '../../captions';
import type { Captions } from '../../contract';
import type { FlappyCue } from '../rules';
import { type FlappyState, MEDALS } from '../state';
import { words } from '../words';

export const medalName = (rank: number): string => words.medals[MEDALS[rank]?.id ?? 'bronze']();

export const captions: Captions<FlappyState> = {
  moment: moments<FlappyState, FlappyCue>({
    medal: ({ value }) => words.medal({ name: medalName(value) }),
    crash: words.moments.crash,
  }),
  stage: (index) => words.stage({ number: index * 10 + 1 }),
};
