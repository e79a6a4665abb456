import { moments } from '../../captions';
import type { Captions } from '../../contract';
import { type AhaCue } from '../rules';
import { type AhaState, ruinAt } from '../state';
import { words } from '../words';

export const captions: Captions<AhaState> = {
  moment: moments<AhaState, AhaCue>({
    framed: words.moments.framed,
    bad: (_, state) => words.moments.bad({ left: Math.max(0, state.balance - ruinAt(state)) }),
    storm: words.moments.storm,
  }),
  stage: (index) => words.stage({ number: index + 1 }),
};
