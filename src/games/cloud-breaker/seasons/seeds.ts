import { rankOf, type Offer } from '../../../sim/offers';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { BALL_RADIUS } from '../state';
import { SKIES_A_SEASON } from './calendar';
import type { SeasonsState, Traits } from './state';

/** Any wider, and there would be no room to step out from under lightning. */
const WIDEST_LEAF_PX = 240;
const FIRST_FLOWERS = 4;
const MOST_FLOWERS = 15;

export const SEEDS = [
  {
    id: 'sweet-pea',
    title: 'Sweet Pea',
    ranks: [
      'A smash also throws a pea: a spare ball, whose clouds rain gold and pay triple.',
      'A smash throws two peas.',
    ],
  },
  {
    id: 'thistle',
    title: 'Thistle',
    ranks: [
      'A smash goes through three more clouds, which pay five times, and hits giants harder.',
      'A smash goes through six more clouds.',
    ],
    price: 'A smashed ladybird flies faster.',
  },
  {
    id: 'poppy',
    title: 'Poppy',
    ranks: [
      'The first cloud that a smash meets blows its neighbours into golden rain, for six times the points.',
      'The blast is wider.',
    ],
  },
  {
    id: 'chilli',
    title: 'Chilli',
    ranks: [
      'Each smash adds two steps of heat, and it can climb four higher.',
      'Your heat can climb eight steps higher.',
    ],
    price: 'Every step is faster still.',
  },
  {
    id: 'pumpkin',
    title: 'Pumpkin',
    ranks: [
      'A huge ladybird, whose every hit counts and pays twice.',
      'Bigger still, and each hit counts and pays three times.',
    ],
    price: 'You have less time to flick.',
  },
  {
    id: 'bramble',
    title: 'Bramble',
    ranks: ['After a bounce off a side wall, clouds pay triple.', 'After a side wall, clouds pay five times.'],
  },
  {
    id: 'snapdragon',
    title: 'Snapdragon',
    ranks: [
      'Every third drop that you catch is spat at the clouds, for gold and ten times the points.',
      'Every second drop is spat.',
    ],
  },
  {
    id: 'sundew',
    title: 'Sundew',
    ranks: ['Rain bends towards your leaf.', 'Rain bends from twice as high.'],
  },
  {
    id: 'willow',
    title: 'Willow',
    ranks: ['Every second cloud rains an extra drop.', 'Every cloud rains an extra drop.'],
    price: 'Rain falls faster.',
  },
  {
    id: 'sunflower',
    title: 'Sunflower',
    ranks: ['Golden rain pays double.', 'Golden rain pays triple.'],
    price: 'Blue rain only waters, and pays nothing.',
  },
  {
    id: 'rose',
    title: 'Rose',
    ranks: [
      'A daring catch, far from a falling ladybird, pays three times as much.',
      'A daring catch pays five times.',
    ],
  },
  {
    id: 'beanstalk',
    title: 'Beanstalk',
    ranks: ['Room for three more flowers, and each drop waters more.', 'Room for six more flowers.'],
    price: 'Losing a ladybird wilts the whole garden.',
  },
  {
    id: 'cactus',
    title: 'Cactus',
    ranks: [
      'Your garden drinks a third less, and has room for one more flower.',
      'It drinks two thirds less, with room for two more.',
    ],
  },
  {
    id: 'morning-glory',
    title: 'Morning Glory',
    ranks: ['Daylight left in a cleared sky pays four times.', 'Daylight pays seven times.'],
    price: 'The sun sets sooner.',
  },
  {
    id: 'lily-pad',
    title: 'Lily Pad',
    ranks: ['Your leaf is a quarter wider.', 'Your leaf is half as wide again.'],
    price: 'A smash goes through one cloud fewer.',
  },
  {
    id: 'ivy',
    title: 'Ivy',
    ranks: [
      'A net throws back one fallen ladybird a season, and a plain return keeps half your heat.',
      'The net throws back two a season.',
    ],
  },
  {
    id: 'holly',
    title: 'Holly',
    ranks: [
      'Hail pays like three golden drops, and flies back at the clouds.',
      'Lightning fills your garden, and does no harm.',
    ],
  },
  {
    id: 'foxglove',
    title: 'Foxglove',
    ranks: [
      'See where the ladybird will land, with more gold on your leaf and longer to flick.',
      'A missed flick no longer curls your leaf.',
    ],
  },
] as const satisfies readonly Offer[];

export type SeedId = (typeof SEEDS)[number]['id'];

/** The rank planted, or 0. Unlike `rankOf`, it lets no misspelt id compile. */
export const planted = (state: Pick<SeasonsState, 'offers'>, id: SeedId): number => rankOf(state, id);

export function traitsOf(state: Pick<SeasonsState, 'offers' | 'tuning' | 'stage'>): Traits {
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
