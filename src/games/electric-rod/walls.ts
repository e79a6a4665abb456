import { between, distance, type Point } from '../../sim/maths';
import { derived, FIELD, type Course } from './course';
import { nearestOn, sweepSegment, type Segment } from './geometry';
import { CELL_PX, COLUMNS, depthsOf, NODES, placeOfNode } from './ground';

const BUCKET_PX = 16;
const BUCKET_COLUMNS = FIELD.width / BUCKET_PX;
const BUCKET_ROWS = Math.ceil(FIELD.height / BUCKET_PX);
/** No piece of wall is longer than a cell's diagonal. */
const PIECE_PX = CELL_PX * 1.5;
/** A cell's corners, clockwise from its top left. */
const CORNERS = [0, 1, COLUMNS + 1, COLUMNS];

/** Whether the cell has both open corners and solid ones. */
function isCrossed(depths: Float64Array, cell: number): boolean {
  const open = (depths[cell] ?? 0) > 0;
  return (
    open !== (depths[cell + 1] ?? 0) > 0 ||
    open !== (depths[cell + COLUMNS] ?? 0) > 0 ||
    open !== (depths[cell + COLUMNS + 1] ?? 0) > 0
  );
}

/** Every wall, as a closed loop. The rules collide with these very points, and the picture is drawn through them. */
export const outlinesOf = derived((course: Course): Point[][] => {
  const depths = depthsOf(course);
  const depth = (node: number): number => depths[node] ?? 0;
  const corner = (cell: number, i: number): number => cell + (CORNERS[i & 3] ?? 0);
  // Marching squares. A crossing is named by its open node and its solid one, and each cell links one to the next.
  const links = new Map<number, number>();
  for (let cell = 0; cell < NODES - COLUMNS - 1; cell++) {
    if (!isCrossed(depths, cell)) continue;
    for (let exit = 4; exit < 8; exit++) {
      if (depth(corner(cell, exit)) <= 0 || depth(corner(cell, exit + 1)) > 0) continue;
      let entry = exit;
      while (depth(corner(cell, entry - 1)) > 0) entry--;
      links.set(
        corner(cell, exit) * NODES + corner(cell, exit + 1),
        corner(cell, entry) * NODES + corner(cell, entry - 1),
      );
    }
  }
  const loops: Point[][] = [];
  for (const first of links.keys()) {
    const loop: Point[] = [];
    for (let crossing = first, next = links.get(first); next !== undefined; next = links.get(crossing)) {
      const open = Math.floor(crossing / NODES);
      const solid = crossing % NODES;
      loop.push(between(placeOfNode(open), placeOfNode(solid), depth(open) / (depth(open) - depth(solid))));
      links.delete(crossing);
      crossing = next;
    }
    loops.push(loop);
  }
  return loops;
});

const bucketsOf = derived((course: Course): Segment[][] => {
  const buckets = Array.from({ length: BUCKET_COLUMNS * BUCKET_ROWS }, (): Segment[] => []);
  for (const loop of outlinesOf(course)) {
    loop.forEach((a, i) => {
      const bucket = Math.floor(a.y / BUCKET_PX) * BUCKET_COLUMNS + Math.floor(a.x / BUCKET_PX);
      buckets[bucket]?.push({ a, b: loop[(i + 1) % loop.length] ?? a });
    });
  }
  return buckets;
});

function eachNear(course: Course, middle: Point, reachPx: number, visit: (piece: Segment) => void): void {
  const buckets = bucketsOf(course);
  const first = (at: number): number => Math.max(0, Math.floor((at - reachPx - PIECE_PX) / BUCKET_PX));
  const right = Math.min(BUCKET_COLUMNS - 1, (middle.x + reachPx + PIECE_PX) / BUCKET_PX);
  const bottom = Math.min(BUCKET_ROWS - 1, (middle.y + reachPx + PIECE_PX) / BUCKET_PX);
  for (let row = first(middle.y); row <= bottom; row++) {
    for (let column = first(middle.x); column <= right; column++) {
      for (const piece of buckets[row * BUCKET_COLUMNS + column] ?? []) {
        const x = piece.a.x - middle.x;
        const y = piece.a.y - middle.y;
        if (x * x + y * y <= (reachPx + PIECE_PX) * (reachPx + PIECE_PX)) visit(piece);
      }
    }
  }
}

/** The share of the way from `from` to `to` at which a rod first touches a wall; Infinity if it never does. */
export function sweepWalls(course: Course, from: Point, to: Point, radius: number): number {
  const move = { x: to.x - from.x, y: to.y - from.y };
  let first = Infinity;
  eachNear(course, between(from, to, 0.5), radius + distance(from, to) / 2, (piece) => {
    first = Math.min(first, sweepSegment(from, move, radius, piece));
  });
  return first;
}

/** The nearest point of any wall, if one is within reach. */
export function nearestWall(course: Course, point: Point, reachPx: number): Point | null {
  let nearest: Point | null = null;
  let least = reachPx;
  eachNear(course, point, reachPx, (piece) => {
    const place = nearestOn(piece, point);
    if (distance(place, point) >= least) return;
    least = distance(place, point);
    nearest = place;
  });
  return nearest;
}
