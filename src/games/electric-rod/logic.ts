import { TICKS_PER_SECOND } from '../../sim/ticks';
import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { levelProblem } from './checking';
import type { Course } from './course';
import { designOf } from './courses';
import { medalFor, start, startsOn, step } from './rules';
import { isGauntlet, type RodState } from './state';
import { tuning } from './tuning';

export const logic: Logic<RodState> = {
  version: 1,
  start,
  step,
  startsOn,
  bot,
  // People trace a line far more carefully than they tap.
  botAimScale: 0.4,
  tuning,
  stage: (state) => (isGauntlet(state) ? `Maze ${state.mazes + 1}` : ''),
  medals: (mode) =>
    designOf(mode)
      ?.medals.map((seconds) => seconds * TICKS_PER_SECOND)
      .toReversed(),
  levelProblem,
  solveLevel: async (level, values) => (await import('./solver')).judge(level as Course, values),
  stats: (state) => ({
    zaps: state.zaps,
    mazes: state.mazes,
    medal: state.outcome === 'won' ? medalFor(state, state.endedAt) : 0,
  }),
  statColumns: [
    { id: 'mazes', label: 'Mazes cleared', modes: ['gauntlet'] },
    { id: 'zaps', label: 'Zaps' },
  ],
  badges: [
    {
      id: 'steady-hand',
      title: 'Steady Hand',
      task: 'Finish a course without a zap.',
      earned: (run) => run.outcome === 'won' && run.stats.zaps === 0,
    },
    {
      id: 'greased-lightning',
      title: 'Greased Lightning',
      task: 'Win a gold medal on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && run.stats.medal === 3,
    },
    {
      id: 'top-of-the-bill',
      title: 'Top of the Bill',
      task: 'Finish the Grand Finale.',
      earned: (run) => run.mode === 'course-10' && run.outcome === 'won',
    },
    {
      id: 'long-fuse',
      title: 'Long Fuse',
      task: 'Clear eight mazes in one Gauntlet.',
      earned: (run) => (run.stats.mazes ?? 0) >= 8,
    },
    {
      id: 'nerves-of-brass',
      title: 'Nerves of Brass',
      task: 'Finish Clockwork or the Grand Finale on Hard.',
      earned: (run) =>
        ['course-9', 'course-10'].includes(run.mode) && run.difficulty === 'hard' && run.outcome === 'won',
    },
  ],
};
