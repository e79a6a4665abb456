/**
 * How high a launch at `speed` rises under `gravity`, both a tick, when the body moves before gravity applies.
 * Exact when gravity divides speed, and otherwise low by at most gravity / 8.
 */
export const jumpHeight = (speed: number, gravity: number): number => (speed * (speed / gravity + 1)) / 2;

/** The launch speed for which `jumpHeight` gives `height`. */
export const jumpSpeed = (height: number, gravity: number): number =>
  (Math.sqrt(gravity * gravity + 8 * gravity * height) - gravity) / 2;

/** A straight line from `min` at level `first` to `max` at level `last`. */
export interface Curve {
  first: number;
  last: number;
  min: number;
  max: number;
}

/** The curve's value at `level`. It carries on past both ends: clamp the level to stop it. */
export const levelCurve = (level: number, { first, last, min, max }: Curve): number =>
  min + ((level - first) * (max - min)) / (last - first);
