import { moments } from '../../captions';
import type { Captions } from '../../contract';
import type { FlappyCue } from '../rules';
import { type FlappyState, ROSETTES } from '../state';
import { words } from '../words';

export const captions: Captions<FlappyState> = {
  moment: moments<FlappyState, FlappyCue>({
    rosette: ({ value }) => words.rosette({ pipes: ROSETTES[value] ?? 0 }),
    crash: words.moments.crash,
  }),
  stage: (index) => words.stage({ number: index * 10 + 1 }),
};
