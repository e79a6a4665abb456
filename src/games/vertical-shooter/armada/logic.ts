import { rulesOf } from '../../../sim/encore';
import { isNormalOrHard } from '../../../sim/tuning';
import { type Logic, reaches, statsFrom } from '../../logic';
import { bot } from './bot';
import { flow, start, step } from './rules';
import type { ArmadaState } from './state';
import { tuning } from './tuning';

export const logic: Logic<ArmadaState> = {
  start,
  step,
  ...rulesOf(flow),
  bot,
  // The same hand as in the original.
  botAimScale: 1.5,
  tuning,
  stats: statsFrom('bosses', 'stripped', 'wipes', 'golds', 'grazes', 'bestNova', 'hits'),
  statColumns: [{ id: 'bosses' }, { id: 'wipes' }, { id: 'golds' }, { id: 'grazes' }, { id: 'bestNova' }],
  twists: [
    { id: 'slowStorm', change: { fireRate: 140, shotSpeed: 1.8 } },
    { id: 'paperFleet', change: { armour: 50, squadTicks: 80, hull: 2 } },
  ],
  freeBadges: ['ship-breaker'],
  badges: {
    'ship-breaker': reaches('stripped', 1),
    'gold-rush': reaches('golds', 200),
    supernova: reaches('bestNova', 40),
    admiral: ({ outcome }) => outcome === 'won',
    'second-front': (run) =>
      (isNormalOrHard(run) && (run.stats.bosses ?? 0) >= 7) || (run.difficulty === 'hard' && run.outcome === 'won'),
  },
};
