import { rulesOf } from '../../../sim/encore';
import { isNormalOrHard } from '../../../sim/tuning';
import { type Logic, reaches } from '../../logic';
import { bot } from './bot';
import { flow, start, step } from './rules';
import type { EurekaState } from './state';
import { tuning } from './tuning';

export const logic: Logic<EurekaState> = {
  start,
  step,
  ...rulesOf(flow),
  bot,
  // The bot points one short step ahead of itself, so its error tells on every tick.
  botAimScale: 0.22,
  tuning,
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
    'thick-skin': reaches('critics', 1),
    'express-train': reaches('longestTrain', 13),
    'paper-cut': reaches('cuts', 100),
    'toast-of-the-town': (run) => run.outcome === 'won',
    'old-master': (run) =>
      (isNormalOrHard(run) && (run.stats.paintings ?? 0) >= 12) || (run.difficulty === 'hard' && run.outcome === 'won'),
  },
};
