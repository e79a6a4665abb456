import { lapOf, type Progress } from '../../../sim/encore';
import { cos, sin, TAU, type Point } from '../../../sim/maths';
import { createRandom, randomChance, randomInt, randomPick } from '../../../sim/random';
import { MIDDLE_X, NEVER } from '../state';
import { fightOf, giantOf, GIANTS, hasGiant, seasonOf, SKIES_A_SEASON, skyOf, type Fight } from './calendar';
import type { Giant, Puff, SeasonsState } from './state';

const COLUMN_PX = 46;
const ROW_PX = 42;
const TOP_ROW_Y = 178;
const SPECIAL_SHARE = 0.12;
export const GIANT_Y = 272;
/** The rings of clouds round a giant: their distance from its middle, and how many each holds. */
const RINGS = [
  [90, 10],
  [132, 14],
] as const;

const around = (distancePx: number, radians: number): Point => ({
  x: distancePx * cos(radians),
  y: distancePx * sin(radians),
});
const some = (count: number, place: (i: number) => Point): Point[] => Array.from({ length: count }, (_, i) => place(i));

/** Where a giant's clouds are, from its middle. */
const GUARDS: Readonly<Record<Fight['guard'], () => Point[]>> = {
  rings: () => RINGS.flatMap(([distancePx, count]) => some(count, (i) => around(distancePx, (i * TAU) / count))),
  wall: () => some(17, (i) => ({ x: (i < 9 ? i - 4 : i - 12.5) * 44, y: i < 9 ? 100 : 140 })),
  wings: () =>
    some(18, (i) => ({
      x: (i % 2 ? 1 : -1) * (88 + ((i >> 1) % 3) * 42),
      y: Math.floor(i / 6) * 42 + 30 - ((i >> 1) % 3) * 30,
    })),
  spokes: () => some(18, (i) => around(86 + (i % 3) * 40, (Math.floor(i / 3) * TAU) / 6)),
  funnel: () => some(14, (i) => ({ x: (i % 2 ? 1 : -1) * (96 - (i >> 1) * 12.5), y: 60 + (i >> 1) * 26 })),
};

export const puff = (kind: Puff['kind'], homeX: number, homeY: number, tough: boolean, bornAt: number): Puff => ({
  kind,
  x: homeX,
  y: homeY,
  homeX,
  homeY,
  hitsLeft: kind === 'ice' ? 3 : tough ? 2 : 1,
  hitAt: NEVER,
  bornAt,
});

/** A sky's clouds as the seed deals them. Nothing that the player does changes them. */
export function dealPuffs(state: Progress, tick: number): Puff[] {
  const { seed, stage } = state;
  const { kinds, ...season } = seasonOf(state);
  const pictures = skyOf(state).when ? season.dealtPictures : season.pictures;
  const random = createRandom(seed, `sky ${stage}`);
  const share = SPECIAL_SHARE * (hasGiant(state) ? 1.5 : 1);
  const anyKind = (): Puff['kind'] => (randomChance(random, share) ? randomPick(random, kinds) : 'fair');
  if (hasGiant(state)) {
    return GUARDS[fightOf(state).guard]().map(({ x, y }) => puff(anyKind(), x, y, false, tick));
  }
  // A season's two skies take neighbouring pictures, so that they always differ.
  const first = randomInt(createRandom(seed, `season ${Math.floor(stage / SKIES_A_SEASON)}`), 0, pictures.length - 1);
  return (pictures[(first + stage) % pictures.length] ?? '').split(' ').flatMap((half, row) =>
    Array.from({ length: 9 }, (_, i) => i - 4).flatMap((column) => {
      const mark = half.charAt(4 - Math.abs(column));
      if (mark === '.') return [];
      const kind = mark === '*' ? (kinds[0] ?? 'fair') : mark === '#' ? 'fair' : anyKind();
      return puff(kind, MIDDLE_X + column * COLUMN_PX, TOP_ROW_Y + row * ROW_PX, mark === '#', tick);
    }),
  );
}

export function dealGiant(state: SeasonsState): Giant | null {
  if (!hasGiant(state)) return null;
  const { toughness, restTicks } = GIANTS[giantOf(state)];
  const hits = Math.round(state.tuning.giantHits * (toughness + 1.5 * lapOf(state)));
  return { x: MIDDLE_X, y: GIANT_Y, hits, hitsLeft: hits, hitAt: NEVER, attackAt: restTicks, attacks: 0 };
}
