import type { Tuning, TuningSheet } from '../../sim/tuning';

/** Overtime's ramps run over this many eggs. Past it the share holds, and the speed goes on rising. */
export const OVERTIME_RAMP_EGGS = 600;

const classic = ['classic'];
const overtime = ['overtime'];

const knobs = {
  lives: { min: 1, max: 9, step: 1 },
  startSpeed: { unit: 'pxPerTick', min: 0.8, max: 8, step: 0.05 },
  speedStep: { unit: 'pxPerTick', min: 0, max: 2, step: 0.05, modes: classic },
  stagePoints: { unit: 'points', min: 10, max: 200, step: 1, modes: classic },
  lateSpeed: { unit: 'pxPerTick', min: 1, max: 14, step: 0.05, modes: overtime },
  startShare: { unit: 'percent', min: 5, max: 85, step: 1, modes: overtime },
  lateShare: { unit: 'percent', min: 5, max: 85, step: 1, modes: overtime },
  slowSeconds: { unit: 'seconds', min: 1, max: 15, step: 0.5, modes: overtime },
} as const;

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  lives: 6,
  startSpeed: 2,
  speedStep: 0.75,
  stagePoints: 50,
  lateSpeed: 5.5,
  startShare: 24,
  lateShare: 55,
  slowSeconds: 5,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  dials: {
    fast: ['startSpeed'],
    soonSpeedsUp: ['speedStep', 'stagePoints', 'lateSpeed'],
    crowded: ['startShare', 'lateShare'],
    strict: ['lives', 'slowSeconds'],
  },
  presets: {
    gentle: {
      ...normal,
      lives: 9,
      startSpeed: 0.9,
      speedStep: 0.2,
      stagePoints: 60,
      lateSpeed: 3,
      startShare: 20,
      lateShare: 40,
      slowSeconds: 10,
    },
    easy: {
      ...normal,
      lives: 8,
      startSpeed: 1.6,
      speedStep: 0.5,
      stagePoints: 60,
      lateSpeed: 4.2,
      lateShare: 48,
      slowSeconds: 7,
    },
    normal,
    hard: {
      ...normal,
      lives: 4,
      startSpeed: 2.75,
      speedStep: 0.9,
      stagePoints: 40,
      lateSpeed: 7,
      startShare: 30,
      lateShare: 62,
      slowSeconds: 4,
    },
  },
  ramps: [
    { from: 'startSpeed', to: 'lateSpeed', first: 0, last: OVERTIME_RAMP_EGGS },
    { from: 'startShare', to: 'lateShare', first: 0, last: OVERTIME_RAMP_EGGS },
  ],
  refuse: ({ startSpeed, lateSpeed }, mode) =>
    mode === 'overtime' && lateSpeed < startSpeed ? { id: 'slowing' } : null,
};
