import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { CAST_OFF, GOODS, REPAIR } from './goods';
import { picked, start, step } from './rules';
import { ROUTES, SEAS } from './seas';
import type { Odyssey } from './state';
import { tuning } from './tuning';

export const logic: Logic<Odyssey> = {
  version: 1,
  start,
  step,
  offers: [...GOODS, ...ROUTES, REPAIR, CAST_OFF],
  picked,
  bot,
  // A mouth is shot at in haste.
  botAimScale: 1.8,
  tuning,
  stats: ({ beaten, beasts, staggers, bestStreak, blows, jams, spent }) => ({
    beaten,
    beasts,
    staggers,
    bestStreak,
    blows,
    jams,
    spent,
  }),
  stage: ({ sea }) => sea,
  statColumns: [{ id: 'beaten' }, { id: 'staggers' }, { id: 'bestStreak' }, { id: 'jams' }, { id: 'spent' }],
  twists: [
    { id: 'paperHull', change: { hull: 2, bounty: 200 } },
    { id: 'dampPowder', change: { shotHeat: 30, health: 70 } },
  ],
  badges: {
    calamari: ({ stats }) => (stats.beasts ?? 0) >= 1,
    'down-the-hatch': ({ stats }) => (stats.staggers ?? 0) >= 40,
    ithaca: (run) => run.outcome === 'won',
    'cool-head': (run) => run.outcome === 'won' && isNormalOrHard(run) && run.stats.jams === 0,
    'off-the-chart': (run) => isNormalOrHard(run) && (run.stats.beasts ?? 0) > SEAS.length,
  },
};
