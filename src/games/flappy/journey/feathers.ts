import { jumpSpeed } from '../../../sim/formulas';
import { rankOf, type Offer } from '../../../sim/offers';
import { hardshipOf } from './dealing';
import type { JourneyState, Traits } from './state';

export const FEATHERS = [
  {
    id: 'albatross',
    title: 'Albatross',
    ranks: ['Glide flatter. Rings pay half more in a glide.', 'Glide flatter still. Rings pay double in a glide.'],
    price: 'Rings pay half when you are not gliding.',
  },
  {
    id: 'kingfisher',
    title: 'Kingfisher',
    ranks: ['Rings pay double when you drop through, wings shut.', 'They pay triple.'],
  },
  {
    id: 'hummingbird',
    title: 'Hummingbird',
    ranks: ['Small, exact flaps. A flap between pillars scores.'],
    price: 'Climbing takes more flaps.',
  },
  {
    id: 'swift',
    title: 'Swift',
    ranks: ['Everything pays 35% more.', 'Everything pays 70% more.'],
    price: 'You fly a tenth faster.',
  },
  {
    id: 'wren',
    title: 'Wren',
    ranks: ['Shrink by a third. Every pair of pillars passed pays triple.'],
    price: 'You can lead one chick fewer.',
  },
  {
    id: 'magpie',
    title: 'Magpie',
    ranks: [
      'Seeds fly to you and pay triple, and rings are wider.',
      'Seeds pay five times, and rings are wider still.',
    ],
  },
  {
    id: 'owl',
    title: 'Owl',
    ranks: ['See where your glide leads. Shaves count from much further.'],
  },
  {
    id: 'swallow',
    title: 'Swallow',
    ranks: ['Close shaves pay four times.', 'Close shaves pay seven times.'],
    price: 'Seeds pay nothing.',
  },
  {
    id: 'peacock',
    title: 'Peacock',
    ranks: ['Your multiplier can climb four higher.', 'It can climb eight higher.'],
    price: 'Every gap is a little narrower.',
  },
  {
    id: 'raven',
    title: 'Raven',
    ranks: ['Gold rings pay triple.', 'Gold rings pay five times.'],
    price: 'Missing one resets your multiplier.',
  },
  {
    id: 'starling',
    title: 'Starling',
    ranks: [
      'Eight rings in a row call a flock: you smash all you hit, and all pays double.',
      'Six rings in a row call it.',
    ],
  },
  {
    id: 'woodpecker',
    title: 'Woodpecker',
    ranks: [
      'Smash the first pillar you hit in each land, or save the peck for a grub at the roost.',
      'Two pecks a land.',
    ],
  },
  {
    id: 'duck',
    title: 'Duck',
    ranks: ['Low rings pay half more, and the ground is safe. A hit takes only one off your multiplier.'],
  },
  {
    id: 'goose',
    title: 'Goose',
    ranks: ['Each chick behind you makes everything pay 15% more.', 'Each makes it pay 30% more.'],
    price: 'A hit scatters two chicks.',
  },
  {
    id: 'hen',
    title: 'Hen',
    ranks: ['Two chicks hatch as you leave each roost.', 'Four chicks hatch.'],
    price: 'Your multiplier stops one lower.',
  },
  {
    id: 'cuckoo',
    title: 'Cuckoo',
    ranks: ['Every gold ring hatches a chick.', 'It hatches twins.'],
    price: 'Stray chicks will not follow you.',
  },
  {
    id: 'stork',
    title: 'Stork',
    ranks: ['Chicks pay triple at the roost, and you can lead two more.', 'Chicks pay five times.'],
    price: 'Your glide is steeper.',
  },
  {
    id: 'phoenix',
    title: 'Phoenix',
    ranks: ['Rise once from your last fall. Your multiplier climbs twice as fast, and one higher.', 'Rise once more.'],
  },
] as const satisfies readonly Offer[];

export type FeatherId = (typeof FEATHERS)[number]['id'];

/** The rank held, or 0. Unlike `rankOf`, it lets no misspelt id compile. */
export const feather = (state: Pick<JourneyState, 'offers'>, id: FeatherId): number => rankOf(state, id);

export function traitsOf(state: Pick<JourneyState, 'offers' | 'tuning' | 'stage'>): Traits {
  const { tuning, stage } = state;
  const rank = (id: FeatherId): number => feather(state, id);
  const held = (id: FeatherId): number => Math.min(1, rank(id));
  return {
    radius: held('wren') ? 10 : 15,
    speedPxPerTick: tuning.speed * (1 + hardshipOf(tuning, stage)) * (1 + 0.1 * rank('swift')),
    flapPxPerTick: jumpSpeed(tuning.jumpHeight * (held('hummingbird') ? 0.72 : 1), tuning.gravity),
    sinkPxPerTick: tuning.speed * (0.4 - 0.09 * rank('albatross') + 0.07 * held('stork')),
    gapPx: 0 - 8 * rank('peacock'),
    shavePx: held('owl') ? 24 : 10,
    ringPx: 27 + 7 * rank('magpie'),
    seedPx: held('magpie') ? 80 : 28,
    // It rises with each land, so that there is always a step left to climb.
    topMultiplier: Math.min(24, 4 + 2 * stage) + 4 * rank('peacock') + held('phoenix') - rank('hen'),
    mostChicks: tuning.chicks + 2 + 2 * held('stork') - held('wren'),
  };
}
