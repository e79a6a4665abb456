import { rulesOf } from '../../../sim/encore';
import { isNormalOrHard } from '../../../sim/tuning';
import { type Logic, reaches, statsFrom } from '../../logic';
import { bot } from './bot';
import { flow, start, step } from './rules';
import type { JourneyState } from './state';
import { tuning } from './tuning';

export const logic: Logic<JourneyState> = {
  start,
  step,
  ...rulesOf(flow),
  bot,
  tuning,
  twists: [
    { id: 'moonHop', change: { gravity: 0.18, wideGap: 184, narrowGap: 114 } },
    { id: 'tailwind', change: { speed: 3.7, spacing: 360, chicks: 5 } },
  ],
  stats: statsFrom('lands', 'rings', 'golds', 'shaves', 'chicksHome', 'bestMultiplier', 'hits'),
  statColumns: [{ id: 'lands' }, { id: 'rings' }, { id: 'shaves' }, { id: 'chicksHome' }, { id: 'bestMultiplier' }],
  badges: {
    'hawk-dodger': reaches('lands', 3),
    'eye-of-the-needle': reaches('golds', 10),
    'full-plumage': reaches('bestMultiplier', 15),
    homecoming: (run) => run.outcome === 'won',
    'bird-of-passage': (run) =>
      (isNormalOrHard(run) && (run.stats.lands ?? 0) >= 11) || (run.difficulty === 'hard' && run.outcome === 'won'),
  },
};
