import type { Tuning, TuningSheet } from '../../sim/tuning';

/** Overtime's ramps run over this many eggs. Past it the share holds, and the speed goes on rising. */
export const OVERTIME_RAMP_EGGS = 600;

const classic = ['classic'];
const overtime = ['overtime'];

const knobs = {
  lives: { label: 'Lives', unit: '', min: 1, max: 9, step: 1 },
  startSpeed: { label: 'Starting speed', unit: 'px a tick', min: 0.8, max: 8, step: 0.05 },
  speedStep: { label: 'Speed added each stage', unit: 'px a tick', min: 0, max: 2, step: 0.05, modes: classic },
  stagePoints: { label: 'Length of a stage', unit: 'points', min: 10, max: 200, step: 1, modes: classic },
  lateSpeed: { label: 'Speed after 600 eggs', unit: 'px a tick', min: 1, max: 14, step: 0.05, modes: overtime },
  startShare: { label: 'Eggs to crack at first', unit: '%', min: 5, max: 85, step: 1, modes: overtime },
  lateShare: { label: 'Eggs to crack after 600', unit: '%', min: 5, max: 85, step: 1, modes: overtime },
  slowSeconds: { label: 'A slow-down lasts', unit: 's', min: 1, max: 15, step: 0.5, modes: overtime },
};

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
  says: {
    gentle: 'The belts crawl, and there are nine lives.',
    easy: 'Slower belts, and eight lives.',
    normal: 'The original’s speed, and six lives.',
    hard: 'Fast belts from the start, and four lives.',
  },
  dials: [
    { label: 'How fast', knobs: ['startSpeed'] },
    { label: 'How soon it speeds up', knobs: ['speedStep', 'stagePoints', 'lateSpeed'] },
    { label: 'How crowded', knobs: ['startShare', 'lateShare'] },
    { label: 'How strict', knobs: ['lives', 'slowSeconds'] },
  ],
  presets: {
    gentle: [
      {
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
    ],
    easy: [
      {
        ...normal,
        lives: 8,
        startSpeed: 1.6,
        speedStep: 0.5,
        stagePoints: 60,
        lateSpeed: 4.2,
        lateShare: 48,
        slowSeconds: 7,
      },
    ],
    normal: [normal],
    hard: [
      {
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
    ],
  },
  ramps: [
    { label: 'Belt speed', from: 'startSpeed', to: 'lateSpeed', over: 'egg', first: 0, last: OVERTIME_RAMP_EGGS },
    { label: 'Eggs to crack', from: 'startShare', to: 'lateShare', over: 'egg', first: 0, last: OVERTIME_RAMP_EGGS },
  ],
  refuse: ({ startSpeed, lateSpeed }, mode) =>
    mode === 'overtime' && lateSpeed < startSpeed
      ? 'The belts would slow to a stop: the later speed must be at least the starting speed.'
      : null,
};
