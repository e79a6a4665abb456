import type { Json } from '../../sim/hash';
import type { Problem } from '../../sim/problem';
import { CEILING_Y, CLOUD_KINDS, LEFT_WALL_X, overlap, type CloudKind } from './state';

// Level format 1. These are types, not interfaces, so that a level is also `Json`.

/** `x` and `y` are the top-left corner, in whole pixels. */
export type Placed = { x: number; y: number; kind: CloudKind };
export type Level = { version: 1; clouds: readonly Placed[] };

/** The mode that plays a player's level. */
export const OWN_LEVEL_MODE = 'level-1';
export const MAX_CLOUDS = 24;
/** Where a cloud's corner may be. The original's clouds at 363 overlap the wall by a pixel. */
export const CORNERS = { minX: LEFT_WALL_X, maxX: 363, minY: CEILING_Y, maxY: 508 };

function hasExactly<K extends string>(value: unknown, ...keys: K[]): value is Record<K, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.keys(value).length === keys.length && keys.every((key) => Object.hasOwn(value, key));
}

const isWholeFrom = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

function cloudProblem(cloud: unknown, number: number): Problem | null {
  const { minX, maxX, minY, maxY } = CORNERS;
  if (!hasExactly(cloud, 'x', 'y', 'kind')) return { id: 'damagedCloud', values: { number } };
  if (!CLOUD_KINDS.some((kind) => kind === cloud.kind)) return { id: 'unknownCloud', values: { number } };
  return isWholeFrom(cloud.x, minX, maxX) && isWholeFrom(cloud.y, minY, maxY)
    ? null
    : { id: 'strayCloud', values: { number, minX, maxX, minY, maxY } };
}

export function levelProblem(level: Json, mode: string): Problem | null {
  if (mode !== OWN_LEVEL_MODE) return { id: 'ownSkies' };
  const version = (level as { version?: unknown } | null)?.version;
  if (isWholeFrom(version, 2, Infinity)) return { id: 'newer' };
  if (version !== 1 || !hasExactly(level, 'version', 'clouds') || !Array.isArray(level.clouds))
    return { id: 'notALevel' };
  const clouds = level.clouds as readonly Placed[];
  if (clouds.length === 0) return { id: 'empty' };
  if (clouds.length > MAX_CLOUDS) return { id: 'tooMany', values: { most: MAX_CLOUDS } };
  for (const [i, cloud] of clouds.entries()) {
    const problem = cloudProblem(cloud, i + 1);
    if (problem) return problem;
    const other = clouds.findIndex((each) => overlap(each, cloud));
    if (other < i) return { id: 'overlap', values: { first: other + 1, second: i + 1 } };
  }
  return null;
}
