import type { EncoreState } from '../../../sim/encore';
import { rankOf, type Offer } from '../../../sim/offers';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { BALL_RADIUS } from '../state';
import { SKIES_A_SEASON } from './calendar';
import type { Traits } from './state';
import type { Knob } from './tuning';

/** Any wider, and there would be no room to step out from under lightning. */
const WIDEST_LEAF_PX = 240;
const FIRST_FLOWERS = 4;
const MOST_FLOWERS = 15;

export const SEEDS = [
  { id: 'sweet-pea', ranks: 2 },
  { id: 'thistle', ranks: 2 },
  { id: 'poppy', ranks: 2 },
  { id: 'chilli', ranks: 2 },
  { id: 'pumpkin', ranks: 2 },
  { id: 'bramble', ranks: 2 },
  { id: 'snapdragon', ranks: 2 },
  { id: 'sundew', ranks: 2 },
  { id: 'willow', ranks: 2 },
  { id: 'sunflower', ranks: 2 },
  { id: 'rose', ranks: 2 },
  { id: 'beanstalk', ranks: 2 },
  { id: 'cactus', ranks: 2 },
  { id: 'morning-glory', ranks: 2 },
  { id: 'lily-pad', ranks: 2 },
  { id: 'ivy', ranks: 2 },
  { id: 'holly', ranks: 2 },
  { id: 'foxglove', ranks: 2 },
] as const satisfies readonly Offer[];

export type SeedId = (typeof SEEDS)[number]['id'];

export const planted = rankOf<SeedId>;

export function traitsOf(state: EncoreState<Knob>): Traits {
  const { tuning, stage } = state;
  // The leaf withers a little with each season.
  const withered = Math.max(0.5, 1 - (Math.floor(stage / SKIES_A_SEASON) * tuning.quickening) / 40);
  const rank = (id: SeedId): number => planted(state, id);
  const has = (id: SeedId): number => Math.min(1, rank(id));
  return {
    leafPx: Math.min(WIDEST_LEAF_PX, tuning.leafWidth * withered * (1 + 0.25 * rank('lily-pad'))),
    ballPx: BALL_RADIUS + 5 * rank('pumpkin'),
    smashScale: 1.1 + 0.1 * has('thistle'),
    pierce: 3 + 3 * rank('thistle') - has('lily-pad'),
    heartShare: has('foxglove') ? 0.44 : 0.34,
    flickTicks: tuning.flickTicks + 5 * has('foxglove') - 2 * has('pumpkin'),
    rainPxPerTick: tuning.rainSpeed * (1 + 0.2 * has('willow')),
    // Both rise through the year, so that there is always a step left to climb.
    topMultiplier: Math.min(MOST_FLOWERS, FIRST_FLOWERS + stage) + 3 * rank('beanstalk') + rank('cactus'),
    topHeat: Math.min(14, 4 + stage) + 4 * rank('chilli'),
    dayTicks: (45 - 8 * has('morning-glory')) * TICKS_PER_SECOND,
  };
}
