import { rankOf, type Offer } from '../../../sim/offers';
import { hasMoreOffers as when } from '../../../sim/switches';
import type { Odyssey } from './state';

/** Crew, guns and fittings: sold in ports, and won from elders and beasts. */
export const GOODS = [
  { id: 'monkey', ranks: 1 },
  { id: 'red-hot', ranks: 1 },
  { id: 'long-nine', ranks: 1 },
  { id: 'grapeshot', ranks: 1 },
  { id: 'chain', ranks: 1 },
  { id: 'swivel', ranks: 2 },
  { id: 'greek-fire', ranks: 1 },
  { id: 'harpoon', ranks: 1 },
  { id: 'broadside', ranks: 1 },
  { id: 'parrot', ranks: 1 },
  { id: 'pearl-diver', ranks: 2 },
  { id: 'lookout', ranks: 1 },
  { id: 'carpenter', ranks: 1 },
  { id: 'fiddler', ranks: 2 },
  { id: 'cook', ranks: 1 },
  { id: 'duellist', ranks: 1 },
  { id: 'plating', ranks: 1 },
  { id: 'idol', ranks: 1 },
  { id: 'cooper', ranks: 2, when },
  { id: 'cat', ranks: 2, when },
  { id: 'spyglass', ranks: 1, when },
  { id: 'surgeon', ranks: 1, when },
  { id: 'mortar', ranks: 1, when, rare: true },
  { id: 'figurehead', ranks: 1, when, rare: true },
  { id: 'icebox', ranks: 1, when, rare: true },
] as const satisfies readonly Offer[];

export type GoodId = (typeof GOODS)[number]['id'];

export const REPAIR: Offer = { id: 'repair', ranks: 1, instant: true };
export const CAST_OFF: Offer = { id: 'cast-off', ranks: 1, instant: true };

export const aboard = rankOf<GoodId>;

/** What two goods make together. */
export const PAIRS = {
  burningOil: ['cooper', 'greek-fire'],
  catsGifts: ['cat', 'parrot'],
  chainSwivel: ['swivel', 'chain'],
  spills: ['harpoon', 'pearl-diver'],
  driftwood: ['broadside', 'carpenter'],
} as const satisfies Record<string, readonly [GoodId, GoodId]>;

export const paired = (state: Odyssey, pair: keyof typeof PAIRS): boolean =>
  when(state.tuning) && PAIRS[pair].every((id) => aboard(state, id) > 0);
