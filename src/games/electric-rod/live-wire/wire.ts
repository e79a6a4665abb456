import { clamp, length, lerp, sin, TAU, type Point } from '../../../sim/maths';
import { derived } from '../course';
import type { Segment } from '../geometry';
import type { Part } from './state';

// The walls are straight between rows. The rules collide with those lines, and the picture is drawn through them.

export const ROW_PX = 8;
/** The brass between a fork's two ways, at its widest. */
const ISLE_PX = 48;
const WIGGLE_PX = 7;

/** The middle and half the width of both ways across the wire. Outside a fork they are one. */
export interface Lanes {
  x: number;
  half: number;
  tightX: number;
  tightHalf: number;
}

export interface Row {
  y: number;
  left: number;
  right: number;
  /** The sides of the isle between a fork's ways. Where there is none, they are equal. */
  isleLeft: number;
  isleRight: number;
}

const ease = (share: number): number => share * share * (3 - 2 * share);
const single = (x: number, half: number): Lanes => ({ x, half, tightX: x, tightHalf: half });

export function lanesOf({ kind, from, to, x, toX, half, size, side }: Part, y: number): Lanes {
  const share = clamp((y - from) / (to - from), 0, 1);
  if (kind === 'bend') {
    // Widened by its slope, so that it is as roomy on the slant as on the straight.
    const slope = ((toX - x) * 6 * share * (1 - share)) / (to - from);
    return single(lerp(x, toX, ease(share)), half * length(1, slope));
  }
  if (kind === 'fork') {
    const apart = ease(Math.min(1, Math.min(share, 1 - share) / 0.36));
    const wiggle = WIGGLE_PX * apart * sin(share * 2.5 * TAU);
    return {
      x: x - side * apart * (half + ISLE_PX) * 0.5,
      half,
      tightX: x + side * (apart * (size + (half + ISLE_PX) * 0.5) + wiggle),
      tightHalf: lerp(half, size, apart * apart),
    };
  }
  const offPx = y - (from + to) / 2;
  const round = Math.sqrt(Math.max(0, size * size - offPx * offPx));
  return single(x, kind === 'bell' && offPx > 0 ? round : Math.max(half, round));
}

export function partAt(parts: readonly Part[], y: number): Part {
  const part = parts.find(({ to }) => y < to) ?? parts.at(-1);
  if (!part) throw new Error('A ride has no wire.');
  return part;
}

function rowAt(parts: readonly Part[], y: number): Row {
  const { x, half, tightX, tightHalf } = lanesOf(partAt(parts, y), y);
  const isleLeft = Math.min(x + half, tightX + tightHalf);
  const isleRight = Math.max(x - half, tightX - tightHalf);
  const point = (isleLeft + isleRight) / 2;
  return {
    y,
    left: Math.min(x - half, tightX - tightHalf),
    right: Math.max(x + half, tightX + tightHalf),
    isleLeft: Math.min(isleLeft, point),
    isleRight: Math.max(isleRight, point),
  };
}

export const hasIsle = (row: Row): boolean => row.isleRight > row.isleLeft;

/** A ride's rows, and the walls from each row to the next. */
export const trace = derived((parts: readonly Part[]): { rows: Row[]; walls: Segment[][] } => {
  const [from, to] = [partAt(parts, -Infinity).from, partAt(parts, Infinity).to];
  const rows = Array.from({ length: Math.ceil((to - from) / ROW_PX) + 1 }, (_, i) => rowAt(parts, from + i * ROW_PX));
  const walls = rows.map((row, i) => {
    const next = rows[i + 1] ?? row;
    const wall = (key: keyof Row): Segment => ({ a: { x: row[key], y: row.y }, b: { x: next[key], y: next.y } });
    return [
      wall('left'),
      wall('right'),
      ...(hasIsle(row) || hasIsle(next) ? [wall('isleLeft'), wall('isleRight')] : []),
    ];
  });
  return { rows, walls };
});

/** The nearest point of any wall within `reachPx`, and how far it is. */
export function nearestWall(parts: readonly Part[], { x, y }: Point, reachPx: number): (Point & { px: number }) | null {
  const { rows, walls } = trace(parts);
  const offPx = y - (rows[0]?.y ?? 0);
  let nearest = null;
  let least = reachPx;
  for (let i = Math.floor((offPx - reachPx) / ROW_PX); i * ROW_PX <= offPx + reachPx; i++) {
    for (const { a, b } of walls[i] ?? []) {
      if (x < Math.min(a.x, b.x) - least || x > Math.max(a.x, b.x) + least) continue;
      const across = b.x - a.x;
      const share = clamp(((x - a.x) * across + (y - a.y) * ROW_PX) / (across * across + ROW_PX * ROW_PX), 0, 1);
      const px = length(a.x + across * share - x, a.y + ROW_PX * share - y);
      if (px >= least) continue;
      least = px;
      nearest = { x: a.x + across * share, y: a.y + ROW_PX * share, px };
    }
  }
  return nearest;
}
