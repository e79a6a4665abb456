import { levelCurve } from '../../sim/formulas';
import type { Tuning, TuningSheet } from '../../sim/tuning';

/** The first monster is level 0, at island 2. This is the level at island 8. */
const LAST_LEVEL = 6;

const modes = ['expedition'];
const health = { min: 1, max: 40, step: 1 };
const rate = { unit: 'barsPerSecond', min: 0.05, max: 1, step: 0.005 } as const;
const sway = { unit: 'pxPerTick', min: 0, max: 6, step: 0.1 } as const;
const push = { unit: 'ofTheBar', min: 0, max: 0.3, step: 0.01 } as const;

const knobs = {
  hearts: { min: 1, max: 9, step: 1 },
  firstHealth: { ...health },
  lastHealth: { ...health },
  firstRate: { ...rate },
  lastRate: { ...rate },
  firstSway: { ...sway },
  lastSway: { ...sway },
  hitPush: { ...push },
  missPush: { ...push },
  rockSeconds: { unit: 'seconds', min: 0.7, max: 2, step: 0.05, modes },
  monarchHealth: { min: 4, max: 80, step: 1, modes },
} as const;

export type Knob = keyof typeof knobs;

export const atLevel = (level: number, min: number, max: number): number =>
  levelCurve(level, { first: 0, last: LAST_LEVEL, min, max });

const normal: Tuning<Knob> = {
  hearts: 3,
  firstHealth: 6,
  lastHealth: 12,
  firstRate: 0.3,
  lastRate: 0.48,
  firstSway: 1.4,
  lastSway: 2.8,
  hitPush: 0.1,
  missPush: 0.08,
  rockSeconds: 1.3,
  monarchHealth: 36,
};

const islands = { first: 2, last: LAST_LEVEL + 2 };

export const tuning: TuningSheet<Knob> = {
  knobs,
  dials: {
    fast: ['firstRate', 'lastRate', 'rockSeconds'],
    tough: ['firstHealth', 'lastHealth', 'monarchHealth'],
    wriggly: ['firstSway', 'lastSway'],
    strict: ['hearts', 'hitPush', 'missPush'],
  },
  presets: {
    gentle: {
      ...normal,
      hearts: 7,
      firstHealth: 3,
      lastHealth: 7,
      firstRate: 0.1,
      lastRate: 0.16,
      firstSway: 0.45,
      lastSway: 0.95,
      hitPush: 0.15,
      missPush: 0,
      rockSeconds: 2,
      monarchHealth: 16,
    },
    easy: {
      ...normal,
      hearts: 5,
      firstHealth: 5,
      lastHealth: 11,
      firstRate: 0.2,
      lastRate: 0.29,
      firstSway: 0.9,
      lastSway: 1.8,
      missPush: 0,
      rockSeconds: 1.7,
      monarchHealth: 28,
    },
    normal,
    hard: {
      ...normal,
      hearts: 2,
      firstHealth: 8,
      lastHealth: 20,
      firstRate: 0.42,
      lastRate: 0.54,
      firstSway: 1.9,
      lastSway: 3.6,
      missPush: 0.1,
      rockSeconds: 1,
      monarchHealth: 48,
    },
  },
  revisions: [{ from: '2027-02-01', gentle: { monarchHealth: 8 } }],
  ramps: [
    { from: 'firstHealth', to: 'lastHealth', ...islands },
    { from: 'firstRate', to: 'lastRate', ...islands },
    { from: 'firstSway', to: 'lastSway', ...islands },
  ],
};
