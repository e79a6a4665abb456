import type { Tuning, TuningSheet } from '../../sim/tuning';

const knobs = {
  startBad: { unit: 'percentPerTick', min: 0.5, max: 30, step: 0.1 },
  lateBad: { unit: 'percentPerTick', min: 1, max: 30, step: 0.1 },
  startGood: { unit: 'percentPerTick', min: 0.2, max: 8, step: 0.1 },
  lateGood: { unit: 'percentPerTick', min: 0.2, max: 8, step: 0.1 },
  startSpeed: { unit: 'pxPerTick', min: 2, max: 12, step: 0.1 },
  lateSpeed: { unit: 'pxPerTick', min: 2, max: 25, step: 0.1 },
  stormSeconds: { unit: 'seconds', min: 3, max: 40, step: 1, modes: ['classic'] },
  endlessStormSeconds: { unit: 'seconds', min: 3, max: 40, step: 1, modes: ['endless'] },
  penalty: { unit: 'points', min: 10, max: 60, step: 10 },
  ruin: { unit: 'points', min: 10, max: 120, step: 10 },
} as const;

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  startBad: 14.5,
  lateBad: 20,
  startGood: 2,
  lateGood: 0.5,
  startSpeed: 2.9,
  lateSpeed: 18.5,
  stormSeconds: 10,
  endlessStormSeconds: 20,
  penalty: 30,
  ruin: 60,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  dials: {
    fast: ['startSpeed', 'lateSpeed', 'stormSeconds', 'endlessStormSeconds'],
    crowded: ['startBad', 'lateBad', 'startGood', 'lateGood'],
    strict: ['penalty', 'ruin'],
  },
  presets: {
    gentle: {
      ...normal,
      startBad: 0.8,
      lateBad: 2.5,
      startGood: 2.5,
      lateGood: 1.6,
      startSpeed: 2,
      lateSpeed: 6,
      stormSeconds: 20,
      endlessStormSeconds: 30,
      penalty: 10,
      ruin: 80,
    },
    easy: { ...normal, startBad: 2.5, lateBad: 8, lateGood: 1, startSpeed: 2.6, lateSpeed: 13 },
    normal,
    hard: {
      ...normal,
      startBad: 19,
      lateBad: 26,
      startGood: 1.7,
      startSpeed: 4.2,
      lateSpeed: 21,
      endlessStormSeconds: 15,
    },
  },
};
