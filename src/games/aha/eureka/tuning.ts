import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  speed: { label: 'Paper balls fly at', unit: '%', min: 40, max: 160, step: 5 },
  crowd: { label: 'Paper balls are thrown at', unit: '%', min: 20, max: 180, step: 5 },
  hardening: { label: 'Each commission is harder by', unit: '%', min: 0, max: 14, step: 0.5 },
  quota: { label: 'The first painting takes', unit: 'bulbs', min: 3, max: 16, step: 1 },
  passes: { label: 'Close passes for a dash', unit: '', min: 3, max: 12, step: 1 },
  hearts: { label: 'Hearts', unit: '', min: 1, max: 9, step: 1 },
  sting: { label: 'A hit on Opening Night costs', unit: 'hearts', min: 1, max: 3, step: 1 },
  rest: { label: 'Hearts back for a finished painting', unit: '', min: 0, max: 3, step: 1 },
};

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  speed: 100,
  crowd: 100,
  hardening: 7,
  quota: 10,
  passes: 6,
  hearts: 4,
  sting: 2,
  rest: 0,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  presets: {
    gentle: [{ speed: 55, crowd: 35, hardening: 2, quota: 5, passes: 3, hearts: 8, sting: 1, rest: 3 }],
    easy: [{ speed: 75, crowd: 60, hardening: 4, quota: 8, passes: 4, hearts: 5, sting: 1, rest: 2 }],
    normal: [normal],
    hard: [{ ...normal, speed: 115, crowd: 120, quota: 12, passes: 7, hearts: 3 }],
  },
  says: {
    gentle: 'A few slow paper balls, eight hearts, and a Critic who means well.',
    easy: 'A lighter storm, and every painting gives two hearts back.',
    normal: 'Nine commissions, each stormier than the last.',
    hard: 'A thick, fast storm, bigger paintings and three hearts.',
  },
  dials: [
    { label: 'How fast', knobs: ['speed', 'hardening'] },
    { label: 'How crowded', knobs: ['crowd'] },
    { label: 'How demanding', knobs: ['quota', 'passes'] },
    { label: 'How forgiving', knobs: ['hearts', 'sting', 'rest'] },
  ],
};
