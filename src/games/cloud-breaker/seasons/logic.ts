import { rulesOf } from '../../../sim/encore';
import { isNormalOrHard } from '../../../sim/tuning';
import { type Logic, reaches, statsFrom } from '../../logic';
import { bot } from './bot';
import { SKIES_A_SEASON } from './calendar';
import { flow, start, step } from './rules';
import type { SeasonsState } from './state';
import { tuning } from './tuning';

export const logic: Logic<SeasonsState> = {
  start,
  step,
  ...rulesOf(flow),
  bot,
  // The same eye for where a ball will land as in the original.
  botAimScale: 3.6,
  tuning,
  twists: [
    { id: 'monsoon', change: { showers: 2, rainSpeed: 5 } },
    { id: 'wuthering', change: { gale: 100, leafWidth: 148 } },
  ],
  stats: statsFrom('skies', 'bursts', 'caught', 'daring', 'smashes', 'bestMultiplier'),
  statColumns: [{ id: 'skies' }, { id: 'caught' }, { id: 'daring' }, { id: 'smashes' }, { id: 'bestMultiplier' }],
  freeBadges: ['may-flowers'],
  badges: {
    'may-flowers': reaches('skies', SKIES_A_SEASON),
    'rain-dancer': reaches('daring', 30),
    'best-in-show': reaches('bestMultiplier', 15),
    'giant-killer': (run) => run.outcome === 'won',
    perennial: (run) =>
      (isNormalOrHard(run) && reaches('skies', 15)(run)) || (run.difficulty === 'hard' && run.outcome === 'won'),
  },
};
