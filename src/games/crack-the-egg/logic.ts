import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { stage, start, step } from './rules';
import type { EggState } from './state';
import { tuning } from './tuning';

const ROWS_AN_OVERTIME_STAGE = 30;

export const logic: Logic<EggState> = {
  version: 1,
  start,
  step,
  bot,
  tuning,
  stats: ({ cracked, mistakes, longestStreak }) => ({ cracked, mistakes, longestStreak }),
  stage: (state) =>
    `Stage ${(state.overtime ? Math.floor((state.rows[0]?.index ?? 0) / ROWS_AN_OVERTIME_STAGE) : stage(state)) + 1}`,
  statColumns: [
    { id: 'cracked', label: 'Eggs cracked' },
    { id: 'mistakes', label: 'Mistakes' },
    { id: 'longestStreak', label: 'Longest streak' },
  ],
  badges: [
    {
      id: 'first-shift',
      title: 'First Shift',
      task: 'Score 50 in Classic.',
      earned: (run) => run.mode === 'classic' && run.score >= 50,
    },
    {
      id: 'spotless',
      title: 'Spotless',
      task: 'Handle 100 eggs in a row rightly.',
      earned: (run) => (run.stats.longestStreak ?? 0) >= 100,
    },
    {
      id: 'mother-hen',
      title: 'Mother Hen',
      task: 'Hatch 100 chicks in one run.',
      earned: (run) => (run.stats.cracked ?? 0) >= 100,
    },
    {
      id: 'time-and-a-half',
      title: 'Time and a Half',
      task: 'Score 1,500 in Overtime.',
      earned: (run) => run.mode === 'overtime' && run.score >= 1500,
    },
    {
      id: 'the-wall',
      title: 'The Wall',
      task: 'Score 300 in Classic, on Normal or Hard.',
      earned: (run) => run.mode === 'classic' && isNormalOrHard(run) && run.score >= 300,
    },
  ],
};
