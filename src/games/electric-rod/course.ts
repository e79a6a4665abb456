import type { Point, Size } from '../../sim/maths';

export const FIELD: Size = { width: 800, height: 600 };
/** The cabinet's frame covers this much of each edge, and no corridor cuts into it. */
export const FRAME_PX = 24;
/** The round room that is always cut for the start pad and for the goal. */
export const PAD_ROOM_PX = 32;

export type Place = readonly [x: number, y: number];

/** The points that a brush passes through, as x, y, radius, x, y, radius… A smooth curve joins them. */
export type Corridor = readonly number[];

export const HAZARD_KINDS = ['bar', 'gate', 'arc'] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];

/**
 * - `bar`: turns about the first point, with two arms that each reach as far as the second. A negative period turns it
 *   anticlockwise.
 * - `gate`: slides out from the first point to the second, and back.
 * - `arc`: strikes between the two points for part of each period.
 *
 * The period is in ticks at full hazard speed. The phase is how far through its period it starts, in hundredths.
 */
export type Hazard = readonly [
  kind: HazardKind,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  period: number,
  phase: number,
];

/** Level format 1. Every number is whole, and the lists are flat, to keep links short. Nothing writes to a course. */
export type Course = {
  readonly version: 1;
  readonly start: Place;
  readonly goal: Place;
  readonly corridors: readonly Corridor[];
  readonly hazards: readonly Hazard[];
};

export interface Dab extends Point {
  radius: number;
}

export const pointOf = ([x, y]: Place): Point => ({ x, y });

export const dabsOf = (corridor: Corridor): Dab[] =>
  Array.from({ length: corridor.length / 3 }, (_, i) => {
    const [x = 0, y = 0, radius = 0] = corridor.slice(i * 3, i * 3 + 3);
    return { x, y, radius };
  });

export const corridorOf = (dabs: readonly Dab[]): Corridor =>
  dabs.flatMap(({ x, y, radius }) => [x, y, radius].map(Math.round));

/** Works something out once for each object. What follows from a course alone is kept this way, outside the state. */
export function derived<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const made = new WeakMap<K, V>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
