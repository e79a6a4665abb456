import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  tempo: { label: 'Tempo of the first shift', unit: 'beats a minute', min: 70, max: 150, step: 1 },
  quickening: { label: 'Each shift is faster by', unit: 'beats a minute', min: 0, max: 8, step: 0.5 },
  crowd: { label: 'Eggs between the beats', unit: '%', min: 0, max: 100, step: 5 },
  decoys: { label: 'Blue eggs beside the others', unit: '%', min: 0, max: 80, step: 5 },
  perfect: { label: 'Perfect, either side of the beat', unit: 'ticks', min: 2, max: 9, step: 1 },
  coldGrace: { label: 'From line to shutter, with no fever', unit: 'ticks', min: 8, max: 40, step: 1 },
  hotGrace: { label: 'From line to shutter, at top fever', unit: 'ticks', min: 2, max: 36, step: 1 },
  lives: { label: 'Lives', unit: '', min: 1, max: 9, step: 1 },
  mending: { label: 'Lives won back after each shift', unit: '', min: 0, max: 9, step: 1 },
};

export type Knob = keyof typeof knobs;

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

export const tuning: TuningSheet<Knob> = {
  knobs,
  presets: {
    gentle: [
      {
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
    ],
    easy: [
      {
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
    ],
    normal: [normal],
    hard: [{ ...normal, tempo: 126, quickening: 4, decoys: 50, perfect: 3, coldGrace: 16, hotGrace: 3, lives: 3 }],
  },
  says: {
    gentle: 'A slow tune, eggs only on the beat, and nine lives in every shift.',
    easy: 'A slower tune, fewer eggs, and a life back after each shift.',
    normal: 'Nine shifts, each a little faster than the last.',
    hard: 'A fast tune, a thin line, and a shutter close behind it.',
  },
  dials: [
    { label: 'How fast', knobs: ['tempo', 'quickening'] },
    { label: 'How crowded', knobs: ['crowd', 'decoys'] },
    { label: 'How exact', knobs: ['perfect', 'coldGrace', 'hotGrace'] },
    { label: 'How forgiving', knobs: ['lives', 'mending'] },
  ],
  refuse({ perfect, coldGrace, hotGrace }) {
    if (hotGrace > coldGrace) return 'Fever must bring the shutter nearer the line, not take it further away.';
    return hotGrace < perfect ? 'The shutter would take eggs that are still on the line: move it back.' : null;
  },
};
