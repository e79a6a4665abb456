import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { rideOf, RIDES } from './rides';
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
  stage: ({ stage }) => `${stage + 1}. ${rideOf(stage).title}`,
  twists: [
    {
      title: 'Hair’s Breadth',
      blurb: 'A tiny rod on a thin wire, with the surge in no hurry.',
      change: { tipRadius: 4, wideLane: 72, tightLane: 36, surgeSpeed: 0.9 },
    },
    {
      title: 'Power Cut',
      blurb: 'Eight fuses for the whole fair, and no bell mends one.',
      change: { fuses: 8, mended: 0, surgeSpeed: 1.4 },
    },
  ],
  stats: ({ rides, zaps, bulbsLit, bestBank, bestMultiplier, spilled }) => ({
    rides,
    zaps,
    bulbs: bulbsLit,
    bestBank,
    bestMultiplier,
    spilled,
  }),
  statColumns: [
    { id: 'rides', label: 'Rides' },
    { id: 'bestBank', label: 'Biggest bank' },
    { id: 'spilled', label: 'Charge spilled' },
    { id: 'bulbs', label: 'Bulbs' },
    { id: 'zaps', label: 'Zaps' },
  ],
  badges: [
    {
      id: 'round-the-wheel',
      title: 'Round the Wheel',
      task: 'Get through the Big Wheel, and ring its bell.',
      earned: ({ stats }) => (stats.rides ?? 0) >= 3,
    },
    {
      id: 'let-it-ride',
      title: 'Let It Ride',
      task: 'Bank 5,000 at once.',
      earned: ({ stats }) => (stats.bestBank ?? 0) >= 5000,
    },
    {
      id: 'lamplighter',
      title: 'Lamplighter',
      task: 'Light 50 bulbs in one run.',
      earned: ({ stats }) => (stats.bulbs ?? 0) >= 50,
    },
    {
      id: 'illuminations',
      title: 'Illuminations',
      task: 'Climb the Lightning Tower, and light the whole fair.',
      earned: (run) => run.outcome === 'won',
    },
    {
      id: 'after-hours',
      title: 'After Hours',
      task: 'Go on from the tower for three more rides, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && (run.stats.rides ?? 0) >= RIDES.length + 3,
    },
  ],
};
