// Built only from operations that IEEE 754 defines to the last bit, so that every engine agrees.
// Replays depend on these exact results: add functions here, but never change one.

export const PI = 3.141592653589793;
export const TAU = 2 * PI;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top-left corner. */
export type Rect = Point & Size;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Moves `value` towards `target` by at most `step`. */
export const approach = (value: number, target: number, step: number): number =>
  clamp(target, value - step, value + step);

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => length(b.x - a.x, b.y - a.y);

/** The point that lies `share` of the way from `a` to `b`. */
export const between = (a: Point, b: Point, share: number): Point => ({
  x: lerp(a.x, b.x, share),
  y: lerp(a.y, b.y, share),
});

/** Within 1e-9 of the true sine. */
export function sin(radians: number): number {
  let x = radians - TAU * Math.round(radians / TAU);
  if (x > PI / 2) x = PI - x;
  else if (x < -PI / 2) x = -PI - x;
  const square = x * x;
  let sum = 1;
  for (let n = 14; n >= 2; n -= 2) sum = 1 - (sum * square) / (n * (n + 1));
  return x * sum;
}

export const cos = (radians: number): number => sin(radians + PI / 2);

/** The angle of (x, y) in −π…π, within 1e-9; 0 for the origin. */
export function atan2(y: number, x: number): number {
  const steep = Math.abs(y) > Math.abs(x);
  if (!steep && x === 0) return 0;
  let tangent = Math.abs(steep ? x / y : y / x);
  // Halving the angle twice brings it to where the series converges quickly.
  tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  let sum = 0;
  for (let n = 13; n >= 1; n -= 2) sum = 1 / n - sum * tangent * tangent;
  let angle = 4 * tangent * sum;
  if (steep) angle = PI / 2 - angle;
  if (x < 0) angle = PI - angle;
  return y < 0 ? -angle : angle;
}
