import { knobValue, type Tuning, type TuningSheet } from '../../sim/tuning';

/** The gauntlet's ramp runs over this many mazes. Past it they go on tightening, ever more slowly. */
export const RAMP_MAZES = 12;
export const LEAST_ROOM_PX = 5;

const courses = Array.from({ length: 10 }, (_, i) => `course-${i + 1}`);
const gauntlet = ['gauntlet'];
const room = { unit: 'pxEachSide', min: LEAST_ROOM_PX, max: 30, step: 1, modes: gauntlet } as const;

const knobs = {
  rodRadius: { unit: 'px', min: 3, max: 11, step: 0.5 },
  hazardSpeed: { unit: 'percent', min: 50, max: 160, step: 5 },
  suddenDeath: {
    min: 0,
    max: 1,
    step: 1,
    modes: courses,
  },
  checkpoints: { min: 0, max: 1, step: 1, whenAbsent: 0 },
  limitSeconds: { unit: 'seconds', min: 60, max: 600, step: 5, modes: courses },
  finaleSeconds: { unit: 'seconds', min: 0, max: 300, step: 5, modes: ['course-10'], whenAbsent: 0 },
  startSeconds: { unit: 'seconds', min: 15, max: 120, step: 1, modes: gauntlet },
  topUpSeconds: { unit: 'seconds', min: 0, max: 30, step: 1, modes: gauntlet },
  firstRoom: { ...room },
  lateRoom: { ...room },
} as const;

/** Those that every tuning has. */
export type Knob = Exclude<keyof typeof knobs, 'checkpoints' | 'finaleSeconds'>;

const normal: Tuning<Knob> = {
  rodRadius: 7,
  hazardSpeed: 100,
  suddenDeath: 0,
  limitSeconds: 150,
  startSeconds: 45,
  topUpSeconds: 14,
  firstRoom: 22,
  lateRoom: 9,
};

export const hasCheckpoints = (values: Tuning): boolean => values.checkpoints === 1;

export const secondsFor = (mode: string, values: Tuning<Knob>): number =>
  mode === 'gauntlet'
    ? values.startSeconds
    : values.limitSeconds + (mode === 'course-10' ? knobValue({ knobs }, values, 'finaleSeconds') : 0);

export const tuning: TuningSheet = {
  knobs,
  dials: {
    tight: ['rodRadius', 'firstRoom', 'lateRoom'],
    fast: ['hazardSpeed'],
    rushed: ['limitSeconds', 'finaleSeconds', 'startSeconds', 'topUpSeconds'],
    strict: ['suddenDeath', 'checkpoints'],
  },
  presets: {
    gentle: {
      ...normal,
      rodRadius: 3,
      hazardSpeed: 60,
      limitSeconds: 420,
      startSeconds: 90,
      topUpSeconds: 22,
      firstRoom: 30,
      lateRoom: 18,
      checkpoints: 1,
    },
    easy: {
      ...normal,
      rodRadius: 4.5,
      hazardSpeed: 75,
      limitSeconds: 240,
      startSeconds: 60,
      topUpSeconds: 18,
      firstRoom: 28,
      lateRoom: 13,
    },
    normal,
    hard: {
      ...normal,
      rodRadius: 9,
      hazardSpeed: 125,
      suddenDeath: 1,
      startSeconds: 35,
      topUpSeconds: 11,
      firstRoom: 17,
      lateRoom: 7,
    },
  },
  revisions: [{ from: '2027-02-01', gentle: { finaleSeconds: 180 } }],
  ramps: [{ from: 'firstRoom', to: 'lateRoom', first: 1, last: RAMP_MAZES }],
  refuse: ({ firstRoom = 0, lateRoom = 0 }, mode) =>
    mode === 'gauntlet' && lateRoom > firstRoom ? { id: 'widening' } : null,
};
