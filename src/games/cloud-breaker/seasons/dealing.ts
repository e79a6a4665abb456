import { lapOf, type Progress } from '../../../sim/encore';
import { cos, sin, TAU } from '../../../sim/maths';
import { createRandom, randomChance, randomInt, randomPick } from '../../../sim/random';
import { MIDDLE_X, NEVER } from '../state';
import { hasGiant, seasonOf, SKIES_A_SEASON } from './calendar';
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

const puff = (kind: Puff['kind'], homeX: number, homeY: number, tough: boolean, bornAt: number): Puff => ({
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
  const { kinds, pictures } = seasonOf(state);
  const random = createRandom(seed, `sky ${stage}`);
  const share = SPECIAL_SHARE * (hasGiant(state) ? 1.5 : 1);
  const anyKind = (): Puff['kind'] => (randomChance(random, share) ? randomPick(random, kinds) : 'fair');
  if (hasGiant(state)) {
    return RINGS.flatMap(([distancePx, count]) =>
      Array.from({ length: count }, (_, i) =>
        puff(anyKind(), distancePx * cos((i * TAU) / count), distancePx * sin((i * TAU) / count), false, tick),
      ),
    );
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
  const { toughness, restTicks } = seasonOf(state).giant;
  const hits = Math.round(state.tuning.giantHits * (toughness + 1.5 * lapOf(state)));
  return { x: MIDDLE_X, y: GIANT_Y, hits, hitsLeft: hits, hitAt: NEVER, attackAt: restTicks, attacks: 0 };
}
