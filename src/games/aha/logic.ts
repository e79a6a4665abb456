import { TICKS_PER_SECOND } from '../../sim/ticks';
import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { start, step } from './rules';
import { paintingsDone, type AhaState } from './state';
import { tuning } from './tuning';

export const logic: Logic<AhaState> = {
  start,
  step,
  bot,
  // The bot points one step ahead of itself, so its error tells on every tick.
  botAimScale: 0.5,
  tuning,
  stats: ({ good, bad, longestStreak, peak }) => ({ good, bad, longestStreak, peak, paintings: paintingsDone(peak) }),
  stage: ({ endless, peak }) => (endless ? paintingsDone(peak) : 0),
  statColumns: [{ id: 'good' }, { id: 'bad' }, { id: 'longestStreak' }, { id: 'paintings', modes: ['endless'] }],
  freeBadges: ['first-show', 'tortured-artist'],
  badges: {
    'first-show': (run) => run.outcome === 'won',
    'clean-canvas': (run) => run.outcome === 'won' && isNormalOrHard(run) && run.stats.bad === 0,
    'flash-of-genius': (run) => run.outcome === 'won' && isNormalOrHard(run) && run.ticks < 15 * TICKS_PER_SECOND,
    'tortured-artist': (run) => run.outcome === 'won' && (run.stats.bad ?? 0) >= 3,
    retrospective: (run) => isNormalOrHard(run) && (run.stats.paintings ?? 0) >= 3,
  },
};
