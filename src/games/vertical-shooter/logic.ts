import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { start, step } from './rules';
import { accuracy, type ShooterState } from './state';
import { tuning } from './tuning';

export const logic: Logic<ShooterState> = {
  version: 1,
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
  stage: ({ mode, wave }) => (mode === 'waves' ? `Wave ${Math.max(1, wave)}` : ''),
  statColumns: [
    { id: 'wave', label: 'Wave', modes: ['waves'] },
    { id: 'kills', label: 'Shot down', modes: ['waves'] },
    { id: 'accuracy', label: 'Accuracy', unit: '%' },
    { id: 'longestStreak', label: 'Hits in a row' },
  ],
  badges: [
    {
      id: 'wings',
      title: 'Wings',
      task: 'Shoot down 25 in Survival.',
      earned: (run) => run.mode === 'survival' && run.score >= 25,
    },
    {
      id: 'dead-eye',
      title: 'Dead Eye',
      task: 'Finish Target Practice with 40 hits and 80% accuracy.',
      earned: (run) =>
        run.mode === 'target-practice' && run.outcome === 'won' && run.score >= 40 && (run.stats.accuracy ?? 0) >= 80,
    },
    {
      id: 'giant-killer',
      title: 'Giant Killer',
      task: 'Clear wave 5, and its boss.',
      earned: (run) => (run.stats.wave ?? 0) > 5,
    },
    {
      id: 'ace',
      title: 'Ace',
      task: 'Shoot down 100 in Survival, on Normal or Hard.',
      earned: (run) => run.mode === 'survival' && isNormalOrHard(run) && run.score >= 100,
    },
    {
      id: 'deep-space',
      title: 'Deep Space',
      task: 'Clear wave 15, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && (run.stats.wave ?? 0) > 15,
    },
  ],
};
