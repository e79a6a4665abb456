import { clamp, distance, length, lerp, type Point } from '../../sim/maths';
import { dabsOf, derived, FIELD, FRAME_PX, PAD_ROOM_PX, pointOf, type Course, type Dab } from './course';

// A course is cut into a lattice of depths: how far each node lies inside a corridor, or (below 0) outside all of them.

export const CELL_PX = 4;
export const COLUMNS = FIELD.width / CELL_PX + 1;
export const ROWS = FIELD.height / CELL_PX + 1;
export const NODES = COLUMNS * ROWS;
/** The offsets of a node's neighbours: the four square ones, then the four diagonal ones. */
export const NEIGHBOURS = [1, -1, COLUMNS, -COLUMNS, COLUMNS + 1, COLUMNS - 1, 1 - COLUMNS, -1 - COLUMNS] as const;

const SOLID_PX = -10;
const PIECE_PX = 10;
const ROUNDING_PX = 0.001;
/** No wall fits between two neighbours that are both this deep. */
const OPEN_PX = 3;

export const nodeAt = ({ x, y }: Point): number => Math.round(y / CELL_PX) * COLUMNS + Math.round(x / CELL_PX);

export const placeOfNode = (node: number): Point => ({
  x: (node % COLUMNS) * CELL_PX,
  y: Math.floor(node / COLUMNS) * CELL_PX,
});

const spline = (a: number, b: number, c: number, d: number, t: number): number =>
  b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;

/** The brush's whole track through a corridor's points, in short straight pieces. */
export function trackOf(dabs: readonly Dab[]): Dab[] {
  const track = dabs.slice(0, 1);
  dabs.forEach((b, i) => {
    const c = dabs[i + 1];
    if (!c) return;
    const a = dabs[i - 1] ?? b;
    const d = dabs[i + 2] ?? c;
    const pieces = Math.ceil(distance(b, c) / PIECE_PX);
    for (let piece = 1; piece <= pieces; piece++) {
      const t = piece / pieces;
      const radius = lerp(b.radius, c.radius, t * t * (3 - 2 * t));
      track.push({ x: spline(a.x, b.x, c.x, d.x, t), y: spline(a.y, b.y, c.y, d.y, t), radius });
    }
  });
  return track;
}

function cut(depths: Float64Array, a: Dab, b: Dab): void {
  const { x: fromX, y: fromY, radius: fromRadius } = a;
  const { radius: toRadius } = b;
  const alongX = b.x - fromX;
  const alongY = b.y - fromY;
  const square = alongX * alongX + alongY * alongY || 1;
  const middleX = fromX + alongX / 2;
  const middleY = fromY + alongY / 2;
  // No node is deeper than this, less its distance from the middle. That spares most of them a division and a root.
  const peak = Math.max(fromRadius, toRadius) + Math.sqrt(square) / 2 + ROUNDING_PX;
  const reach = peak - SOLID_PX;
  const bottom = Math.min(ROWS - 1, (middleY + reach) / CELL_PX) | 0;
  for (let row = Math.max(0, (middleY - reach) / CELL_PX) | 0; row <= bottom; row++) {
    const y = row * CELL_PX - fromY;
    const offY = row * CELL_PX - middleY;
    const span = Math.sqrt(Math.max(0, reach * reach - offY * offY));
    const right = Math.min(COLUMNS - 1, (middleX + span) / CELL_PX) | 0;
    for (let column = Math.max(0, (middleX - span) / CELL_PX) | 0; column <= right; column++) {
      const node = row * COLUMNS + column;
      const known = depths[node] ?? 0;
      const offX = column * CELL_PX - middleX;
      if (offX * offX + offY * offY > (peak - known) * (peak - known)) continue;
      const x = column * CELL_PX - fromX;
      const t = clamp((x * alongX + y * alongY) / square, 0, 1);
      const depth = lerp(fromRadius, toRadius, t) - length(x - alongX * t, y - alongY * t);
      if (depth <= known) continue;
      const insideFrame = Math.min(row, ROWS - 1 - row, column, COLUMNS - 1 - column) * CELL_PX - FRAME_PX;
      depths[node] = Math.max(SOLID_PX, Math.min(depth, insideFrame));
    }
  }
}

/** Rounds off the sharp corners where corridors meet. */
function soften(depths: Float64Array, stride: number): Float64Array {
  const soft = depths.slice();
  for (let node = stride; node < NODES - stride; node++)
    soft[node] = ((depths[node - stride] ?? 0) + 2 * (depths[node] ?? 0) + (depths[node + stride] ?? 0)) / 4;
  return soft;
}

export const depthsOf = derived((course: Course): Float64Array => {
  const depths = new Float64Array(NODES).fill(SOLID_PX);
  const rooms = [course.start, course.goal].map((place) => [{ ...pointOf(place), radius: PAD_ROOM_PX }]);
  for (const track of [...rooms, ...course.corridors.map((corridor) => trackOf(dabsOf(corridor)))])
    track.forEach((dab, i) => cut(depths, track[i - 1] ?? dab, dab));
  return soften(soften(depths, 1), COLUMNS);
});

/** What it costs to reach the goal from each node, or 0 where it cannot be reached. `toll` is a small whole number. */
export function flood(course: Course, toll: (node: number) => number): Int32Array {
  const depths = depthsOf(course);
  const costs = new Int32Array(NODES);
  const goal = nodeAt(pointOf(course.goal));
  const queues: (number[] | undefined)[] = [[], [goal]];
  costs[goal] = 1;
  for (let cost = 1; cost < queues.length; cost++) {
    const queue = queues[cost];
    if (!queue) continue;
    for (const node of queue) {
      if (costs[node] !== cost) continue;
      const rate = toll(node);
      for (let i = 0; i < NEIGHBOURS.length; i++) {
        const next = node + (NEIGHBOURS[i] ?? 0);
        const total = cost + rate * (i < 4 ? 2 : 3);
        const known = costs[next] ?? 0;
        if ((known > 0 && known <= total) || (depths[next] ?? 0) <= OPEN_PX) continue;
        costs[next] = total;
        while (queues.length <= total) queues.push(undefined);
        (queues[total] ??= []).push(next);
      }
    }
  }
  return costs;
}

/** How far the goal is from each node, along the corridors, in half cells. */
export const waysOf = derived((course: Course) => flood(course, () => 1));
