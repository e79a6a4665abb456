import type { Tuning, TuningSheet } from '../../sim/tuning';
import { knobs, type Knob } from './knobs';
import { unreachable } from './reach';

const normal: Tuning<Knob> = {
  gap: 120,
  pipeSeconds: 1,
  speed: 4,
  jumpHeight: 56,
  gravity: 0.4,
  slide: 0,
  slideFrom: 11,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  dials: {
    fast: ['speed', 'pipeSeconds'],
    narrow: ['gap', 'slide'],
    heavy: ['gravity', 'jumpHeight'],
  },
  presets: {
    gentle: { ...normal, gap: 230, pipeSeconds: 2.8, speed: 2.6, jumpHeight: 36, gravity: 0.08 },
    easy: { ...normal, gap: 176, pipeSeconds: 2, jumpHeight: 40, gravity: 0.2 },
    normal,
    hard: { ...normal, gap: 106, pipeSeconds: 0.9, speed: 4.5, gravity: 0.55, slide: 40 },
  },
  revisions: [
    {
      from: '2027-02-01',
      gentle: { gap: 240, gravity: 0.05, jumpHeight: 34, pipeSeconds: 3 },
      easy: { gap: 210, gravity: 0.12, pipeSeconds: 2.2, speed: 3.6 },
    },
  ],
  refuse: unreachable,
};
