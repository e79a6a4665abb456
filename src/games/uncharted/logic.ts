import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { start, step } from './rules';
import type { Voyage } from './state';
import { tuning } from './tuning';

export const logic: Logic<Voyage> = {
  version: 1,
  start,
  step,
  bot,
  // A large, moving target is clicked at fast and loosely: this has the novice hit about three times in four.
  botAimScale: 2.6,
  tuning,
  stats: (state) => ({
    islands: state.chart.islands.length,
    beaten: state.beaten,
    accuracy: state.shots === 0 ? 0 : Math.floor((100 * state.hits) / state.shots),
    hearts: state.hearts,
    heartsLost: state.tuning.hearts - state.hearts,
    dodged: state.dodged,
  }),
  stage: ({ level }) => `Island ${level + 2}`,
  statColumns: [
    { id: 'islands', label: 'Islands' },
    { id: 'beaten', label: 'Monsters beaten' },
    { id: 'accuracy', label: 'Accuracy', unit: '%' },
    { id: 'hearts', label: 'Hearts left' },
    { id: 'dodged', label: 'Rocks dodged', modes: ['expedition'] },
  ],
  badges: [
    {
      id: 'x-marks-the-spot',
      title: 'X Marks the Spot',
      task: 'Reach the treasure.',
      earned: (run) => run.outcome === 'won',
    },
    {
      id: 'not-a-scratch',
      title: 'Not a Scratch',
      task: 'Win without losing a heart, on Normal or Hard.',
      earned: (run) => run.outcome === 'won' && isNormalOrHard(run) && run.stats.heartsLost === 0,
    },
    {
      id: 'master-gunner',
      title: 'Master Gunner',
      task: 'Win without wasting a shot.',
      earned: (run) => run.outcome === 'won' && run.stats.accuracy === 100,
    },
    {
      id: 'crown-taker',
      title: 'Crown Taker',
      task: 'Beat the monarch at the end of an Expedition.',
      earned: (run) => run.outcome === 'won' && run.mode === 'expedition',
    },
    {
      id: 'the-long-way',
      title: 'The Long Way',
      task: 'Win on a chart of eight islands, on Hard.',
      earned: (run) => run.outcome === 'won' && run.difficulty === 'hard' && run.stats.islands === 8,
    },
  ],
};
