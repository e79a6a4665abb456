import { between, clamp, distance, type Point } from '../../sim/maths';
import { sweepCircle } from '../../sim/sweep';

export interface Segment {
  a: Point;
  b: Point;
}

export function nearestOn({ a, b }: Segment, point: Point): Point {
  const x = b.x - a.x;
  const y = b.y - a.y;
  return between(a, b, clamp(((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1), 0, 1));
}

export const distanceTo = (segment: Segment, point: Point): number => distance(point, nearestOn(segment, point));

/** The share of `move` after which a circle first touches the segment's face or its end `a`; Infinity if never. */
export function sweepSegment(from: Point, move: Point, radius: number, { a, b }: Segment): number {
  const atEnd = sweepCircle(from, move, a, radius) ?? Infinity;
  const size = distance(a, b);
  if (size === 0) return atEnd;
  const x = (b.x - a.x) / size;
  const y = (b.y - a.y) / size;
  const side = (from.x - a.x) * y - (from.y - a.y) * x;
  const closing = (move.y * x - move.x * y) * Math.sign(side);
  const gap = Math.abs(side) - radius;
  if (gap > 0 && closing < gap) return atEnd;
  const share = gap > 0 ? gap / closing : 0;
  const along = (from.x + move.x * share - a.x) * x + (from.y + move.y * share - a.y) * y;
  return along >= 0 && along <= size ? Math.min(share, atEnd) : atEnd;
}
