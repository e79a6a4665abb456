import type { Point } from '../../../sim/maths';
import { MAX_STARS } from '../../../sim/stars';
import { isOpen, starsAmong, starsAt, type Won } from '../../../trail/progress';
import type { Place } from '../../../trail/walk';
import { lampPost, type Piece } from './scenery/parts';
import { themeOf } from './themes';

// The pier is seen from the side, in units of its own, with the shore on the left. Each stretch measures from its own start.

export const DECK = { back: 362, middle: 480, front: 598, waterline: 672 };
/** Where the scenery stands. */
export const FOOT_Y = DECK.back + 14;

const USUAL_WIDTH = 1200;
const PITCH = 85;
const FIRST_X = 74;
/** From a stretch's last stop back to the one before, and on to its end. */
const [LAST_GAP, END_GAP] = [126, 150];
/** The path winds between the back of the deck and its front. */
const WIND = [42, -46, 48, -40, 38, -50];

export interface Spot extends Point {
  place: Place;
}

export function layOut(places: readonly Place[]): { width: number; spots: Spot[] } {
  const gaps = Math.max(1, places.length - 2);
  const width = Math.max(USUAL_WIDTH, FIRST_X + gaps * PITCH + LAST_GAP + END_GAP);
  const pitch = (width - FIRST_X - LAST_GAP - END_GAP) / gaps;
  const spots = places.map((place, i) =>
    i === places.length - 1
      ? { place, x: width - END_GAP, y: DECK.middle - 6 }
      : { place, x: FIRST_X + i * pitch, y: DECK.middle + (WIND[i % WIND.length] ?? 0) },
  );
  return { width, spots };
}

export interface Fixture {
  piece: Piece;
  x: number;
  lit: boolean;
}

/** What stands along a stretch. The gate lights as it opens, the ride with its last stop, and the rest star by star. */
export function fixturesOf(won: Won, stretch: number, places: readonly Place[], width: number): Fixture[] {
  const { gate, stalls, sight, ride } = themeOf(stretch);
  const share = starsAmong(won, places) / (MAX_STARS * places.length);
  const row: [piece: Piece, x: number, litAbove: number][] = [
    [lampPost, 372, 0.08],
    [lampPost, 660, 0.3],
    [lampPost, 856, 0.6],
    [stalls[0], 292, 0],
    [sight, 520, 0.18],
    [stalls[1], 756, 0.44],
  ];
  return [
    { piece: gate, x: 116, lit: isOpen(won, { stretch }) },
    ...row.map(([piece, x, litAbove]) => ({ piece, x: (x * width) / USUAL_WIDTH, lit: share > litAbove })),
    { piece: ride, x: width - END_GAP, lit: places.slice(-1).some((place) => starsAt(won, place) > 0) },
  ];
}
