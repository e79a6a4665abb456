import { IDLE, tapAt } from '../../sim/input';
import { between, clamp, distance, type Point } from '../../sim/maths';
import { FLAWLESS, reach, type Person, type Wish } from '../../sim/person';
import { derived, pointOf, type Course, type Hazard } from './course';
import { depthsOf, flood, NEIGHBOURS, nodeAt, placeOfNode } from './ground';
import { WAKE_SHARE } from './handling';
import { endsOf, gapTo, gapToRange } from './hazards';
import { beatAt, type RodState } from './state';

// The bot aims a fixed way ahead of the rod's wake. Aiming from the rod itself would turn a shaky hand into a drift.

const STRIDE_PX = 2;
/** A flawless hand's pace. Any other goes no faster than it can follow a corridor of that width. */
const TOP_PX_PER_TICK = 3.3;
/** It waits this far short of a hazard's range, and once this many strides past that place it does not turn back. */
const WAIT_PX = 26;
const COMMITTED_STRIDES = 5;
/** A crossing must leave this much room, and still do so if it is made this much later. */
const SPARE_PX = 5;
const SPARE_TICKS = 10;

interface Crossing {
  from: number;
  to: number;
  hazards: Hazard[];
}

/** The lattice's cheapest way from start to goal, where keeping to the middle of a corridor is cheap. */
function middleWay(course: Course): Point[] {
  const depths = depthsOf(course);
  const pivots = course.hazards.filter(([kind]) => kind === 'bar').map((bar) => endsOf(bar).a);
  const costs = flood(course, (node) => {
    const depth = depths[node] ?? 0;
    const nearPivot = pivots.some((pivot) => distance(pivot, placeOfNode(node)) < WAIT_PX);
    return nearPivot ? 60 : clamp(Math.round(4000 / (depth * depth)), 2, 60);
  });
  const cost = (node: number): number => costs[node] || Infinity;
  let node = nodeAt(pointOf(course.start));
  const way = [placeOfNode(node)];
  while (Number.isFinite(cost(node)) && cost(node) > 1) {
    node = NEIGHBOURS.map((offset) => node + offset).reduce((best, next) => (cost(next) < cost(best) ? next : best));
    way.push(placeOfNode(node));
  }
  return way;
}

/** Slides each point to the crest of the depths, and irons out the lattice's steps. */
function centred(course: Course, way: Point[]): Point[] {
  const depths = depthsOf(course);
  const slope = (point: Point, stride: number): number =>
    ((depths[nodeAt(point) + stride] ?? 0) - (depths[nodeAt(point) - stride] ?? 0)) / 6;
  for (let pass = 0; pass < 8; pass++) {
    way = way.map((point, i, all) => {
      const [before, after] = [all[i - 1], all[i + 1]];
      if (!before || !after) return point;
      const { x, y } = between(point, between(before, after, 0.5), 0.6);
      return pass < 5 ? { x: x + slope(point, NEIGHBOURS[0]), y: y + slope(point, NEIGHBOURS[2]) } : { x, y };
    });
  }
  return way;
}

const routeOf = derived((course: Course): { points: Point[]; crossings: Crossing[] } => {
  let last = pointOf(course.start);
  const points = [last];
  for (const point of centred(course, middleWay(course))) {
    while (distance(last, point) >= STRIDE_PX)
      points.push((last = between(last, point, STRIDE_PX / distance(last, point))));
  }
  const crossings: Crossing[] = [];
  points.forEach((point, i) => {
    const hazards = course.hazards.filter((hazard) => gapToRange(hazard, point) < WAIT_PX);
    const open = crossings.at(-1);
    if (hazards.length === 0) return;
    if (open?.to === i - 1) Object.assign(open, { to: i, hazards: [...new Set([...open.hazards, ...hazards])] });
    else crossings.push({ from: i, to: i, hazards });
  });
  return { points, crossings };
});

function nearestIndex(points: readonly Point[], to: Point): number {
  let nearest = 0;
  let least = Infinity;
  // A coarse pass first, so that the fine one can skip nearly all of the route.
  for (const stride of [24, 1]) {
    for (let i = 0; i < points.length;) {
      const gap = distance(points[i] ?? to, to);
      if (gap < least) {
        nearest = i;
        least = gap;
      }
      // No point within this many strides can be nearer than the best so far.
      i += Math.max(stride, Math.floor((gap - least) / STRIDE_PX));
    }
  }
  return nearest;
}

function canCross(
  { tuning, tick }: RodState,
  points: readonly Point[],
  from: number,
  crossing: Crossing,
  person: Person,
  strides: number,
): boolean {
  const now = tick - person.lateTicks(crossing);
  for (let ticks = 0; from + ticks * strides < crossing.to; ticks += 2) {
    const point = points[Math.round(from + ticks * strides)];
    for (const hazard of crossing.hazards) {
      for (const late of [0, SPARE_TICKS])
        if (point && gapTo(hazard, beatAt(tuning, now + ticks + late), point) < tuning.rodRadius + SPARE_PX)
          return false;
    }
  }
  return true;
}

export function bot(state: RodState, person = FLAWLESS): Wish {
  const { rod } = state;
  if (state.restTicks > 0) return IDLE;
  if (rod.held !== 'mouse') return tapAt(rod.x, rod.y);
  const { points, crossings } = routeOf(state.course);
  const here = nearestIndex(points, rod.wake);
  const widthPx = 2 * (depthsOf(state.course)[nodeAt(points[here] ?? rod)] ?? 0);
  const next = crossings.find(({ from }) => here < from + COMMITTED_STRIDES);
  const pxPerTick = Math.min(TOP_PX_PER_TICK, person.handPx(2 * widthPx, widthPx));
  const aim = Math.min(points.length - 1, here + Math.round(pxPerTick / WAKE_SHARE / STRIDE_PX));
  const waits = next && aim > next.from && !canCross(state, points, aim, next, person, pxPerTick / STRIDE_PX);
  const { x, y } = points[waits ? next.from : aim] ?? rod;
  return reach({ x: x - rod.grip.x, y: y - rod.grip.y }, 3 * widthPx);
}
