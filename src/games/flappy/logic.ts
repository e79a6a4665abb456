import { isNormalOrHard } from '../../sim/tuning';
import type { Logic } from '../logic';
import { bot } from './bot';
import { start, step } from './rules';
import { MEDALS, type FlappyState } from './state';
import { tuning } from './tuning';

export const logic: Logic<FlappyState> = {
  version: 1,
  start,
  step,
  bot,
  tuning,
  stage: ({ score }) => `From pipe ${score - (score % 10) + 1}`,
  medals: () => MEDALS.map(({ score }) => score),
  stats: ({ flaps, closeShaves }) => ({ flaps, closeShaves }),
  statColumns: [
    { id: 'flaps', label: 'Flaps' },
    { id: 'closeShaves', label: 'Close shaves' },
  ],
  badges: [
    { id: 'fledgling', title: 'Fledgling', task: 'Win the bronze medal.', earned: (run) => run.score >= 10 },
    {
      id: 'paper-thin',
      title: 'Paper Thin',
      task: 'Get away with five close shaves in one run.',
      earned: (run) => (run.stats.closeShaves ?? 0) >= 5,
    },
    {
      id: 'night-owl',
      title: 'Night Owl',
      task: 'Reach the night, at 40 pipes, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && run.score >= 40,
    },
    {
      id: 'moving-target',
      title: 'Moving Target',
      task: 'Pass 25 pipes on Hard.',
      earned: (run) => run.difficulty === 'hard' && run.score >= 25,
    },
    { id: 'migration', title: 'Migration', task: 'Pass 100 pipes.', earned: (run) => run.score >= 100 },
  ],
};
