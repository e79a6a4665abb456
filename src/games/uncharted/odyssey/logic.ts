import { isNormalOrHard } from '../../../sim/tuning';
import { nth } from '../lists';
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
  stage: ({ sea }) => nth(SEAS, sea).name + (sea < SEAS.length ? '' : `, lap ${Math.floor(sea / SEAS.length) + 1}`),
  statColumns: [
    { id: 'beaten', label: 'Monsters beaten' },
    { id: 'staggers', label: 'Staggers' },
    { id: 'bestStreak', label: 'Best streak' },
    { id: 'jams', label: 'Jams' },
    { id: 'spent', label: 'Gold spent' },
  ],
  twists: [
    { title: 'Paper Hull', blurb: 'A hull of two, and double gold.', change: { hull: 2, bounty: 200 } },
    {
      title: 'Damp Powder',
      blurb: 'The guns jam sooner, but monsters are frail.',
      change: { shotHeat: 30, health: 70 },
    },
  ],
  badges: [
    { id: 'calamari', title: 'Calamari', task: 'Beat the Kraken.', earned: ({ stats }) => (stats.beasts ?? 0) >= 1 },
    {
      id: 'down-the-hatch',
      title: 'Down the Hatch',
      task: 'Stagger monsters 40 times in one odyssey.',
      earned: ({ stats }) => (stats.staggers ?? 0) >= 40,
    },
    { id: 'ithaca', title: 'Ithaca', task: 'Beat Charybdis.', earned: (run) => run.outcome === 'won' },
    {
      id: 'cool-head',
      title: 'Cool Head',
      task: 'Win without jamming the guns, on Normal or Hard.',
      earned: (run) => run.outcome === 'won' && isNormalOrHard(run) && run.stats.jams === 0,
    },
    {
      id: 'off-the-chart',
      title: 'Off the Chart',
      task: 'Sail on and beat a fourth beast, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && (run.stats.beasts ?? 0) > SEAS.length,
    },
  ],
};
