import { rulesOf } from '../../../sim/encore';
import { isNormalOrHard } from '../../../sim/tuning';
import { type Logic, reaches, statsFrom } from '../../logic';
import { bot } from './bot';
import { flow, start, step } from './rules';
import type { RushState } from './state';
import { tuning } from './tuning';

export const logic: Logic<RushState> = {
  start,
  step,
  ...rulesOf(flow),
  bot,
  tuning,
  twists: [
    { id: 'doubleTime', change: { tempo: 150, quickening: 6, crowd: 0 } },
    { id: 'blueMonday', change: { decoys: 80, perfect: 6, hotGrace: 6, lives: 3 } },
  ],
  stats: statsFrom('shifts', 'cracked', 'perfects', 'golds', 'orders', 'longestStreak', 'bestMultiplier', 'mistakes'),
  statColumns: [
    { id: 'shifts' },
    { id: 'perfects' },
    { id: 'longestStreak' },
    { id: 'orders' },
    { id: 'bestMultiplier' },
  ],
  freeBadges: ['outfoxed'],
  badges: {
    outfoxed: reaches('shifts', 3),
    'in-the-groove': reaches('longestStreak', 50),
    'gold-rush': reaches('golds', 15),
    'great-hatch': (run) => run.outcome === 'won',
    'employee-of-the-month': (run) => isNormalOrHard(run) && (run.stats.orders ?? 0) >= 9,
  },
};
