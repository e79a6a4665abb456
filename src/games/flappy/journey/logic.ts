import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { FEATHERS } from './feathers';
import { LANDS } from './lands';
import { picked, start, step } from './rules';
import type { JourneyState } from './state';
import { tuning } from './tuning';

export const logic: Logic<JourneyState> = {
  version: 1,
  start,
  step,
  offers: FEATHERS,
  picked,
  bot,
  tuning,
  stage: ({ stage }) => stage,
  twists: [
    { id: 'moonHop', change: { gravity: 0.18, wideGap: 184, narrowGap: 114 } },
    { id: 'tailwind', change: { speed: 3.7, spacing: 360, chicks: 5 } },
  ],
  stats: ({ lands, rings, golds, shaves, chicksHome, bestMultiplier, hits }) => ({
    lands,
    rings,
    golds,
    shaves,
    chicksHome,
    bestMultiplier,
    hits,
  }),
  statColumns: [{ id: 'lands' }, { id: 'rings' }, { id: 'shaves' }, { id: 'chicksHome' }, { id: 'bestMultiplier' }],
  badges: {
    'hawk-dodger': ({ stats }) => (stats.lands ?? 0) >= 3,
    'eye-of-the-needle': ({ stats }) => (stats.golds ?? 0) >= 10,
    'full-plumage': ({ stats }) => (stats.bestMultiplier ?? 0) >= 15,
    homecoming: (run) => run.outcome === 'won',
    'bird-of-passage': (run) => isNormalOrHard(run) && (run.stats.lands ?? 0) >= LANDS.length + 3,
  },
};
