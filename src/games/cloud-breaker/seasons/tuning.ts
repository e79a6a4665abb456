import { ENCORE_KNOBS, ENCORE_SWITCHES, SWITCH } from '../../../sim/switches';
import { knobValue, type Tuning, type TuningSheet } from '../../../sim/tuning';

const knobs = {
  ladybirds: { min: 1, max: 8, step: 1 },
  leafWidth: { unit: 'px', min: 60, max: 240, step: 2 },
  flickTicks: { unit: 'ticks', min: 5, max: 24, step: 1 },
  ballSpeed: { unit: 'pxPerTick', min: 4, max: 10, step: 0.1 },
  quickening: { unit: 'percent', min: 0, max: 8, step: 0.5 },
  rainSpeed: { unit: 'pxPerTick', min: 2, max: 7, step: 0.1 },
  giantHits: { min: 6, max: 40, step: 1 },
  warningTicks: { unit: 'ticks', min: 40, max: 180, step: 5 },
  gale: { unit: 'percent', min: 0, max: 100, step: 10 },
  showers: { min: 0, max: 2, step: 1 },
} as const;

const laterKnobs = {
  sting: { min: 1, max: 4, step: 1, whenAbsent: 1 },
  wild: { ...SWITCH, whenAbsent: 0 },
  mostFlowers: { min: 4, max: 15, step: 1, whenAbsent: 15 },
  mostHeat: { min: 2, max: 14, step: 1, whenAbsent: 14 },
  pay: { unit: 'percent', min: 10, max: 100, step: 10, whenAbsent: 100 },
} as const;

export type Knob = keyof typeof knobs;

export const knob = (run: { tuning: Tuning }, id: keyof typeof laterKnobs): number =>
  knobValue({ knobs: laterKnobs }, run.tuning, id);

const second = { ...ENCORE_SWITCHES, wild: 1, mostFlowers: 9, mostHeat: 8, pay: 30 };

const normal: Tuning<Knob> = {
  ladybirds: 3,
  leafWidth: 128,
  flickTicks: 11,
  ballSpeed: 6.5,
  quickening: 4.5,
  rainSpeed: 3.6,
  giantHits: 22,
  warningTicks: 70,
  gale: 0,
  showers: 0,
};

export const tuning: TuningSheet = {
  knobs: { ...knobs, ...laterKnobs, ...ENCORE_KNOBS },
  revisions: [
    {
      from: '2027-02-01',
      gentle: { ...second, ladybirds: 8, leafWidth: 240, ballSpeed: 4, quickening: 0.5, giantHits: 8 },
      easy: { ...second, ladybirds: 8, leafWidth: 210, quickening: 4 },
      normal: { ...second, ladybirds: 8, sting: 4, leafWidth: 190, ballSpeed: 5.9, quickening: 8, giantHits: 23 },
      hard: { ...second, ladybirds: 5, sting: 4, leafWidth: 140, quickening: 7.5 },
      twists: { wuthering: { gale: 100, leafWidth: 210 } },
    },
  ],
  dials: {
    fast: ['ballSpeed', 'quickening', 'rainSpeed'],
    smallLeaf: ['leafWidth'],
    stormy: ['giantHits', 'warningTicks'],
    strict: ['ladybirds', 'sting', 'flickTicks'],
  },
  presets: {
    gentle: {
      ...normal,
      ladybirds: 7,
      leafWidth: 230,
      flickTicks: 20,
      ballSpeed: 4.4,
      quickening: 1.5,
      rainSpeed: 2.6,
      giantHits: 10,
      warningTicks: 150,
    },
    easy: {
      ...normal,
      ladybirds: 5,
      leafWidth: 170,
      flickTicks: 15,
      ballSpeed: 5.4,
      quickening: 2.5,
      rainSpeed: 3.1,
      giantHits: 14,
      warningTicks: 100,
    },
    normal,
    hard: {
      ...normal,
      ladybirds: 2,
      leafWidth: 104,
      flickTicks: 8,
      ballSpeed: 7.5,
      quickening: 5.5,
      rainSpeed: 4.2,
      giantHits: 28,
      warningTicks: 55,
    },
  },
};
