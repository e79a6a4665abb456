import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  speed: { unit: 'percent', min: 40, max: 160, step: 5 },
  crowd: { unit: 'percent', min: 20, max: 180, step: 5 },
  hardening: { unit: 'percent', min: 0, max: 14, step: 0.5 },
  quota: { unit: 'bulbs', min: 3, max: 16, step: 1 },
  passes: { min: 3, max: 12, step: 1 },
  hearts: { min: 1, max: 9, step: 1 },
  sting: { unit: 'hearts', min: 1, max: 3, step: 1 },
  rest: { min: 0, max: 3, step: 1 },
} as const;

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  speed: 100,
  crowd: 100,
  hardening: 7,
  quota: 10,
  passes: 6,
  hearts: 4,
  sting: 2,
  rest: 0,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  presets: {
    gentle: { speed: 55, crowd: 35, hardening: 2, quota: 5, passes: 3, hearts: 8, sting: 1, rest: 3 },
    easy: { speed: 75, crowd: 60, hardening: 4, quota: 8, passes: 4, hearts: 5, sting: 1, rest: 2 },
    normal,
    hard: { ...normal, speed: 115, crowd: 120, quota: 12, passes: 7, hearts: 3 },
  },
  dials: {
    fast: ['speed', 'hardening'],
    crowded: ['crowd'],
    demanding: ['quota', 'passes'],
    forgiving: ['hearts', 'sting', 'rest'],
  },
};
