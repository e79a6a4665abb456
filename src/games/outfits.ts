import type { Wording } from '../words/language';
import { words } from './outfits.words';

/** Something for a game's hero to wear, as the look's part `outfit`. Its art is in the game's `view/outfits.ts`. */
export interface OutfitInfo {
  /** Permanent: it is in links and in stored runs. */
  id: string;
  title: Wording;
  /** How many of the Trail's stars in its game unlock it. */
  stars: number;
}

const STARS = [4, 12, 24];

const IDS: Readonly<Record<string, readonly (keyof typeof words.outfits)[]>> = {
  'crack-the-egg': ['squeaky', 'pan', 'thunder'],
  aha: ['cat', 'wizard', 'astronaut'],
  uncharted: ['longship', 'duck', 'ghost-ship'],
  'cloud-breaker': ['melon', 'skateboard', 'carpet'],
  flappy: ['toucan', 'pig', 'dragon'],
  'vertical-shooter': ['rocket', 'shark', 'phoenix'],
  'electric-rod': ['candy-cane', 'swordfish', 'sword'],
};

/** What everybody has from the start. */
export const USUAL_OUTFIT: OutfitInfo = { id: '', title: words.usual, stars: 0 };

/** A game's outfits, in the order that they unlock. */
export const outfitsOf = (game: string): OutfitInfo[] =>
  (IDS[game] ?? []).map((id, i) => ({ id, title: words.outfits[id], stars: STARS[i] ?? Infinity }));

/** The outfits that so many stars in a game unlock, less any that the stars `before` had unlocked already. */
export const outfitsUnlocked = (game: string, stars: number, before = 0): OutfitInfo[] =>
  outfitsOf(game).filter((outfit) => outfit.stars > before && outfit.stars <= stars);
