import type { Strategies } from '../../../strategies';
import { paceOf, steer } from '../bot';
import type { WireState } from '../state';
import type { TipId } from '../tips';

const plans: Record<string, TipId[]> = {
  'wall-hugger': ['skates', 'aerial', 'southpaw', 'coil', 'brush', 'flywheel', 'dice', 'needle', 'ratchet', 'jar'],
  'high roller': ['thunderbolt', 'dice', 'ratchet', 'bumper', 'prism', 'glass', 'jar', 'brush', 'needle', 'coil'],
  collector: [
    'filament',
    'magnet',
    'garland',
    'firefly',
    'matador',
    'prism',
    'dice',
    'penny',
    'ratchet',
    'needle',
    'solder',
  ],
};

const MIDDLE = { gapPx: null, tightWays: false, banksAt: 1 };

export const strategies: Strategies<WireState> = {
  neverBets: (state, person) => steer(state, { ...MIDDLE, pxPerTick: paceOf(state) }, person),
  allBets: (state, person) =>
    steer(state, { gapPx: 5, tightWays: true, banksAt: Infinity, pxPerTick: paceOf(state) }, person),
  plans,
  lazy: {
    'the middle of the corridor, slowly': (state, person) => steer(state, { ...MIDDLE, pxPerTick: 1.5 }, person),
  },
  stage: ({ stage }) => stage,
  dealt: ({ parts, hazards }) => JSON.stringify([parts, hazards]),
  busy: ({ phase }) => phase === 'running' || phase === 'waiting',
  mistakes: ({ zaps }) => zaps,
};
