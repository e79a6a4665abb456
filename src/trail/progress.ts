import { MAX_STARS } from '../sim/stars';
import type { Difficulty } from '../sim/tuning';
import { STRETCHES, WALK, type Place } from './walk';

/** By each stop's id: the most stars that a player has won there, and the hardest preset at which they won that many. */
export type Won = ReadonlyMap<string, { stars: number; difficulty: Difficulty }>;

export const starsAt = (won: Won, { id }: Pick<Place, 'id'>): number => won.get(id)?.stars ?? 0;

export const starsAmong = (won: Won, places: readonly Place[]): number =>
  places.reduce((sum, place) => sum + starsAt(won, place), 0);

export const starsInGame = (won: Won, game: string): number =>
  starsAmong(
    won,
    WALK.filter((place) => place.game === game),
  );

export const ALL_STARS = MAX_STARS * WALK.length;

/** A third of the stars that lie before it, so that no one stop or game can block the way. */
export const starsToOpen = (stretch: number): number => STRETCHES.slice(0, stretch).flat().length;

export const isOpen = (won: Won, { stretch }: Pick<Place, 'stretch'>): boolean =>
  starsAmong(won, WALK) >= starsToOpen(stretch);

export const hasEnded = (won: Won): boolean => WALK.slice(-1).some((place) => starsAt(won, place) > 0);

/**
 * Where to go after a stop: the first open one without a star or else, in the hunt, with a star still to win. It goes
 * on from the start when it comes to the end, and is undefined only when no other stop has a star left.
 */
export function nextAfter(won: Won, from: Place | undefined): Place | undefined {
  const at = from ? WALK.indexOf(from) : -1;
  const round = [...WALK.slice(at + 1), ...WALK.slice(0, Math.max(0, at))].filter((place) => isOpen(won, place));
  return round.find((place) => starsAt(won, place) === 0) ?? round.find((place) => starsAt(won, place) < MAX_STARS);
}

/**
 * Where a player stands: past the furthest stop that they have passed, so that one which they skipped does not hold
 * them. A lesson tells nothing of that, since the hall leads to lessons too.
 */
export function nextStop(won: Won): Place | undefined {
  const furthest = WALK.findLast((place) => place.kind !== 'lesson' && starsAt(won, place) > 0 && isOpen(won, place));
  return nextAfter(won, furthest) ?? (furthest && starsAt(won, furthest) < MAX_STARS ? furthest : undefined);
}
