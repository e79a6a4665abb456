import { TICKS_PER_SECOND } from '../../sim/ticks';
import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { start, step } from './rules';
import { paintingsDone, type AhaState } from './state';
import { tuning } from './tuning';

export const logic: Logic<AhaState> = {
  version: 1,
  start,
  step,
  bot,
  // The bot points one step ahead of itself, so its error tells on every tick.
  botAimScale: 0.5,
  tuning,
  stats: ({ good, bad, longestStreak, peak }) => ({ good, bad, longestStreak, peak, paintings: paintingsDone(peak) }),
  stage: ({ endless, peak }) => (endless ? `Painting ${paintingsDone(peak) + 1}` : ''),
  statColumns: [
    { id: 'good', label: 'Good ideas' },
    { id: 'bad', label: 'Bad ideas' },
    { id: 'longestStreak', label: 'Longest streak' },
    { id: 'paintings', label: 'Paintings', modes: ['endless'] },
  ],
  badges: [
    {
      id: 'first-show',
      title: 'First Show',
      task: 'Paint a Masterpiece in Classic.',
      earned: (run) => run.outcome === 'won',
    },
    {
      id: 'clean-canvas',
      title: 'Clean Canvas',
      task: 'Win without one bad idea, on Normal or Hard.',
      earned: (run) => run.outcome === 'won' && isNormalOrHard(run) && run.stats.bad === 0,
    },
    {
      id: 'flash-of-genius',
      title: 'Flash of Genius',
      task: 'Win in under 15 seconds, on Normal or Hard.',
      earned: (run) => run.outcome === 'won' && isNormalOrHard(run) && run.ticks < 15 * TICKS_PER_SECOND,
    },
    {
      id: 'tortured-artist',
      title: 'Tortured Artist',
      task: 'Win after three bad ideas or more.',
      earned: (run) => run.outcome === 'won' && (run.stats.bad ?? 0) >= 3,
    },
    {
      id: 'retrospective',
      title: 'Retrospective',
      task: 'Finish three paintings in one Endless run, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && (run.stats.paintings ?? 0) >= 3,
    },
  ],
};
