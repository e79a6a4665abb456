import { ENCORE_KNOBS, ENCORE_SWITCHES, SWITCH } from '../../../sim/switches';
import { knobValue, type Tuning, type TuningSheet } from '../../../sim/tuning';

const knobs = {
  speed: { unit: 'percent', min: 40, max: 160, step: 5 },
  crowd: { unit: 'percent', min: 20, max: 180, step: 5 },
  hardening: { unit: 'percent', min: 0, max: 30, step: 0.5 },
  quota: { unit: 'bulbs', min: 3, max: 40, step: 1 },
  passes: { min: 3, max: 12, step: 1 },
  hearts: { min: 1, max: 9, step: 1 },
  sting: { unit: 'hearts', min: 1, max: 3, step: 1 },
  rest: { min: 0, max: 3, step: 1 },
} as const;

const laterKnobs = {
  deadlines: { ...SWITCH, whenAbsent: 1 },
  acclaim: { ...SWITCH, whenAbsent: 1 },
  firstTrain: { unit: 'bulbs', min: 0, max: 6, step: 1, whenAbsent: 0 },
} as const;

export type Knob = keyof typeof knobs;

export const knob = (run: { tuning: Tuning }, id: keyof typeof laterKnobs): number =>
  knobValue({ knobs: laterKnobs }, run.tuning, id);

/** Without them, a commission lasts until its painting is finished. */
export const hasDeadlines = (tuning: Tuning): boolean => knobValue({ knobs: laterKnobs }, tuning, 'deadlines') === 1;
/** A multiplier, and a gallery that pays again. Without them, each painting is judged by itself. */
export const hasAcclaim = (tuning: Tuning): boolean => knobValue({ knobs: laterKnobs }, tuning, 'acclaim') === 1;

const second = { ...ENCORE_SWITCHES, deadlines: 0, acclaim: 0, firstTrain: 3 };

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

export const tuning: TuningSheet = {
  knobs: { ...knobs, ...laterKnobs, ...ENCORE_KNOBS },
  presets: {
    gentle: { speed: 55, crowd: 35, hardening: 2, quota: 5, passes: 3, hearts: 8, sting: 1, rest: 3 },
    easy: { speed: 75, crowd: 60, hardening: 4, quota: 8, passes: 4, hearts: 5, sting: 1, rest: 2 },
    normal,
    hard: { ...normal, speed: 115, crowd: 120, quota: 12, passes: 7, hearts: 3 },
  },
  dials: {
    fast: ['speed', 'hardening'],
    crowded: ['crowd'],
    demanding: ['quota', 'passes'],
    forgiving: ['hearts', 'sting', 'rest'],
  },
  revisions: [
    {
      from: '2027-02-01',
      gentle: { ...second, quota: 16 },
      easy: { ...second, quota: 21, speed: 95, crowd: 70, hardening: 16, rest: 1 },
      normal: { ...second, quota: 26, speed: 135, crowd: 85, hardening: 24, passes: 7 },
      hard: { ...second, quota: 28, speed: 150, crowd: 115, hardening: 24 },
      twists: {
        paperBlizzard: { speed: 60, crowd: 120, hardening: 8, passes: 4 },
        rushJob: { speed: 150, crowd: 60, hardening: 12, quota: 18, passes: 4 },
      },
    },
  ],
};
