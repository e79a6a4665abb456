import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { MACHINES } from './machines';
import { picked, start, step } from './rules';
import { shiftOf, SHIFTS } from './shifts';
import type { RushState } from './state';
import { tuning } from './tuning';

export const logic: Logic<RushState> = {
  version: 1,
  start,
  step,
  offers: MACHINES,
  picked,
  bot,
  tuning,
  stage: ({ stage }) => `${stage + 1}. ${shiftOf(stage).title}`,
  twists: [
    {
      title: 'Double Time',
      blurb: 'A racing tune, with eggs only on the beat.',
      change: { tempo: 150, quickening: 6, crowd: 0 },
    },
    {
      title: 'Blue Monday',
      blurb: 'The belts are packed with good eggs, and the line is wide.',
      change: { decoys: 80, perfect: 6, hotGrace: 6, lives: 3 },
    },
  ],
  stats: ({ shifts, cracked, perfects, golds, orders, longestStreak, bestMultiplier, mistakes }) => ({
    shifts,
    cracked,
    perfects,
    golds,
    orders,
    longestStreak,
    bestMultiplier,
    mistakes,
  }),
  statColumns: [
    { id: 'shifts', label: 'Shifts' },
    { id: 'perfects', label: 'Perfects' },
    { id: 'longestStreak', label: 'Longest streak' },
    { id: 'orders', label: 'Orders filled' },
    { id: 'bestMultiplier', label: 'Best fever' },
  ],
  badges: [
    {
      id: 'outfoxed',
      title: 'Outfoxed',
      task: 'See off the Fox Raid.',
      earned: ({ stats }) => (stats.shifts ?? 0) >= 3,
    },
    {
      id: 'in-the-groove',
      title: 'In the Groove',
      task: 'Make 50 perfect cracks in a row.',
      earned: ({ stats }) => (stats.longestStreak ?? 0) >= 50,
    },
    {
      id: 'gold-rush',
      title: 'Gold Rush',
      task: 'Crack 15 gold eggs on the line in one run.',
      earned: ({ stats }) => (stats.golds ?? 0) >= 15,
    },
    {
      id: 'great-hatch',
      title: 'The Great Hatch',
      task: 'Hatch the Great Egg.',
      earned: (run) => run.outcome === 'won',
    },
    {
      id: 'employee-of-the-month',
      title: 'Employee of the Month',
      task: 'Fill nine orders in one run, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && (run.stats.orders ?? 0) >= SHIFTS.length,
    },
  ],
};
