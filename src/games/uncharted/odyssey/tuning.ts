import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  hull: { label: 'Hull', unit: '', min: 2, max: 12, step: 1 },
  pace: { label: 'Monsters’ speed', unit: '%', min: 50, max: 140, step: 1 },
  gapeTicks: { label: 'A mouth stays open for', unit: 'ticks', min: 10, max: 60, step: 1 },
  mouthPx: { label: 'Size of a mouth', unit: 'px', min: 30, max: 90, step: 1 },
  reachPx: { label: 'Size of rocks and casks', unit: 'px', min: 36, max: 90, step: 1 },
  health: { label: 'Monsters’ health', unit: '%', min: 30, max: 160, step: 1 },
  shotHeat: { label: 'A shot heats the guns by', unit: '%', min: 10, max: 30, step: 1 },
  bounty: { label: 'Gold paid', unit: '%', min: 50, max: 300, step: 5 },
};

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
  says: {
    gentle: 'Sleepy monsters with huge mouths, and a hull of twelve.',
    easy: 'Slower monsters, cooler guns, and a hull of eight.',
    normal: 'A hull of five, and a mouth is open for a third of a second.',
    hard: 'Quick, tough monsters, and a hull of four.',
  },
  dials: [
    { label: 'How fast', knobs: ['pace', 'gapeTicks'] },
    { label: 'How small', knobs: ['mouthPx', 'reachPx'] },
    { label: 'How tough', knobs: ['health'] },
    { label: 'How strict', knobs: ['hull', 'shotHeat'] },
  ],
  presets: {
    gentle: [{ ...normal, hull: 12, pace: 62, gapeTicks: 54, mouthPx: 84, reachPx: 84, health: 50, shotHeat: 13 }],
    easy: [{ ...normal, hull: 8, pace: 84, gapeTicks: 34, mouthPx: 58, reachPx: 64, health: 80, shotHeat: 17 }],
    normal: [normal],
    hard: [{ ...normal, hull: 4, pace: 112, gapeTicks: 18, mouthPx: 38, reachPx: 46, health: 115, shotHeat: 21 }],
  },
};
