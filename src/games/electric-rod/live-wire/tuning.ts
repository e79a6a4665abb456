import { ENCORE_KNOBS, ENCORE_SWITCHES, SWITCH } from '../../../sim/switches';
import { knobValue, type Tuning, type TuningSheet } from '../../../sim/tuning';

const knobs = {
  wideLane: { unit: 'px', min: 70, max: 150, step: 2 },
  tightLane: { unit: 'px', min: 34, max: 80, step: 2 },
  tipRadius: { unit: 'px', min: 4, max: 10, step: 0.5 },
  surgeSpeed: { unit: 'pxPerTick', min: 0.4, max: 1.8, step: 0.05 },
  hardening: { unit: 'percent', min: 0, max: 7, step: 0.5 },
  rideSpeed: { unit: 'percent', min: 60, max: 160, step: 5 },
  armLength: { unit: 'percent', min: 30, max: 100, step: 5 },
  fuses: { min: 1, max: 8, step: 1 },
  mended: { min: 0, max: 8, step: 1 },
} as const;

const laterKnobs = {
  sting: { min: 1, max: 3, step: 1, whenAbsent: 1 },
  motion: { unit: 'percent', min: 0, max: 130, step: 5, whenAbsent: 0 },
  welcome: { unit: 'percent', min: 0, max: 60, step: 5, whenAbsent: 0 },
  capped: { ...SWITCH, whenAbsent: 0 },
} as const;

export type Knob = keyof typeof knobs;

export const knob = (run: { tuning: Tuning }, id: keyof typeof laterKnobs): number =>
  knobValue({ knobs: laterKnobs }, run.tuning, id);

const second = { ...ENCORE_SWITCHES, welcome: 50, capped: 1 };

const normal: Tuning<Knob> = {
  wideLane: 100,
  tightLane: 46,
  tipRadius: 7,
  surgeSpeed: 1.2,
  hardening: 5.5,
  rideSpeed: 100,
  armLength: 100,
  fuses: 3,
  mended: 1,
};

export const tuning: TuningSheet = {
  knobs: { ...knobs, ...laterKnobs, ...ENCORE_KNOBS },
  presets: {
    gentle: {
      wideLane: 150,
      tightLane: 80,
      tipRadius: 4,
      surgeSpeed: 0.5,
      hardening: 1,
      rideSpeed: 60,
      armLength: 35,
      fuses: 8,
      mended: 8,
    },
    easy: {
      wideLane: 120,
      tightLane: 60,
      tipRadius: 6,
      surgeSpeed: 0.9,
      hardening: 3,
      rideSpeed: 80,
      armLength: 80,
      fuses: 5,
      mended: 2,
    },
    normal,
    hard: { ...normal, wideLane: 86, tightLane: 42, tipRadius: 8, surgeSpeed: 1.3, rideSpeed: 120, fuses: 2 },
  },
  dials: {
    fast: ['surgeSpeed', 'rideSpeed', 'motion', 'hardening'],
    tight: ['wideLane', 'tightLane', 'tipRadius', 'armLength'],
    forgiving: ['fuses', 'sting', 'mended'],
  },
  revisions: [
    {
      from: '2027-02-01',
      gentle: { ...second, motion: 50 },
      easy: { ...second, motion: 80 },
      normal: {
        ...second,
        motion: 100,
        hardening: 7,
        surgeSpeed: 1.1,
        tipRadius: 9,
        fuses: 5,
        mended: 2,
        sting: 3,
      },
      hard: {
        ...second,
        motion: 120,
        hardening: 7,
        surgeSpeed: 1.2,
        wideLane: 80,
        tightLane: 44,
        tipRadius: 9,
        fuses: 4,
        sting: 3,
      },
    },
  ],
  refuse({ wideLane = 0, tightLane = 0, tipRadius = 0 }) {
    if (tightLane >= wideLane) return { id: 'wideFork' };
    return tightLane < 2 * tipRadius + 20 ? { id: 'tightFork' } : null;
  },
};
