import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { MACHINES } from './machines';
import { picked, start, step } from './rules';
import { SHIFTS } from './shifts';
import type { RushState } from './state';
import { tuning } from './tuning';

export const logic: Logic<RushState> = {
  version: 1,
  start,
  step,
  offers: MACHINES,
  picked,
  bot,
  tuning,
  stage: ({ stage }) => stage,
  twists: [
    { id: 'doubleTime', change: { tempo: 150, quickening: 6, crowd: 0 } },
    { id: 'blueMonday', change: { decoys: 80, perfect: 6, hotGrace: 6, lives: 3 } },
  ],
  stats: ({ shifts, cracked, perfects, golds, orders, longestStreak, bestMultiplier, mistakes }) => ({
    shifts,
    cracked,
    perfects,
    golds,
    orders,
    longestStreak,
    bestMultiplier,
    mistakes,
  }),
  statColumns: [
    { id: 'shifts' },
    { id: 'perfects' },
    { id: 'longestStreak' },
    { id: 'orders' },
    { id: 'bestMultiplier' },
  ],
  badges: {
    outfoxed: ({ stats }) => (stats.shifts ?? 0) >= 3,
    'in-the-groove': ({ stats }) => (stats.longestStreak ?? 0) >= 50,
    'gold-rush': ({ stats }) => (stats.golds ?? 0) >= 15,
    'great-hatch': (run) => run.outcome === 'won',
    'employee-of-the-month': (run) => isNormalOrHard(run) && (run.stats.orders ?? 0) >= SHIFTS.length,
  },
};
