import type { Tuning, TuningSheet } from '../../sim/tuning';

const knobs = {
  startBad: { label: 'Bad ideas at first', unit: '% a tick', min: 0.5, max: 30, step: 0.1 },
  lateBad: { label: 'Bad ideas by the ninth storm', unit: '% a tick', min: 1, max: 30, step: 0.1 },
  startGood: { label: 'Good ideas at first', unit: '% a tick', min: 0.2, max: 8, step: 0.1 },
  lateGood: { label: 'Good ideas by the ninth storm', unit: '% a tick', min: 0.2, max: 8, step: 0.1 },
  startSpeed: { label: 'Speed at first', unit: 'px a tick', min: 2, max: 12, step: 0.1 },
  lateSpeed: { label: 'Speed by the ninth storm', unit: 'px a tick', min: 2, max: 25, step: 0.1 },
  stormSeconds: { label: 'The storm worsens every', unit: 's', min: 3, max: 40, step: 1, modes: ['classic'] },
  endlessStormSeconds: { label: 'The storm worsens every', unit: 's', min: 3, max: 40, step: 1, modes: ['endless'] },
  penalty: { label: 'A bad idea costs', unit: 'points', min: 10, max: 60, step: 10 },
  ruin: { label: 'The fall that ends the run', unit: 'points', min: 10, max: 120, step: 10 },
};

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  startBad: 14.5,
  lateBad: 20,
  startGood: 2,
  lateGood: 0.5,
  startSpeed: 2.9,
  lateSpeed: 18.5,
  stormSeconds: 10,
  endlessStormSeconds: 20,
  penalty: 30,
  ruin: 60,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  says: {
    gentle: 'A few slow bad ideas, which cost little.',
    easy: 'Far fewer bad ideas, in a slower storm.',
    normal: 'The original’s storm.',
    hard: 'More bad ideas, and faster ones.',
  },
  dials: [
    { label: 'How fast', knobs: ['startSpeed', 'lateSpeed', 'stormSeconds', 'endlessStormSeconds'] },
    { label: 'How crowded', knobs: ['startBad', 'lateBad', 'startGood', 'lateGood'] },
    { label: 'How strict', knobs: ['penalty', 'ruin'] },
  ],
  presets: {
    gentle: [
      {
        ...normal,
        startBad: 0.8,
        lateBad: 2.5,
        startGood: 2.5,
        lateGood: 1.6,
        startSpeed: 2,
        lateSpeed: 6,
        stormSeconds: 20,
        endlessStormSeconds: 30,
        penalty: 10,
        ruin: 80,
      },
    ],
    easy: [{ ...normal, startBad: 2.5, lateBad: 8, lateGood: 1, startSpeed: 2.6, lateSpeed: 13 }],
    normal: [normal],
    hard: [
      { ...normal, startBad: 19, lateBad: 26, startGood: 1.7, startSpeed: 4.2, lateSpeed: 21, endlessStormSeconds: 15 },
    ],
  },
};
