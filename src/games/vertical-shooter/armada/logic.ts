import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { PARTS } from './parts';
import { picked, start, step } from './rules';
import { SECTORS } from './sectors';
import type { ArmadaState } from './state';
import { tuning } from './tuning';

export const logic: Logic<ArmadaState> = {
  version: 1,
  start,
  step,
  offers: PARTS,
  picked,
  bot,
  // The same hand as in the original.
  botAimScale: 1.5,
  tuning,
  stage: ({ stage }) => stage,
  stats: ({ bosses, stripped, wipes, golds, grazes, bestNova, hits }) => ({
    bosses,
    stripped,
    wipes,
    golds,
    grazes,
    bestNova,
    hits,
  }),
  statColumns: [{ id: 'bosses' }, { id: 'wipes' }, { id: 'golds' }, { id: 'grazes' }, { id: 'bestNova' }],
  twists: [
    { id: 'slowStorm', change: { fireRate: 140, shotSpeed: 1.8 } },
    { id: 'paperFleet', change: { armour: 50, squadTicks: 80, hull: 2 } },
  ],
  badges: {
    'ship-breaker': ({ stats }) => (stats.stripped ?? 0) >= 1,
    'gold-rush': ({ stats }) => (stats.golds ?? 0) >= 200,
    supernova: ({ stats }) => (stats.bestNova ?? 0) >= 40,
    admiral: ({ outcome }) => outcome === 'won',
    'second-front': (run) => isNormalOrHard(run) && (run.stats.bosses ?? 0) >= SECTORS.length + 2,
  },
};
