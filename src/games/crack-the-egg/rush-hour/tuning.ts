import { ENCORE_KNOBS, ENCORE_SWITCHES, SWITCH } from '../../../sim/switches';
import { knobValue, type Tuning, type TuningSheet } from '../../../sim/tuning';

const knobs = {
  tempo: { unit: 'beatsPerMinute', min: 70, max: 150, step: 1 },
  quickening: { unit: 'beatsPerMinute', min: 0, max: 8, step: 0.5 },
  crowd: { unit: 'percent', min: 0, max: 100, step: 5 },
  decoys: { unit: 'percent', min: 0, max: 80, step: 5 },
  perfect: { unit: 'ticks', min: 2, max: 9, step: 1 },
  coldGrace: { unit: 'ticks', min: 8, max: 40, step: 1 },
  hotGrace: { unit: 'ticks', min: 2, max: 36, step: 1 },
  lives: { min: 1, max: 9, step: 1 },
  mending: { min: 0, max: 9, step: 1 },
} as const;

const laterKnobs = {
  feverBreaks: { ...SWITCH, whenAbsent: 0 },
  firstTop: { min: 2, max: 8, step: 1, whenAbsent: 6 },
  topRise: { min: 0, max: 1, step: 0.25, whenAbsent: 0 },
  lastOrder: { unit: 'percent', min: 0, max: 95, step: 5, whenAbsent: 0 },
} as const;

export type Knob = keyof typeof knobs;

export const knob = (run: { tuning: Tuning }, id: keyof typeof laterKnobs): number =>
  knobValue({ knobs: laterKnobs }, run.tuning, id);

const second = { ...ENCORE_SWITCHES, feverBreaks: 1, firstTop: 3, topRise: 0.5 };

const normal: Tuning<Knob> = {
  tempo: 112,
  quickening: 3,
  crowd: 100,
  decoys: 30,
  perfect: 4,
  coldGrace: 24,
  hotGrace: 4,
  lives: 4,
  mending: 0,
};

export const tuning: TuningSheet = {
  knobs: { ...knobs, ...laterKnobs, ...ENCORE_KNOBS },
  presets: {
    gentle: {
      tempo: 80,
      quickening: 0.5,
      crowd: 0,
      decoys: 10,
      perfect: 8,
      coldGrace: 38,
      hotGrace: 32,
      lives: 9,
      mending: 9,
    },
    easy: {
      tempo: 98,
      quickening: 2,
      crowd: 50,
      decoys: 20,
      perfect: 6,
      coldGrace: 30,
      hotGrace: 12,
      lives: 6,
      mending: 1,
    },
    normal,
    hard: { ...normal, tempo: 126, quickening: 4, decoys: 50, perfect: 3, coldGrace: 16, hotGrace: 3, lives: 3 },
  },
  revisions: [
    {
      from: '2027-02-01',
      gentle: { ...second },
      easy: { ...second, lastOrder: 40 },
      normal: {
        ...second,
        tempo: 102,
        quickening: 5,
        decoys: 40,
        perfect: 5,
        hotGrace: 6,
        lives: 5,
        mending: 1,
        lastOrder: 80,
      },
      hard: { ...second, tempo: 130, quickening: 8, coldGrace: 8, lives: 2, lastOrder: 80 },
    },
  ],
  dials: {
    fast: ['tempo', 'quickening'],
    crowded: ['crowd', 'decoys'],
    exact: ['perfect', 'coldGrace', 'hotGrace', 'lastOrder'],
    forgiving: ['lives', 'mending'],
  },
  refuse({ perfect, coldGrace, hotGrace }: Tuning<Knob>) {
    if (hotGrace > coldGrace) return { id: 'coldFever' };
    return hotGrace < perfect ? { id: 'lowShutter' } : null;
  },
};
