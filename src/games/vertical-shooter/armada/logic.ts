import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { PARTS } from './parts';
import { picked, start, step } from './rules';
import { SECTORS, stageTitle } from './sectors';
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
  stage: ({ stage }) => stageTitle(stage),
  stats: ({ bosses, stripped, wipes, golds, grazes, bestNova, hits }) => ({
    bosses,
    stripped,
    wipes,
    golds,
    grazes,
    bestNova,
    hits,
  }),
  statColumns: [
    { id: 'bosses', label: 'Bosses' },
    { id: 'wipes', label: 'Whole formations' },
    { id: 'golds', label: 'Gold' },
    { id: 'grazes', label: 'Grazes' },
    { id: 'bestNova', label: 'Most shots in a nova' },
  ],
  twists: [
    { title: 'Slow Storm', blurb: 'Twice the shots, at a crawl.', change: { fireRate: 140, shotSpeed: 1.8 } },
    {
      title: 'Paper Fleet',
      blurb: 'Flimsy ships pour in, and your hull takes two hits.',
      change: { armour: 50, squadTicks: 80, hull: 2 },
    },
  ],
  badges: [
    {
      id: 'ship-breaker',
      title: 'Ship Breaker',
      task: 'Shoot every turret off a boss, and then its core.',
      earned: ({ stats }) => (stats.stripped ?? 0) >= 1,
    },
    {
      id: 'gold-rush',
      title: 'Gold Rush',
      task: 'Gather 200 pieces of gold in one run.',
      earned: ({ stats }) => (stats.golds ?? 0) >= 200,
    },
    {
      id: 'supernova',
      title: 'Supernova',
      task: 'Catch 40 shots in one nova.',
      earned: ({ stats }) => (stats.bestNova ?? 0) >= 40,
    },
    { id: 'admiral', title: 'Admiral', task: 'Destroy the Leviathan.', earned: ({ outcome }) => outcome === 'won' },
    {
      id: 'second-front',
      title: 'Second Front',
      task: 'Go on, and destroy two more bosses, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && (run.stats.bosses ?? 0) >= SECTORS.length + 2,
    },
  ],
};
