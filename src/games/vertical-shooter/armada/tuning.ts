import { ENCORE_KNOBS, ENCORE_SWITCHES, SWITCH } from '../../../sim/switches';
import { knobValue, type Tuning, type TuningSheet } from '../../../sim/tuning';

const knobs = {
  shotSpeed: { unit: 'pxPerTick', min: 1.4, max: 6, step: 0.1 },
  fireRate: { unit: 'percent', min: 20, max: 220, step: 5 },
  hardening: { unit: 'percent', min: 0, max: 30, step: 0.5 },
  squadTicks: { unit: 'ticks', min: 80, max: 300, step: 5 },
  armour: { unit: 'percent', min: 40, max: 180, step: 5 },
  hull: { min: 1, max: 8, step: 1 },
  goldRing: { unit: 'px', min: 70, max: 220, step: 5 },
} as const;

const laterKnobs = {
  sting: { min: 1, max: 3, step: 1, whenAbsent: 1 },
  bossTricks: { ...SWITCH, whenAbsent: 0 },
  topMultiplier: { min: 2, max: 20, step: 1, whenAbsent: 20 },
  mend: { min: 0, max: 8, step: 1, whenAbsent: 0 },
  pay: { unit: 'percent', min: 10, max: 100, step: 10, whenAbsent: 100 },
} as const;

export type Knob = keyof typeof knobs;

export const knob = (run: { tuning: Tuning }, id: keyof typeof laterKnobs): number =>
  knobValue({ knobs: laterKnobs }, run.tuning, id);

const second = { ...ENCORE_SWITCHES, bossTricks: 1, topMultiplier: 8, pay: 10 };

const normal: Tuning<Knob> = {
  shotSpeed: 3.3,
  fireRate: 70,
  hardening: 19,
  squadTicks: 150,
  armour: 100,
  hull: 4,
  goldRing: 115,
};

export const tuning: TuningSheet = {
  knobs: { ...knobs, ...laterKnobs, ...ENCORE_KNOBS },
  dials: {
    fastTheirShots: ['shotSpeed'],
    muchTheyFire: ['fireRate', 'hardening'],
    crowded: ['squadTicks', 'armour'],
    strict: ['hull', 'sting', 'mend', 'goldRing'],
  },
  presets: {
    gentle: { shotSpeed: 1.9, fireRate: 35, hardening: 6, squadTicks: 240, armour: 60, hull: 8, goldRing: 150 },
    easy: { shotSpeed: 2.6, fireRate: 55, hardening: 13, squadTicks: 185, armour: 85, hull: 5, goldRing: 130 },
    normal,
    hard: { ...normal, shotSpeed: 3.9, fireRate: 105, hardening: 22, squadTicks: 130, armour: 110, hull: 3 },
  },
  revisions: [
    {
      from: '2027-02-01',
      gentle: { ...second, shotSpeed: 2, fireRate: 20, hardening: 4, armour: 45, goldRing: 200, mend: 5 },
      easy: { ...second, shotSpeed: 3, fireRate: 25, hardening: 20, armour: 65, hull: 7, goldRing: 170, mend: 2 },
      normal: {
        ...second,
        shotSpeed: 4.3,
        fireRate: 35,
        hardening: 30,
        armour: 80,
        hull: 6,
        goldRing: 120,
        mend: 2,
        sting: 3,
      },
      hard: { ...second, shotSpeed: 4.8, fireRate: 70, hardening: 30, hull: 4, goldRing: 110, mend: 1, sting: 3 },
      twists: {
        slowStorm: { fireRate: 70, shotSpeed: 1.8 },
        paperFleet: { armour: 50, squadTicks: 80, hull: 2, sting: 1 },
      },
    },
  ],
};
