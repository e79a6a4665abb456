import type { Tuning, TuningSheet } from '../../sim/tuning';
import { unreachable } from './reach';

const knobs = {
  gap: { unit: 'px', min: 80, max: 240, step: 1 },
  pipeSeconds: { unit: 'seconds', min: 0.7, max: 3, step: 0.05 },
  speed: { unit: 'pxPerTick', min: 2, max: 8, step: 0.1 },
  jumpHeight: { unit: 'px', min: 30, max: 100, step: 1 },
  gravity: { unit: 'pxPerTickSquared', min: 0.05, max: 0.8, step: 0.01 },
  slide: { unit: 'px', min: 0, max: 100, step: 1 },
  slideFrom: { min: 1, max: 50, step: 1 },
} as const;

export type Knob = keyof typeof knobs;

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
    gentle: [{ ...normal, gap: 230, pipeSeconds: 2.8, speed: 2.6, jumpHeight: 36, gravity: 0.08 }],
    easy: [{ ...normal, gap: 176, pipeSeconds: 2, jumpHeight: 40, gravity: 0.2 }],
    normal: [normal],
    hard: [{ ...normal, gap: 106, pipeSeconds: 0.9, speed: 4.5, gravity: 0.55, slide: 40 }],
  },
  refuse: unreachable,
};
