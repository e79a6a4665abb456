import type { Tuning, TuningSheet } from '../../sim/tuning';

/** The serve's speed ramps over this many skies, which is the campaign's length. In Endless it goes on rising. */
export const RAMP_SKIES = 15;
export const MAX_SPEED_PX_PER_TICK = 16;

const journeys = ['campaign', 'endless'];

const knobs = {
  plants: { label: 'Plants', unit: '', min: 1, max: 7, step: 1 },
  leafWidth: { label: 'Width of the leaf', unit: 'px', min: 50, max: 220, step: 2 },
  cloudHits: { label: 'Hits to burst a cloud', unit: '', min: 1, max: 4, step: 1 },
  startSpeed: { label: 'Speed of a serve', unit: 'px a tick', min: 4, max: 10, step: 0.1 },
  speedGain: { label: 'Speed added by each return', unit: 'px a tick', min: 0, max: 1, step: 0.01 },
  topSpeed: { label: 'Top speed of a rally', unit: 'px a tick', min: 4, max: MAX_SPEED_PX_PER_TICK, step: 0.1 },
  rainBeneath: {
    label: 'Rain revives',
    unit: '',
    min: 0,
    max: 1,
    step: 1,
    names: ['the nearest plant', 'the plant beneath'],
  },
  lateSpeed: { label: 'Speed of a serve in sky 15', unit: 'px a tick', min: 4, max: 14, step: 0.1, modes: journeys },
  stormSky: { label: 'Nothing but thunder from sky', unit: '', min: 3, max: 40, step: 1, modes: ['endless'] },
};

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
  says: {
    gentle: 'A huge leaf, a slow ball and soft clouds.',
    easy: 'A wider leaf and a slower ball.',
    normal: 'The original’s leaf and ball.',
    hard: 'A narrow leaf, a fast ball and four plants.',
  },
  dials: [
    { label: 'How fast', knobs: ['startSpeed', 'speedGain', 'topSpeed', 'lateSpeed'] },
    { label: 'How small a leaf', knobs: ['leafWidth'] },
    { label: 'How tough', knobs: ['cloudHits', 'stormSky'] },
    { label: 'How strict', knobs: ['plants', 'rainBeneath'] },
  ],
  presets: {
    gentle: [
      {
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
    ],
    easy: [
      {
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
    ],
    normal: [normal],
    hard: [
      {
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
    ],
  },
  ramps: [{ label: 'Speed of a serve', from: 'startSpeed', to: 'lateSpeed', over: 'sky', first: 1, last: RAMP_SKIES }],
  refuse({ startSpeed, topSpeed, lateSpeed }, mode) {
    if (topSpeed < startSpeed) return 'A rally cannot be slower than its serve: raise the top speed.';
    return journeys.includes(mode) && lateSpeed < startSpeed
      ? 'The ball would slow to a stop: a serve in sky 15 must be at least as fast as the first.'
      : null;
  },
};
