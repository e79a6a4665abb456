import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { commissionOf, COMMISSIONS } from './commissions';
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
  stage: ({ stage }) => `${stage + 1}. ${commissionOf(stage).title}`,
  twists: [
    {
      title: 'Paper Blizzard',
      blurb: 'The page fills with slow paper balls, and a dash comes quickly.',
      change: { speed: 60, crowd: 130, passes: 4 },
    },
    {
      title: 'Rush Job',
      blurb: 'Few balls, very fast, and every painting takes more bulbs.',
      change: { speed: 145, crowd: 75, quota: 14, passes: 4 },
    },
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
  statColumns: [
    { id: 'paintings', label: 'Paintings' },
    { id: 'longestTrain', label: 'Longest train' },
    { id: 'passes', label: 'Close passes' },
    { id: 'cuts', label: 'Balls cut' },
  ],
  badges: [
    {
      id: 'thick-skin',
      title: 'Thick Skin',
      task: 'See off the Inner Critic.',
      earned: ({ stats }) => (stats.critics ?? 0) >= 1,
    },
    {
      id: 'express-train',
      title: 'Express Train',
      task: 'Bring a train of 13 bulbs to the easel.',
      earned: ({ stats }) => (stats.longestTrain ?? 0) >= 13,
    },
    {
      id: 'paper-cut',
      title: 'Paper Cut',
      task: 'Cut 100 paper balls in one run.',
      earned: ({ stats }) => (stats.cuts ?? 0) >= 100,
    },
    {
      id: 'toast-of-the-town',
      title: 'Toast of the Town',
      task: 'Get through Opening Night.',
      earned: (run) => run.outcome === 'won',
    },
    {
      id: 'old-master',
      title: 'Old Master',
      task: 'Finish twelve paintings in one run, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && (run.stats.paintings ?? 0) >= COMMISSIONS.length + 3,
    },
  ],
};
