import { pointAt } from '../../../../sim/input';
import type { Strategies } from '../../../strategies';
import { LEAF_Y } from '../../state';
import { tend } from '../bot';
import { STRAGGLERS } from '../rules';
import type { SeedId } from '../seeds';
import type { SeasonsState } from '../state';

const plans: Record<string, SeedId[]> = {
  goldsmith: ['sunflower', 'beanstalk', 'chilli', 'willow', 'sundew', 'cactus', 'ivy', 'lily-pad'],
  'rain dancer': ['rose', 'beanstalk', 'willow', 'lily-pad', 'cactus', 'pumpkin', 'chilli', 'ivy'],
  wrecker: ['bramble', 'pumpkin', 'beanstalk', 'thistle', 'poppy', 'chilli', 'lily-pad', 'cactus'],
};

export const strategies: Strategies<SeasonsState> = {
  neverBets: (state, person) => tend(state, 'none', person),
  allBets: (state, person) => tend(state, 'all', person),
  plans,
  lazy: { 'the leaf under the ball': ({ ladybird }) => pointAt(ladybird.x, LEAF_Y) },
  stage: ({ stage }) => stage,
  dealt: ({ puffs }) => puffs.map(({ kind, homeX, homeY, hitsLeft }) => [kind, homeX, homeY, hitsLeft]),
  busy: ({ phase, drops }) => phase === 'serving' || phase === 'playing' || drops.length > 0,
  waitsForLast: ({ giant, puffs }) => !giant && puffs.length > 0 && puffs.length <= STRAGGLERS,
};
