import { isNormalOrHard } from '../../sim/tuning';
import { type Logic, statsFrom } from '../logic';
import { bot } from './bot';
import { start, step } from './rules';
import type { FlappyState } from './state';
import { tuning } from './tuning';

export const logic: Logic<FlappyState> = {
  start,
  step,
  bot,
  tuning,
  stage: ({ score }) => Math.floor(score / 10),
  stats: statsFrom('flaps', 'closeShaves'),
  statColumns: [{ id: 'flaps' }, { id: 'closeShaves' }],
  badges: {
    fledgling: (run) => run.score >= 10,
    'paper-thin': (run) => (run.stats.closeShaves ?? 0) >= 5,
    'night-owl': (run) => isNormalOrHard(run) && run.score >= 40,
    'moving-target': (run) => run.difficulty === 'hard' && run.score >= 25,
    migration: (run) => run.score >= 100,
  },
};
