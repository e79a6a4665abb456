import type { EncoreState } from '../../../sim/encore';
import { rankOf, type Offer } from '../../../sim/offers';
import { hasMoreOffers as when } from '../../../sim/switches';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { BALL_RADIUS } from '../state';
import { SKIES_A_SEASON } from './calendar';
import type { Traits } from './state';
import { knob, type Knob } from './tuning';

/** Any wider, and there would be no room to step out from under lightning. */
const WIDEST_LEAF_PX = 240;
const FIRST_FLOWERS = 4;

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
  { id: 'dandelion', ranks: 2, when },
  { id: 'clover', ranks: 2, when },
  { id: 'bluebell', ranks: 2, when },
  { id: 'moss', ranks: 2, when },
  { id: 'marigold', ranks: 1, when, rare: true },
  { id: 'flytrap', ranks: 1, when, rare: true },
  { id: 'oak', ranks: 1, when, rare: true },
] as const satisfies readonly Offer[];

export type SeedId = (typeof SEEDS)[number]['id'];

export const planted = rankOf<SeedId>;

/** What two plants make together. */
export const PAIRS = {
  pipBombs: ['dandelion', 'poppy'],
  sharpPeas: ['sweet-pea', 'thistle'],
  goldShowers: ['clover', 'willow'],
  lightningRod: ['bluebell', 'beanstalk'],
  wallQuakes: ['bramble', 'pumpkin'],
} as const satisfies Record<string, readonly [SeedId, SeedId]>;

export const paired = (state: EncoreState, pair: keyof typeof PAIRS): boolean =>
  when(state.tuning) && PAIRS[pair].every((id) => planted(state, id) > 0);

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
    topMultiplier: Math.min(knob(state, 'mostFlowers'), FIRST_FLOWERS + stage) + 3 * rank('beanstalk') + rank('cactus'),
    topHeat: Math.min(knob(state, 'mostHeat'), 4 + stage) + 4 * rank('chilli') - has('flytrap'),
    dayTicks: (45 - 8 * has('morning-glory')) * TICKS_PER_SECOND,
  };
}
