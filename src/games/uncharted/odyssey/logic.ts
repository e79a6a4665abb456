import { rulesOf } from '../../../sim/encore';
import { isNormalOrHard } from '../../../sim/tuning';
import { type Logic, statsFrom, reaches } from '../../logic';
import { bot } from './bot';
import { flow, picked, start, step } from './rules';
import type { Odyssey } from './state';
import { tuning } from './tuning';

export const logic: Logic<Odyssey> = {
  start,
  step,
  ...rulesOf(flow),
  picked,
  bot,
  // A mouth is shot at in haste.
  botAimScale: 1.8,
  tuning,
  stats: statsFrom('beaten', 'beasts', 'staggers', 'bestStreak', 'blows', 'jams', 'spent'),
  statColumns: [{ id: 'beaten' }, { id: 'staggers' }, { id: 'bestStreak' }, { id: 'jams' }, { id: 'spent' }],
  twists: [
    { id: 'paperHull', change: { hull: 2, bounty: 200 } },
    { id: 'dampPowder', change: { shotHeat: 30, health: 70 } },
  ],
  badges: {
    calamari: reaches('beasts', 1),
    'down-the-hatch': reaches('staggers', 40),
    ithaca: (run) => run.outcome === 'won',
    'cool-head': (run) => run.outcome === 'won' && isNormalOrHard(run) && run.stats.jams === 0,
    'off-the-chart': (run) =>
      (isNormalOrHard(run) && (run.stats.beasts ?? 0) > 3) || (run.difficulty === 'hard' && run.outcome === 'won'),
  },
};
