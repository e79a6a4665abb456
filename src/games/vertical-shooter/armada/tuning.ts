import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  shotSpeed: { label: 'Speed of their shots', unit: 'px a tick', min: 1.4, max: 6, step: 0.1 },
  fireRate: { label: 'How often they fire', unit: '%', min: 20, max: 220, step: 5 },
  hardening: { label: 'Each stage is harder by', unit: '%', min: 0, max: 30, step: 0.5 },
  squadTicks: { label: 'A formation comes at least every', unit: 'ticks', min: 80, max: 300, step: 5 },
  armour: { label: 'Their armour', unit: '%', min: 40, max: 180, step: 5 },
  hull: { label: 'Hits that your hull can take', unit: '', min: 1, max: 8, step: 1 },
  goldRing: { label: 'Kills drop gold within', unit: 'px', min: 70, max: 220, step: 5 },
};

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  shotSpeed: 3.3,
  fireRate: 70,
  hardening: 19,
  squadTicks: 150,
  armour: 100,
  hull: 4,
  goldRing: 115,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  says: {
    gentle: 'A few slow shots, and a hull that takes eight hits.',
    easy: 'Slower shots, fewer of them, and a stronger hull.',
    normal: 'Light fire that thickens with each sector.',
    hard: 'Fast, heavy fire, and a thin hull.',
  },
  dials: [
    { label: 'How fast their shots fly', knobs: ['shotSpeed'] },
    { label: 'How much they fire', knobs: ['fireRate', 'hardening'] },
    { label: 'How crowded', knobs: ['squadTicks', 'armour'] },
    { label: 'How strict', knobs: ['hull', 'goldRing'] },
  ],
  presets: {
    gentle: [{ shotSpeed: 1.9, fireRate: 35, hardening: 6, squadTicks: 240, armour: 60, hull: 8, goldRing: 150 }],
    easy: [{ shotSpeed: 2.6, fireRate: 55, hardening: 13, squadTicks: 185, armour: 85, hull: 5, goldRing: 130 }],
    normal: [normal],
    hard: [{ ...normal, shotSpeed: 3.9, fireRate: 105, hardening: 22, squadTicks: 130, armour: 110, hull: 3 }],
  },
};
