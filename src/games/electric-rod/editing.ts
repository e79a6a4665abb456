import { between, clamp, distance, lerp, type Point } from '../../sim/maths';
import type { Problem } from '../../sim/problem';
import { layoutProblem, LIMITS } from './checking';
import {
  corridorOf,
  dabsOf,
  FIELD,
  FRAME_PX,
  type Course,
  type Dab,
  type Hazard,
  type HazardKind,
  type Place,
} from './course';
import { distanceTo } from './geometry';
import { depthsOf, nodeAt, trackOf } from './ground';
import { endsOf } from './hazards';

export type Stroke = readonly [Point, ...Point[]];

export const BRUSH_RADII_PX: Readonly<Record<string, number>> = { wide: 34, medium: 24, narrow: 16 };
export const ERASER_PX = 22;

/** A brush leaves a point this often, and the curve through them smooths out a shaky hand. */
const SPACING_PX = 40;
const PERIOD_TICKS: Readonly<Record<HazardKind, number>> = { bar: 340, gate: 160, arc: 130 };
const CLICKED_BAR_PX = 70;
/** How far a gate or an arc that is placed by a click reaches into each wall. */
const OVERLAP_PX = 9;
const ACROSS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 0.707, y: 0.707 },
  { x: 0.707, y: -0.707 },
] as const;

export const BLANK: Course = { version: 1, start: [80, 520], goal: [720, 80], corridors: [], hazards: [] };

const roundedPlace = ({ x, y }: Point, margin = 0): Place => [
  clamp(Math.round(x), margin, FIELD.width - margin),
  clamp(Math.round(y), margin, FIELD.height - margin),
];

const lastOf = (stroke: Stroke): Point => stroke.at(-1) ?? stroke[0];

function paint(course: Course, stroke: Stroke, radius: number): Course {
  const dab = (point: Point): Dab => {
    const [x, y] = roundedPlace(point, FRAME_PX + radius);
    return { x, y, radius };
  };
  let last = dab(stroke[0]);
  const dabs = [last];
  for (const next of stroke.map(dab)) if (distance(last, next) >= SPACING_PX) dabs.push((last = next));
  const end = dab(lastOf(stroke));
  if (distance(last, end) > 0) {
    if (dabs.length > 1 && distance(last, end) < SPACING_PX / 2) dabs.pop();
    dabs.push(end);
  }
  return { ...course, corridors: [...course.corridors, corridorOf(dabs)] };
}

/** The ends of the shortest line from wall to wall through a point. */
function spanAt(course: Course, point: Point): [Point, Point] {
  const depths = depthsOf(course);
  function reach(along: Point, side: number): Point {
    const at = (px: number): Point => ({ x: point.x + along.x * px * side, y: point.y + along.y * px * side });
    let px = 4;
    while (px < LIMITS.hazardPx[1] / 2 - OVERLAP_PX - 4 && (depths[nodeAt(at(px))] ?? 0) > 0) px += 2;
    return at(px + OVERLAP_PX);
  }
  return ACROSS.map((along): [Point, Point] => [reach(along, -1), reach(along, 1)]).reduce((best, span) =>
    distance(...span) < distance(...best) ? span : best,
  );
}

function addHazard(course: Course, stroke: Stroke, kind: HazardKind): Course {
  const [shortest, longest] = LIMITS.hazardPx;
  let [from, to] = [stroke[0], lastOf(stroke)];
  const size = distance(from, to);
  // Rounding may add or take a pixel or two.
  if (size > longest - 2) to = between(from, to, (longest - 2) / size);
  else if (size < shortest + 2) {
    const inwards = from.x > FIELD.width - CLICKED_BAR_PX ? -1 : 1;
    [from, to] = kind === 'bar' ? [from, { x: from.x + CLICKED_BAR_PX * inwards, y: from.y }] : spanAt(course, from);
  }
  const turn = kind === 'bar' && to.x < from.x ? -1 : 1;
  // Neighbours start out of step.
  const phase = (course.hazards.length * 35) % 100;
  const hazard: Hazard = [kind, ...roundedPlace(from), ...roundedPlace(to), PERIOD_TICKS[kind] * turn, phase];
  return { ...course, hazards: [...course.hazards, hazard] };
}

/** What is left of a corridor: each point that was rubbed goes, and a stretch that was rubbed between two is cut. */
function rubOut(dabs: readonly Dab[], rubbed: (point: Point) => boolean): Dab[][] {
  const pieces: Dab[][] = [[]];
  dabs.forEach((dab, i) => {
    const before = dabs[i - 1];
    if (rubbed(dab) || (before && trackOf([before, dab]).some(rubbed))) pieces.push([]);
    if (!rubbed(dab)) pieces.at(-1)?.push(dab);
  });
  return pieces.filter((piece) => piece.length > 0);
}

/** A stroke that meets a hazard takes only hazards, so that the corridor under one survives. */
function erase(course: Course, stroke: Stroke): Course {
  const rubbed = (point: Point): boolean =>
    stroke.some((b, i) => distanceTo({ a: stroke[i - 1] ?? b, b }, point) <= ERASER_PX);
  const hazards = course.hazards.filter((hazard) => {
    const { a, b } = endsOf(hazard);
    return !Array.from({ length: 21 }, (_, i) => between(a, b, lerp(hazard[0] === 'bar' ? -1 : 0, 1, i / 20))).some(
      rubbed,
    );
  });
  if (hazards.length < course.hazards.length) return { ...course, hazards };
  return {
    ...course,
    corridors: course.corridors.flatMap((corridor) => rubOut(dabsOf(corridor), rubbed).map(corridorOf)),
  };
}

function edited(course: Course, tool: string, stroke: Stroke): Course | null {
  if (tool === 'start' || tool === 'goal')
    return { ...course, [tool]: roundedPlace(lastOf(stroke), LIMITS.padMarginPx) };
  if (tool === 'bar' || tool === 'gate' || tool === 'arc') return addHazard(course, stroke, tool);
  if (tool === 'erase') return erase(course, stroke);
  const radius = Object.hasOwn(BRUSH_RADII_PX, tool) ? BRUSH_RADII_PX[tool] : undefined;
  return radius ? paint(course, stroke, radius) : null;
}

export function applyStroke(course: Course, tool: string, stroke: Stroke): { level: Course } | { refusal: Problem } {
  const level = edited(course, tool, stroke);
  if (!level) return { refusal: { id: 'noTool' } };
  const refusal = layoutProblem(level);
  return refusal ? { refusal } : { level };
}
