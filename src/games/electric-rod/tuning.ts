import type { Tuning, TuningSheet } from '../../sim/tuning';

/** The gauntlet's ramp runs over this many mazes. Past it they go on tightening, ever more slowly. */
export const RAMP_MAZES = 12;
export const LEAST_ROOM_PX = 5;

const courses = Array.from({ length: 10 }, (_, i) => `course-${i + 1}`);
const gauntlet = ['gauntlet'];
const room = { unit: 'px a side', min: LEAST_ROOM_PX, max: 30, step: 1, modes: gauntlet };

const knobs = {
  rodRadius: { label: 'Radius of the rod', unit: 'px', min: 3, max: 11, step: 0.5 },
  hazardSpeed: { label: 'Hazard speed', unit: '%', min: 50, max: 160, step: 5 },
  suddenDeath: {
    label: 'A zap',
    unit: '',
    min: 0,
    max: 1,
    step: 1,
    modes: courses,
    names: ['Sends you back', 'Ends the run'],
  },
  checkpoints: { label: 'Going back', unit: '', min: 0, max: 1, step: 1, names: ['To the start', 'A little way'] },
  limitSeconds: { label: 'Time limit', unit: 's', min: 60, max: 600, step: 5, modes: courses },
  startSeconds: { label: 'Clock at the start', unit: 's', min: 15, max: 120, step: 1, modes: gauntlet },
  topUpSeconds: { label: 'Time won by a maze', unit: 's', min: 0, max: 30, step: 1, modes: gauntlet },
  firstRoom: { label: 'Room in the first maze', ...room },
  lateRoom: { label: 'Room in the twelfth maze', ...room },
};

/** `checkpoints` is left out of a tuning that has none. */
export type Knob = Exclude<keyof typeof knobs, 'checkpoints'>;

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

export const tuning: TuningSheet = {
  knobs,
  says: {
    gentle: 'A tiny rod, and a zap sends it only a little way back.',
    easy: 'A thinner rod and slower hazards.',
    normal: 'A zap sends you back to the start.',
    hard: 'A thick rod, fast hazards, and one zap ends a course.',
  },
  dials: [
    { label: 'How tight', knobs: ['rodRadius', 'firstRoom', 'lateRoom'] },
    { label: 'How fast', knobs: ['hazardSpeed'] },
    { label: 'How rushed', knobs: ['limitSeconds', 'startSeconds', 'topUpSeconds'] },
    { label: 'How strict', knobs: ['suddenDeath', 'checkpoints'] },
  ],
  presets: {
    gentle: [
      {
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
    ],
    easy: [
      {
        ...normal,
        rodRadius: 4.5,
        hazardSpeed: 75,
        limitSeconds: 240,
        startSeconds: 60,
        topUpSeconds: 18,
        firstRoom: 28,
        lateRoom: 13,
      },
    ],
    normal: [normal],
    hard: [
      {
        ...normal,
        rodRadius: 9,
        hazardSpeed: 125,
        suddenDeath: 1,
        startSeconds: 35,
        topUpSeconds: 11,
        firstRoom: 17,
        lateRoom: 7,
      },
    ],
  },
  ramps: [
    { label: 'Room beside the rod', from: 'firstRoom', to: 'lateRoom', over: 'maze', first: 1, last: RAMP_MAZES },
  ],
  refuse: ({ firstRoom = 0, lateRoom = 0 }, mode) =>
    mode === 'gauntlet' && lateRoom > firstRoom
      ? 'The mazes must tighten: the twelfth can have no more room than the first.'
      : null,
};
