import { isNormalOrHard } from '../../../sim/tuning';
import type { Badge, Logic } from '../../logic';
import { bot } from './bot';
import { SKIES_A_SEASON, SKIES_A_YEAR } from './calendar';
import { picked, start, step } from './rules';
import { SEEDS } from './seeds';
import type { SeasonsState } from './state';
import { tuning } from './tuning';

const reaches =
  (stat: string, least: number): Badge =>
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
  stage: ({ stage }) => stage,
  twists: [
    { id: 'monsoon', change: { showers: 2, rainSpeed: 5 } },
    { id: 'wuthering', change: { gale: 100, leafWidth: 148 } },
  ],
  stats: ({ skies, bursts, caught, daring, smashes, bestMultiplier }) => ({
    skies,
    bursts,
    caught,
    daring,
    smashes,
    bestMultiplier,
  }),
  statColumns: [{ id: 'skies' }, { id: 'caught' }, { id: 'daring' }, { id: 'smashes' }, { id: 'bestMultiplier' }],
  badges: {
    'may-flowers': reaches('skies', SKIES_A_SEASON),
    'rain-dancer': reaches('daring', 30),
    'best-in-show': reaches('bestMultiplier', 15),
    'giant-killer': (run) => run.outcome === 'won',
    perennial: (run) => isNormalOrHard(run) && reaches('skies', SKIES_A_YEAR + SKIES_A_SEASON)(run),
  },
};
