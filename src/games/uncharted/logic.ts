import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { start, step } from './rules';
import type { Voyage } from './state';
import { tuning } from './tuning';

export const logic: Logic<Voyage> = {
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
  stage: ({ level }) => level,
  statColumns: [
    { id: 'islands' },
    { id: 'beaten' },
    { id: 'accuracy', unit: '%' },
    { id: 'hearts' },
    { id: 'dodged', modes: ['expedition'] },
  ],
  badges: {
    'x-marks-the-spot': (run) => run.outcome === 'won',
    'not-a-scratch': (run) => run.outcome === 'won' && isNormalOrHard(run) && run.stats.heartsLost === 0,
    'master-gunner': (run) => run.outcome === 'won' && run.stats.accuracy === 100,
    'crown-taker': (run) => run.outcome === 'won' && run.mode === 'expedition',
    'the-long-way': (run) => run.outcome === 'won' && run.difficulty === 'hard' && run.stats.islands === 8,
  },
};
