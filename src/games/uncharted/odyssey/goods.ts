import { rankOf, type Offer } from '../../../sim/offers';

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
] as const satisfies readonly Offer[];

export type GoodId = (typeof GOODS)[number]['id'];

export const REPAIR: Offer = { id: 'repair', ranks: 1, instant: true };
export const CAST_OFF: Offer = { id: 'cast-off', ranks: 1, instant: true };

export const aboard = rankOf<GoodId>;
