import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  ladybirds: { label: 'Ladybirds', unit: '', min: 1, max: 8, step: 1 },
  leafWidth: { label: 'Width of the leaf', unit: 'px', min: 60, max: 240, step: 2 },
  flickTicks: { label: 'A flick lasts', unit: 'ticks', min: 5, max: 24, step: 1 },
  ballSpeed: { label: 'Speed of the first serve', unit: 'px a tick', min: 4, max: 10, step: 0.1 },
  quickening: { label: 'Each sky is faster by', unit: '%', min: 0, max: 8, step: 0.5 },
  rainSpeed: { label: 'Speed of rain', unit: 'px a tick', min: 2, max: 7, step: 0.1 },
  giantHits: { label: 'Hits to beat the first giant', unit: '', min: 6, max: 40, step: 1 },
  warningTicks: { label: 'Warning of lightning', unit: 'ticks', min: 40, max: 180, step: 5 },
  gale: { label: 'Wind outside autumn', unit: '%', min: 0, max: 100, step: 10 },
  showers: { label: 'Extra drops from every cloud', unit: '', min: 0, max: 2, step: 1 },
};

export type Knob = keyof typeof knobs;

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

export const tuning: TuningSheet<Knob> = {
  knobs,
  says: {
    gentle: 'A huge leaf, a slow ladybird and sleepy giants.',
    easy: 'A wider leaf, a slower ladybird and more time to flick.',
    normal: 'A brisk year, with three ladybirds.',
    hard: 'A narrow leaf, a fast ladybird and tough giants.',
  },
  dials: [
    { label: 'How fast', knobs: ['ballSpeed', 'quickening', 'rainSpeed'] },
    { label: 'How small a leaf', knobs: ['leafWidth'] },
    { label: 'How stormy', knobs: ['giantHits', 'warningTicks'] },
    { label: 'How strict', knobs: ['ladybirds', 'flickTicks'] },
  ],
  presets: {
    gentle: [
      {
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
    ],
    easy: [
      {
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
    ],
    normal: [normal],
    hard: [
      {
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
    ],
  },
};
