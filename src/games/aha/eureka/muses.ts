import { rankOf, type Offer } from '../../../sim/offers';
import { BALL_RADIUS, HEAD_RADIUS, type EurekaState, type Traits } from './state';

export const MUSES = [
  {
    id: 'ambition',
    title: 'Ambition',
    ranks: ['Your train can be three longer, and bulbs past the sixth pay double.', 'It can be six longer.'],
    price: 'Trains of under four pay nothing.',
  },
  {
    id: 'brevity',
    title: 'Brevity',
    ranks: ['Each bulb pays as if it were three places further back.', 'As if it were five places back.'],
    price: 'Your train holds two fewer.',
  },
  { id: 'focus', title: 'Focus', ranks: ['Your train huddles close behind you.'] },
  {
    id: 'curiosity',
    title: 'Curiosity',
    ranks: ['Nearby bulbs come to you, and every third is gold, which pays double.', 'They come from much further.'],
  },
  {
    id: 'daring',
    title: 'Daring',
    ranks: ['Each close pass adds a tenth to what your train pays.', 'Each adds a fifth.'],
    price: 'You must pass closer.',
  },
  {
    id: 'fury',
    title: 'Fury',
    ranks: ['A dash cuts three more balls.', 'It cuts six more.'],
    price: 'It takes one more close pass.',
  },
  {
    id: 'wit',
    title: 'Wit',
    ranks: ['A dash takes two fewer close passes.'],
    price: 'Bulbs go out sooner.',
  },
  {
    id: 'alchemy',
    title: 'Alchemy',
    ranks: ['A dash makes gold bulbs, which pay double.', 'Gold bulbs pay triple.'],
    price: 'A dash cuts one fewer.',
  },
  {
    id: 'grit',
    title: 'Grit',
    ranks: ['Each train shrugs off its first knock.', 'It shrugs off two.'],
  },
  {
    id: 'memory',
    title: 'Memory',
    ranks: ['Bulbs that you drop wait to be gathered again, and turn to gold, which pays double.'],
  },
  {
    id: 'serenity',
    title: 'Serenity',
    ranks: ['While you keep a dash in hand, the storm slows and trains pay a quarter more.'],
  },
  {
    id: 'applause',
    title: 'Applause',
    ranks: ['A train of six or more blows away the balls near the easel, for points.', 'It clears the whole page.'],
  },
  {
    id: 'wanderlust',
    title: 'Wanderlust',
    ranks: ['A sketchpad halfway up the page takes trains of six or more, and pays half as much again.'],
  },
  {
    id: 'panic',
    title: 'Panic',
    ranks: ['Trains pay double in the last eight seconds.', 'They pay triple.'],
    price: 'Before that they pay a tenth less.',
  },
  {
    id: 'perfection',
    title: 'Perfection',
    ranks: ['A full train pays double.', 'A full train pays triple.'],
    price: 'Other trains pay a fifth less.',
  },
  {
    id: 'mischief',
    title: 'Mischief',
    ranks: ['The last three bulbs of your train swat balls, for points.', 'The last five do.'],
  },
  {
    id: 'humility',
    title: 'Humility',
    ranks: ['Your head shrinks by a third, and close passes count from further off.'],
    price: 'Acclaim stops one lower.',
  },
  {
    id: 'vanity',
    title: 'Vanity',
    ranks: ['Acclaim can climb five higher.', 'It can climb ten higher.'],
    price: 'Your head swells.',
  },
  {
    id: 'hope',
    title: 'Hope',
    ranks: ['One more heart. A hit costs only one acclaim, and the gallery pays a quarter more.', 'Another heart.'],
  },
] as const satisfies readonly Offer[];

export type MuseId = (typeof MUSES)[number]['id'];

/** The rank held, or 0. Unlike `rankOf`, it lets no misspelt id compile. */
export const muse = (state: Pick<EurekaState, 'offers'>, id: MuseId): number => rankOf(state, id);

export function traitsOf(state: Pick<EurekaState, 'offers' | 'tuning'>): Traits {
  const rank = (id: MuseId): number => muse(state, id);
  const held = (id: MuseId): number => Math.min(1, rank(id));
  const radius = HEAD_RADIUS - 4 * held('humility') + 2 * rank('vanity');
  return {
    hearts: state.tuning.hearts + rank('hope'),
    radius,
    passPx: Math.max(radius, HEAD_RADIUS) + BALL_RADIUS + 26 - 4 * held('daring') + 8 * held('humility'),
    passesToDash: Math.max(2, state.tuning.passes + held('fury') - 2 * held('wit')),
    cuts: 4 + 3 * rank('fury') - held('alchemy'),
    mostLinks: 10 + 3 * rank('ambition') - 2 * held('brevity'),
    linkPx: held('focus') ? 9 : 16,
    bulbTicks: held('wit') ? 270 : 360,
    topAcclaim: 15 + 5 * rank('vanity') - held('humility'),
  };
}
