import { between, clamp, distance, lerp, PI, sin, TAU, type Point, type Size } from '../../sim/maths';
import { nth } from './lists';

export interface Circle extends Point {
  radius: number;
}

/** Points about `STEP_PX` apart, from one dock to the next. */
export type Route = Point[];

/** How wide a berth the ship gives. Circles lie more than twice this apart, so there is always a way round. */
export const BERTH_PX = 9;
/** The frame's width, which the sea lies within. */
export const FRAME_PX = 24;

const STEP_PX = 8;
const SMOOTHING_PASSES = 5;

/** The place on a circle's berth that is nearest to `point`. */
export function berthBy(circle: Circle, point: Point): Point {
  const away = distance(circle, point);
  const reach = circle.radius + BERTH_PX;
  return away === 0 ? { x: circle.x + reach, y: circle.y } : between(circle, point, reach / away);
}

function afloat(point: Point, hazards: readonly Circle[]): Point {
  for (const hazard of hazards) {
    const x = hazard.x - point.x;
    const y = hazard.y - point.y;
    const reach = hazard.radius + BERTH_PX;
    if (x * x + y * y < reach * reach) return berthBy(hazard, point);
  }
  return point;
}

/** Evens out the steps, so that a ship that takes them one by one keeps its speed. */
function respaced(route: Route): Route {
  const even = [nth(route, 0)];
  let owedPx = STEP_PX;
  for (let i = 1; i < route.length; i++) {
    const from = nth(route, i - 1);
    const to = nth(route, i);
    const stretch = distance(from, to);
    for (; owedPx < stretch; owedPx += STEP_PX) even.push(between(from, to, owedPx / stretch));
    owedPx -= stretch;
  }
  return [...even, nth(route, -1)];
}

/** A wandering line from dock to dock, bent round every hazard. `wander` is from −1 to 1. */
export function plotRoute(from: Point, to: Point, hazards: readonly Circle[], size: Size, wander: number): Route {
  const steps = Math.ceil(distance(from, to) / STEP_PX);
  const edge = FRAME_PX + BERTH_PX;
  let route = [from];
  /** Two points pushed to opposite sides of a hazard are joined by going round it. */
  function reach(next: Point, splitsLeft: number): void {
    const last = nth(route, -1);
    if (splitsLeft === 0 || distance(last, next) < 2 * STEP_PX) return void route.push(next);
    reach(afloat(between(last, next, 0.5), hazards), splitsLeft - 1);
    reach(next, splitsLeft - 1);
  }
  for (let i = 1; i < steps; i++) {
    const share = i / steps;
    const aside = wander * (0.16 * sin(share * PI) + 0.09 * sin(share * TAU));
    const x = clamp(lerp(from.x, to.x, share) + (to.y - from.y) * aside, edge, size.width - edge);
    const y = clamp(lerp(from.y, to.y, share) - (to.x - from.x) * aside, edge, size.height - edge);
    reach(afloat({ x, y }, hazards), 6);
  }
  reach(to, 6);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    route = route.map((point, i, all) =>
      i === 0 || i === all.length - 1
        ? point
        : afloat(between(point, between(nth(all, i - 1), nth(all, i + 1), 0.5), 0.7), hazards),
    );
  }
  return respaced(route);
}

/** Where a ship is after `steps` of a route, which may hold a fraction. */
export function alongRoute(route: Route, steps: number): Point {
  const last = route.length - 1;
  const at = clamp(steps, 0, last);
  const whole = Math.floor(at);
  return between(nth(route, whole), nth(route, Math.min(last, whole + 1)), at - whole);
}
