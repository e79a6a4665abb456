import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { start, step } from './rules';
import { accuracy, type ShooterState } from './state';
import { tuning } from './tuning';

export const logic: Logic<ShooterState> = {
  start,
  step,
  bot,
  // A hand that chases targets and dodges at once is less steady than one that taps.
  botAimScale: 1.5,
  tuning,
  stats: (state) => ({
    accuracy: accuracy(state),
    longestStreak: state.longestStreak,
    ...(state.mode === 'waves' && { wave: state.wave, kills: state.kills }),
  }),
  stage: ({ mode, wave }) => (mode === 'waves' ? Math.max(0, wave - 1) : 0),
  statColumns: [
    { id: 'wave', modes: ['waves'] },
    { id: 'kills', modes: ['waves'] },
    { id: 'accuracy', unit: '%' },
    { id: 'longestStreak' },
  ],
  freeBadges: ['wings'],
  badges: {
    wings: (run) => run.mode === 'survival' && run.score >= 25,
    'dead-eye': (run) =>
      run.mode === 'target-practice' && run.outcome === 'won' && run.score >= 40 && (run.stats.accuracy ?? 0) >= 80,
    'giant-killer': (run) => (run.stats.wave ?? 0) > 5,
    ace: (run) => run.mode === 'survival' && isNormalOrHard(run) && run.score >= 100,
    'deep-space': (run) => isNormalOrHard(run) && (run.stats.wave ?? 0) > 15,
  },
};
