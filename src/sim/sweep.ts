import { clamp, length, type Point, type Rect } from './maths';

// To test two moving bodies, pass one's movement less the other's.

/** The share of `move`, 0 to 1, after which a point at `from` is first within `radius` of `centre`; null if never. */
export function sweepCircle(from: Point, move: Point, centre: Point, radius: number): number | null {
  const x = from.x - centre.x;
  const y = from.y - centre.y;
  const outside = x * x + y * y - radius * radius;
  if (outside <= 0) return 0;
  const closing = x * move.x + y * move.y;
  if (closing >= 0) return null;
  const speedSquared = move.x * move.x + move.y * move.y;
  const discriminant = closing * closing - speedSquared * outside;
  if (discriminant < 0) return null;
  const share = (-closing - Math.sqrt(discriminant)) / speedSquared;
  return share <= 1 ? share : null;
}

/** The distance from a point to the nearest part of a box; 0 inside it. */
export const distanceToBox = (point: Point, box: Rect): number =>
  length(point.x - clamp(point.x, box.x, box.x + box.width), point.y - clamp(point.y, box.y, box.y + box.height));

/** The share of `move`, 0 to 1, after which a circle at `from` first touches `box`, corners round; null if never. */
export function sweepBox(from: Point, move: Point, radius: number, box: Rect): number | null {
  const gap = distanceToBox(from, box) - radius;
  if (gap <= 0) return 0;
  if (gap > length(move.x, move.y)) return null;
  const right = box.x + box.width;
  const bottom = box.y + box.height;
  let first = Infinity;
  if (move.x !== 0) {
    const share = ((move.x > 0 ? box.x - radius : right + radius) - from.x) / move.x;
    const y = from.y + move.y * share;
    if (share >= 0 && y >= box.y && y <= bottom) first = share;
  }
  if (move.y !== 0) {
    const share = ((move.y > 0 ? box.y - radius : bottom + radius) - from.y) / move.y;
    const x = from.x + move.x * share;
    if (share >= 0 && x >= box.x && x <= right) first = Math.min(first, share);
  }
  for (const x of [box.x, right]) {
    for (const y of [box.y, bottom]) first = Math.min(first, sweepCircle(from, move, { x, y }, radius) ?? Infinity);
  }
  return first <= 1 ? first : null;
}
