import { rankOf, type Offer, type Offers } from '../../../sim/offers';

/** Crew, guns and fittings: sold in ports, and won from elders and beasts. */
export const GOODS = [
  {
    id: 'monkey',
    title: 'Powder monkey',
    ranks: ['A stagger cools the guns at once, and shots are free of heat while it lasts.'],
  },
  {
    id: 'red-hot',
    title: 'Red-hot shot',
    ranks: ['With the guns over half hot, hits do double harm and knock out gold.'],
    price: 'A jam lasts half as long again.',
  },
  {
    id: 'long-nine',
    title: 'Long nine',
    ranks: ['After a second without firing, a shot does triple harm, and a stagger pays half as much again.'],
  },
  {
    id: 'grapeshot',
    title: 'Grapeshot',
    ranks: ['Shots spread: mouths, rocks and casks are easier to hit.'],
    price: 'So are powder kegs.',
  },
  {
    id: 'chain',
    title: 'Chain shot',
    ranks: ['A shot that hits a rock, an arm or a cask flies on to the next, and knocks gold out of the monster.'],
  },
  {
    id: 'swivel',
    title: 'Swivel gun',
    ranks: [
      'Fires by itself every two seconds, at the nearest danger, or else knocks gold out of the monster.',
      'Fires by itself every second.',
    ],
  },
  {
    id: 'greek-fire',
    title: 'Greek fire',
    ranks: ['A stagger sets the monster alight, and it drips gold as it burns.'],
  },
  {
    id: 'harpoon',
    title: 'Harpoon',
    ranks: ['A staggered monster is held twice as long, and each hit on it knocks out gold.'],
  },
  {
    id: 'broadside',
    title: 'Broadside',
    ranks: ['Every third stagger fires all guns, at everything but powder kegs.'],
  },
  { id: 'parrot', title: 'Parrot', ranks: ['Fetches every cask and chest that you let fall.'] },
  {
    id: 'pearl-diver',
    title: 'Pearl diver',
    ranks: ['A stagger spills a chest as well as a cask.', 'A stagger spills two chests as well as a cask.'],
  },
  { id: 'lookout', title: 'Lookout', ranks: ['Calls each move before it comes, and mouths stay open longer.'] },
  {
    id: 'carpenter',
    title: 'Carpenter',
    ranks: ['Mends one hull after each monster beaten, or sells the timber if the hull is whole.'],
  },
  {
    id: 'fiddler',
    title: 'Fiddler',
    ranks: ['The streak climbs to ×9, not ×6.', 'The streak climbs to ×12.'],
    price: 'A shot in the sea takes one off it.',
  },
  {
    id: 'cook',
    title: 'Cook',
    ranks: ['Baits the water: monsters rest half as long, and carry double bounty.'],
    price: 'Less time for the guns to cool.',
  },
  {
    id: 'duellist',
    title: 'Duellist',
    ranks: ['A stagger pays double if you wait for the mouth’s ring to turn red.'],
    price: 'Red is the last half of your chance.',
  },
  {
    id: 'plating',
    title: 'Copper plating',
    ranks: ['The first blow at each stop glances off, and your streak holds.'],
  },
  {
    id: 'idol',
    title: 'Cursed idol',
    ranks: ['Everything pays half as much again.'],
    price: 'Mouths are smaller, and every blow costs one more hull.',
  },
] as const satisfies readonly Offer[];

export type GoodId = (typeof GOODS)[number]['id'];

export const REPAIR: Offer = { id: 'repair', title: 'Repair', ranks: ['Mend two hull.'], instant: true };
export const CAST_OFF: Offer = { id: 'cast-off', title: 'Cast off', ranks: ['Keep your gold.'], instant: true };

export const aboard = (state: { offers: Offers }, id: GoodId): number => rankOf(state, id);
