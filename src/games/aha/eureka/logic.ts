import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { COMMISSIONS } from './commissions';
import { MUSES } from './muses';
import { picked, start, step } from './rules';
import type { EurekaState } from './state';
import { tuning } from './tuning';

export const logic: Logic<EurekaState> = {
  version: 1,
  start,
  step,
  offers: MUSES,
  picked,
  bot,
  // The bot points one short step ahead of itself, so its error tells on every tick.
  botAimScale: 0.22,
  tuning,
  stage: ({ stage }) => stage,
  twists: [
    { id: 'paperBlizzard', change: { speed: 60, crowd: 130, passes: 4 } },
    { id: 'rushJob', change: { speed: 145, crowd: 75, quota: 14, passes: 4 } },
  ],
  stats: ({ paintings, gallery, critics, longestTrain, passes, cuts, hits, stage }) => ({
    paintings,
    gallery,
    critics,
    longestTrain,
    passes,
    cuts,
    hits,
    commission: stage + 1,
  }),
  statColumns: [{ id: 'paintings' }, { id: 'longestTrain' }, { id: 'passes' }, { id: 'cuts' }],
  badges: {
    'thick-skin': ({ stats }) => (stats.critics ?? 0) >= 1,
    'express-train': ({ stats }) => (stats.longestTrain ?? 0) >= 13,
    'paper-cut': ({ stats }) => (stats.cuts ?? 0) >= 100,
    'toast-of-the-town': (run) => run.outcome === 'won',
    'old-master': (run) => isNormalOrHard(run) && (run.stats.paintings ?? 0) >= COMMISSIONS.length + 3,
  },
};
