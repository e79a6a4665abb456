import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  hull: { min: 2, max: 12, step: 1 },
  pace: { unit: 'percent', min: 50, max: 140, step: 1 },
  gapeTicks: { unit: 'ticks', min: 10, max: 60, step: 1 },
  mouthPx: { unit: 'px', min: 30, max: 90, step: 1 },
  reachPx: { unit: 'px', min: 36, max: 90, step: 1 },
  health: { unit: 'percent', min: 30, max: 160, step: 1 },
  shotHeat: { unit: 'percent', min: 10, max: 30, step: 1 },
  bounty: { unit: 'percent', min: 50, max: 300, step: 5 },
} as const;

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  hull: 5,
  pace: 100,
  gapeTicks: 22,
  mouthPx: 44,
  reachPx: 52,
  health: 100,
  shotHeat: 20,
  bounty: 100,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  dials: {
    fast: ['pace', 'gapeTicks'],
    small: ['mouthPx', 'reachPx'],
    tough: ['health'],
    strict: ['hull', 'shotHeat'],
  },
  presets: {
    gentle: { ...normal, hull: 12, pace: 62, gapeTicks: 54, mouthPx: 84, reachPx: 84, health: 50, shotHeat: 13 },
    easy: { ...normal, hull: 8, pace: 84, gapeTicks: 34, mouthPx: 58, reachPx: 64, health: 80, shotHeat: 17 },
    normal,
    hard: { ...normal, hull: 4, pace: 112, gapeTicks: 18, mouthPx: 38, reachPx: 46, health: 115, shotHeat: 21 },
  },
};
