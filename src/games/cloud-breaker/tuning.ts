import type { Tuning, TuningSheet } from '../../sim/tuning';

/** The serve's speed ramps over this many skies, which is the campaign's length. In Endless it goes on rising. */
export const RAMP_SKIES = 15;
export const MAX_SPEED_PX_PER_TICK = 16;

const journeys = ['campaign', 'endless'];

const knobs = {
  plants: { min: 1, max: 7, step: 1 },
  leafWidth: { unit: 'px', min: 50, max: 220, step: 2 },
  cloudHits: { min: 1, max: 4, step: 1 },
  startSpeed: { unit: 'pxPerTick', min: 4, max: 10, step: 0.1 },
  speedGain: { unit: 'pxPerTick', min: 0, max: 1, step: 0.01 },
  topSpeed: { unit: 'pxPerTick', min: 4, max: MAX_SPEED_PX_PER_TICK, step: 0.1 },
  rainBeneath: {
    min: 0,
    max: 1,
    step: 1,
  },
  lateSpeed: { unit: 'pxPerTick', min: 4, max: 14, step: 0.1, modes: journeys },
  stormSky: { min: 3, max: 40, step: 1, modes: ['endless'] },
} as const;

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  plants: 5,
  leafWidth: 100,
  cloudHits: 4,
  startSpeed: 5,
  speedGain: 0.25,
  topSpeed: 9,
  rainBeneath: 0,
  lateSpeed: 6.5,
  stormSky: 10,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  dials: {
    fast: ['startSpeed', 'speedGain', 'topSpeed', 'lateSpeed'],
    smallLeaf: ['leafWidth'],
    tough: ['cloudHits', 'stormSky'],
    strict: ['plants', 'rainBeneath'],
  },
  presets: {
    gentle: {
      ...normal,
      plants: 7,
      leafWidth: 220,
      cloudHits: 2,
      startSpeed: 4,
      speedGain: 0.1,
      topSpeed: 5.5,
      lateSpeed: 4.5,
      stormSky: 20,
    },
    easy: {
      ...normal,
      plants: 6,
      leafWidth: 140,
      cloudHits: 3,
      startSpeed: 4.5,
      speedGain: 0.2,
      topSpeed: 7.5,
      lateSpeed: 5.5,
      stormSky: 14,
    },
    normal,
    hard: {
      ...normal,
      plants: 4,
      leafWidth: 80,
      startSpeed: 6,
      speedGain: 0.3,
      topSpeed: 11,
      rainBeneath: 1,
      lateSpeed: 8,
      stormSky: 6,
    },
  },
  revisions: [{ from: '2027-02-01', hard: { plants: 2, leafWidth: 70 } }],
  ramps: [{ from: 'startSpeed', to: 'lateSpeed', first: 1, last: RAMP_SKIES }],
  refuse({ startSpeed, topSpeed, lateSpeed }, mode) {
    if (topSpeed < startSpeed) return { id: 'slowRally' };
    return journeys.includes(mode) && lateSpeed < startSpeed ? { id: 'slowing' } : null;
  },
};
