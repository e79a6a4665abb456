import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { RIDES } from './rides';
import { picked, start, startsOn, step } from './rules';
import type { WireState } from './state';
import { TIPS } from './tips';
import { tuning } from './tuning';

export const logic: Logic<WireState> = {
  version: 1,
  start,
  step,
  startsOn,
  offers: TIPS,
  picked,
  bot,
  // People trace a line far more carefully than they tap.
  botAimScale: 0.4,
  tuning,
  stage: ({ stage }) => stage,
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
    'round-the-wheel': ({ stats }) => (stats.rides ?? 0) >= 3,
    'let-it-ride': ({ stats }) => (stats.bestBank ?? 0) >= 5000,
    lamplighter: ({ stats }) => (stats.bulbs ?? 0) >= 50,
    illuminations: (run) => run.outcome === 'won',
    'after-hours': (run) => isNormalOrHard(run) && (run.stats.rides ?? 0) >= RIDES.length + 3,
  },
};
