import { isNormalOrHard } from '../../../sim/tuning';
import type { Logic } from '../../logic';
import { bot } from './bot';
import { FEATHERS } from './feathers';
import { landOf, LANDS } from './lands';
import { picked, start, step } from './rules';
import type { JourneyState } from './state';
import { tuning } from './tuning';

export const logic: Logic<JourneyState> = {
  version: 1,
  start,
  step,
  offers: FEATHERS,
  picked,
  bot,
  tuning,
  stage: ({ stage }) => `${stage + 1}. ${landOf(stage).title}`,
  twists: [
    {
      title: 'Moon Hop',
      blurb: 'The bird weighs half as much, and the gaps are tighter.',
      change: { gravity: 0.18, wideGap: 184, narrowGap: 114 },
    },
    {
      title: 'Tailwind',
      blurb: 'A third faster, with five chicks in tow.',
      change: { speed: 3.7, spacing: 360, chicks: 5 },
    },
  ],
  stats: ({ lands, rings, golds, shaves, chicksHome, bestMultiplier, hits }) => ({
    lands,
    rings,
    golds,
    shaves,
    chicksHome,
    bestMultiplier,
    hits,
  }),
  statColumns: [
    { id: 'lands', label: 'Lands' },
    { id: 'rings', label: 'Rings' },
    { id: 'shaves', label: 'Close shaves' },
    { id: 'chicksHome', label: 'Chicks to roost' },
    { id: 'bestMultiplier', label: 'Best multiplier' },
  ],
  badges: [
    {
      id: 'hawk-dodger',
      title: 'Hawk Dodger',
      task: 'Cross Hawk Crags.',
      earned: ({ stats }) => (stats.lands ?? 0) >= 3,
    },
    {
      id: 'eye-of-the-needle',
      title: 'Eye of the Needle',
      task: 'Thread ten gold rings in one journey.',
      earned: ({ stats }) => (stats.golds ?? 0) >= 10,
    },
    {
      id: 'full-plumage',
      title: 'Full Plumage',
      task: 'Raise the multiplier to 15.',
      earned: ({ stats }) => (stats.bestMultiplier ?? 0) >= 15,
    },
    { id: 'homecoming', title: 'Homecoming', task: 'Fly all the way home.', earned: (run) => run.outcome === 'won' },
    {
      id: 'bird-of-passage',
      title: 'Bird of Passage',
      task: 'Fly on from home for three more lands, on Normal or Hard.',
      earned: (run) => isNormalOrHard(run) && (run.stats.lands ?? 0) >= LANDS.length + 3,
    },
  ],
};
