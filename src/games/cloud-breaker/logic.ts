import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { levelProblem } from './level';
import { start, step } from './rules';
import type { GardenState } from './state';
import { tuning } from './tuning';

export const logic: Logic<GardenState> = {
  version: 1,
  start,
  step,
  bot,
  // Judging where a moving ball will land is harder than tapping a thing in view.
  botAimScale: 3.6,
  tuning,
  levelProblem,
  stats: ({ skiesCleared, bursts, bestCombo, misses }) => ({ skiesCleared, bursts, bestCombo, misses }),
  stage: ({ sky }) => `Sky ${sky}`,
  statColumns: [
    { id: 'skiesCleared', label: 'Skies cleared', modes: ['campaign', 'endless'] },
    { id: 'bursts', label: 'Clouds burst' },
    { id: 'bestCombo', label: 'Best combo' },
    { id: 'misses', label: 'Plants wilted' },
  ],
  badges: [
    {
      id: 'sunny-spell',
      title: 'Sunny Spell',
      task: 'Clear a sky.',
      earned: (run) => (run.stats.skiesCleared ?? 0) >= 1,
    },
    {
      id: 'head-in-the-clouds',
      title: 'Head in the Clouds',
      task: 'Land 12 hits between two touches of the leaf.',
      earned: (run) => (run.stats.bestCombo ?? 0) >= 12,
    },
    {
      id: 'green-fingers',
      title: 'Green Fingers',
      task: 'Win Level 5 without wilting a plant.',
      earned: (run) => run.mode === 'level-5' && run.outcome === 'won' && run.stats.misses === 0,
    },
    {
      id: 'storm-chaser',
      title: 'Storm Chaser',
      task: 'Clear eight skies in Endless, on Normal or Hard.',
      earned: (run) => run.mode === 'endless' && isNormalOrHard(run) && (run.stats.skiesCleared ?? 0) >= 8,
    },
    {
      id: 'high-summer',
      title: 'High Summer',
      task: 'Win the campaign.',
      earned: (run) => run.mode === 'campaign' && run.outcome === 'won',
    },
  ],
};
