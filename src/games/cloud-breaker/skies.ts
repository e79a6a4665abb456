import { levelCurve } from '../../sim/formulas';
import { createRandom, randomChance, randomInt, randomPick } from '../../sim/random';
import type { Level, Placed } from './level';
import { CEILING_Y, CLOUD, SEED_KINDS, type CloudKind } from './state';

// These skies and their generator are part of the rules: replays depend on every number.

const grid = (xs: number[], ys: number[]): Placed[] =>
  ys.flatMap((y) => xs.map((x): Placed => ({ x, y, kind: 'fair' })));

const LETTERS: Readonly<Record<string, CloudKind>> = {
  f: 'fair',
  r: 'rain',
  d: 'drifter',
  T: 'thunder',
  W: 'wide',
  B: 'twin',
  S: 'sticky',
};

const ROW_PITCH_PX = 50;

/** A centred row of touching clouds, one letter each; a dot leaves a gap. */
const row = (y: number, letters: string): Placed[] =>
  letters.split('').flatMap((letter, i) => {
    const kind = LETTERS[letter];
    return kind ? [{ x: 240 + (i - letters.length / 2) * CLOUD.width, y, kind }] : [];
  });

const rows = (topY: number, ...lines: string[]): Placed[] =>
  lines.flatMap((letters, i) => row(topY + i * ROW_PITCH_PX, letters));

const sky = (...groups: Placed[][]): { level: Level } => ({ level: { version: 1, clouds: groups.flat() } });

/** The campaign. The first five are the original's levels. */
export const SKIES = [
  sky(grid([90, 190, 290], [298])),
  sky(grid([18, 190, 362], [298]), grid([190], [248, 348])),
  sky(grid([19, 363], [208, 310, 408])),
  sky(grid([19, 187, 363], [208, 310, 408])),
  sky(grid([19, 363], [208, 258, 308, 358, 408]), grid([190], [208, 258, 308]), grid([119, 263], [408])),
  sky(rows(258, 'rWr', '', 'd...'), row(428, '...d')),
  sky(rows(258, 'rrrr', 'rfr', 'rr', 'B')),
  sky(rows(258, 'rTr', 'f..f', '', 'S')),
  sky(rows(238, 'r.r'), row(298, 'd...'), row(358, '..d'), row(418, 'B..d')),
  sky(rows(248, 'r', 'rr', 'WTB', 'rr', 'r')),
  sky(rows(238, 'T.r.', '.r.f', 'B.r.', '.r.S')),
  sky(rows(248, 'rr', 'rTr', 'B..W', 'r', 'd')),
  sky(rows(238, 'rTTr', '', 'd...', '...d', 'B')),
  sky(rows(248, 'rTTr', 'rBr', 'rr', 'S', 'd..d')),
  sky(rows(238, 'TrrT', 'rTr', 'BrrB', 'rWr', '', 'd..d')),
];

const LEFT_HALVES = ['f', 'f.', '.f', 'ff', 'ff', 'd.'];
const MOST_ROWS = 5;

/** An Endless sky. Each has a random stream of its own, so that every player of a seed meets the same ones. */
export function generateSky(seed: string, number: number, stormSky: number): Placed[] {
  const random = createRandom(seed, `sky ${number}`);
  const thunderShare = levelCurve(number, { first: 1, last: stormSky, min: 0, max: 1 });
  const count = Math.min(MOST_ROWS, 2 + Math.floor(number / 3));
  const lines = Array.from({ length: count }, () => {
    const half = randomPick(random, LEFT_HALVES).replace(/f/g, () => (randomChance(random, 0.45) ? 'r' : 'f'));
    // A half of one cloud makes a row of three, which sits between the columns of the others.
    if (half.length === 1) return half + randomPick(random, ['.', 'f', 'r']) + half;
    return half + half.charAt(1) + half.charAt(0);
  });
  const clouds = rows(CEILING_Y + 10 * randomInt(random, 3, 6), ...lines);
  randomPick(random, clouds).kind = randomPick(random, SEED_KINDS);
  // Squaring keeps the early skies gentle.
  for (const cloud of clouds) if (randomChance(random, thunderShare * thunderShare)) cloud.kind = 'thunder';
  return clouds;
}
