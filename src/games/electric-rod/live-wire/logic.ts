import { rulesOf } from '../../../sim/encore';
import { isNormalOrHard } from '../../../sim/tuning';
import { type Logic, reaches } from '../../logic';
import { bot } from './bot';
import { flow, start, startsOn, step } from './rules';
import type { WireState } from './state';
import { tuning } from './tuning';

export const logic: Logic<WireState> = {
  start,
  step,
  startsOn,
  ...rulesOf(flow),
  bot,
  // People trace a line far more carefully than they tap.
  botAimScale: 0.4,
  tuning,
  twists: [
    { id: 'hairsBreadth', change: { tipRadius: 4, wideLane: 72, tightLane: 36, surgeSpeed: 0.9 } },
    { id: 'powerCut', change: { fuses: 8, mended: 0, surgeSpeed: 1.4 } },
  ],
  stats: ({ rides, zaps, bulbsLit, bestBank, bestMultiplier, spilled }) => ({
    rides,
    zaps,
    bulbs: bulbsLit,
    bestBank,
    bestMultiplier,
    spilled,
  }),
  statColumns: [{ id: 'rides' }, { id: 'bestBank' }, { id: 'spilled' }, { id: 'bulbs' }, { id: 'zaps' }],
  badges: {
    'round-the-wheel': reaches('rides', 3),
    'let-it-ride': reaches('bestBank', 5000),
    lamplighter: reaches('bulbs', 50),
    illuminations: (run) => run.outcome === 'won',
    'after-hours': (run) =>
      (isNormalOrHard(run) && (run.stats.rides ?? 0) >= 11) || (run.difficulty === 'hard' && run.outcome === 'won'),
  },
};
