import { isNormalOrHard } from '../../sim/tuning';
import { type Logic, statsFrom } from '../logic';
import { bot } from './bot';
import { levelProblem } from './level';
import { start, step } from './rules';
import type { GardenState } from './state';
import { tuning } from './tuning';

export const logic: Logic<GardenState> = {
  start,
  step,
  bot,
  // Judging where a moving ball will land is harder than tapping a thing in view.
  botAimScale: 3.6,
  tuning,
  levels: { problem: levelProblem },
  stats: statsFrom('skiesCleared', 'bursts', 'bestCombo', 'misses'),
  stage: ({ sky }) => sky - 1,
  statColumns: [
    { id: 'skiesCleared', modes: ['campaign', 'endless'] },
    { id: 'bursts' },
    { id: 'bestCombo' },
    { id: 'misses' },
  ],
  freeBadges: ['sunny-spell'],
  badges: {
    'sunny-spell': (run) => (run.stats.skiesCleared ?? 0) >= 1,
    'head-in-the-clouds': (run) => (run.stats.bestCombo ?? 0) >= 12,
    'green-fingers': (run) => run.mode === 'level-5' && run.outcome === 'won' && run.stats.misses === 0,
    'storm-chaser': (run) => run.mode === 'endless' && isNormalOrHard(run) && (run.stats.skiesCleared ?? 0) >= 8,
    'high-summer': (run) => run.mode === 'campaign' && run.outcome === 'won',
  },
};
