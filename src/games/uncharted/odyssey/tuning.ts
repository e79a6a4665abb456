import { ENCORE_KNOBS, ENCORE_SWITCHES, SWITCH } from '../../../sim/switches';
import { knobValue, type Tuning, type TuningSheet } from '../../../sim/tuning';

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

const laterKnobs = {
  deck: { ...SWITCH, whenAbsent: 0 },
  mending: { min: 0, max: 12, step: 1, whenAbsent: 0 },
  fame: { ...SWITCH, whenAbsent: 0 },
} as const;

export type Knob = keyof typeof knobs;

export const knob = (run: { tuning: Tuning }, id: keyof typeof laterKnobs): number =>
  knobValue({ knobs: laterKnobs }, run.tuning, id);

const second = { ...ENCORE_SWITCHES, deck: 1, fame: 1 };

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

export const tuning: TuningSheet = {
  knobs: { ...knobs, ...laterKnobs, ...ENCORE_KNOBS },
  revisions: [
    {
      from: '2027-02-01',
      gentle: { ...second, mending: 8, pace: 54, gapeTicks: 60, mouthPx: 90, reachPx: 90, health: 34 },
      easy: { ...second, mending: 1, hull: 9, gapeTicks: 40, mouthPx: 72, reachPx: 74, health: 65 },
      normal: { ...second, mending: 1, hull: 4, gapeTicks: 29, mouthPx: 60, reachPx: 70, health: 88, pace: 118 },
      hard: { ...second, pace: 126 },
    },
  ],
  dials: {
    fast: ['pace', 'gapeTicks'],
    small: ['mouthPx', 'reachPx'],
    tough: ['health'],
    strict: ['hull', 'mending', 'shotHeat'],
  },
  presets: {
    gentle: { ...normal, hull: 12, pace: 62, gapeTicks: 54, mouthPx: 84, reachPx: 84, health: 50, shotHeat: 13 },
    easy: { ...normal, hull: 8, pace: 84, gapeTicks: 34, mouthPx: 58, reachPx: 64, health: 80, shotHeat: 17 },
    normal,
    hard: { ...normal, hull: 4, pace: 112, gapeTicks: 18, mouthPx: 38, reachPx: 46, health: 115, shotHeat: 21 },
  },
};
