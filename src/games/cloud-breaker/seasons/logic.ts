import { isNormalOrHard } from '../../../sim/tuning';
import type { Badge, Logic } from '../../logic';
import { bot } from './bot';
import { SKIES_A_SEASON, SKIES_A_YEAR, skyTitle } from './calendar';
import { picked, start, step } from './rules';
import { SEEDS } from './seeds';
import type { SeasonsState } from './state';
import { tuning } from './tuning';

const reaches =
  (stat: string, least: number): Badge['earned'] =>
  ({ stats }) =>
    (stats[stat] ?? 0) >= least;

export const logic: Logic<SeasonsState> = {
  version: 1,
  start,
  step,
  offers: SEEDS,
  picked,
  bot,
  // The same eye for where a ball will land as in the original.
  botAimScale: 3.6,
  tuning,
  stage: ({ stage }) => skyTitle(stage),
  twists: [
    {
      title: 'Monsoon',
      blurb: 'Every cloud rains two extra drops, and they fall fast.',
      change: { showers: 2, rainSpeed: 5 },
    },
    {
      title: 'Wuthering',
      blurb: 'The autumn wind blows all year, on a wider leaf.',
      change: { gale: 100, leafWidth: 148 },
    },
  ],
  stats: ({ skies, bursts, caught, daring, smashes, bestMultiplier }) => ({
    skies,
    bursts,
    caught,
    daring,
    smashes,
    bestMultiplier,
  }),
  statColumns: [
    { id: 'skies', label: 'Skies' },
    { id: 'caught', label: 'Drops caught' },
    { id: 'daring', label: 'Daring catches' },
    { id: 'smashes', label: 'Smashes' },
    { id: 'bestMultiplier', label: 'Most flowers' },
  ],
  badges: [
    { id: 'may-flowers', title: 'May Flowers', task: 'Beat April Shower.', earned: reaches('skies', SKIES_A_SEASON) },
    {
      id: 'rain-dancer',
      title: 'Rain Dancer',
      task: 'Make 30 daring catches in one run.',
      earned: reaches('daring', 30),
    },
    {
      id: 'best-in-show',
      title: 'Best in Show',
      task: 'Grow 15 flowers at once.',
      earned: reaches('bestMultiplier', 15),
    },
    {
      id: 'giant-killer',
      title: 'Giant Killer',
      task: 'Beat the Storm Giant.',
      earned: (run) => run.outcome === 'won',
    },
    {
      id: 'perennial',
      title: 'Perennial',
      task: 'Get through a second spring, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && reaches('skies', SKIES_A_YEAR + SKIES_A_SEASON)(run),
    },
  ],
};
