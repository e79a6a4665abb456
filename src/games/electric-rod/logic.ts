import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { levelProblem } from './checking';
import type { Course } from './course';
import { medalFor, start, startsOn, step } from './rules';
import { isGauntlet, type RodState } from './state';
import { tuning } from './tuning';

export const logic: Logic<RodState> = {
  start,
  step,
  startsOn,
  bot,
  // People trace a line far more carefully than they tap.
  botAimScale: 0.4,
  tuning,
  stage: (state) => (isGauntlet(state) ? state.mazes : 0),
  levels: {
    problem: levelProblem,
    solve: async (level, values) => (await import('./solver')).judge(level as Course, values),
  },
  stats: (state) => ({
    zaps: state.zaps,
    mazes: state.mazes,
    medal: state.outcome === 'won' ? medalFor(state, state.endedAt) : 0,
  }),
  statColumns: [{ id: 'mazes', modes: ['gauntlet'] }, { id: 'zaps' }],
  badges: {
    'steady-hand': (run) => run.outcome === 'won' && run.stats.zaps === 0,
    'greased-lightning': (run) => isNormalOrHard(run) && run.stats.medal === 3,
    'top-of-the-bill': (run) => run.mode === 'course-10' && run.outcome === 'won',
    'long-fuse': (run) => (run.stats.mazes ?? 0) >= 8,
    'nerves-of-brass': (run) =>
      ['course-9', 'course-10'].includes(run.mode) && run.difficulty === 'hard' && run.outcome === 'won',
  },
};
