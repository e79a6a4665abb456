import { isNormalOrHard } from '../../sim/tuning';
import { type Logic, statsFrom } from '../logic';
import { bot } from './bot';
import { stage, start, step } from './rules';
import type { EggState } from './state';
import { tuning } from './tuning';

const ROWS_AN_OVERTIME_STAGE = 30;

export const logic: Logic<EggState> = {
  start,
  step,
  bot,
  tuning,
  stats: statsFrom('cracked', 'mistakes', 'longestStreak'),
  stage: (state) => (state.overtime ? Math.floor((state.rows[0]?.index ?? 0) / ROWS_AN_OVERTIME_STAGE) : stage(state)),
  statColumns: [{ id: 'cracked' }, { id: 'mistakes' }, { id: 'longestStreak' }],
  badges: {
    'first-shift': (run) => run.mode === 'classic' && run.score >= 50,
    spotless: (run) => (run.stats.longestStreak ?? 0) >= 100,
    'mother-hen': (run) => (run.stats.cracked ?? 0) >= 100,
    'time-and-a-half': (run) => run.mode === 'overtime' && run.score >= 1500,
    'the-wall': (run) => run.mode === 'classic' && isNormalOrHard(run) && run.score >= 300,
  },
};
