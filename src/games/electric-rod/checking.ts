import type { Json } from '../../sim/hash';
import { distance } from '../../sim/maths';
import type { Problem } from '../../sim/problem';
import { FIELD, FRAME_PX, HAZARD_KINDS, PAD_ROOM_PX, pointOf, type Course } from './course';
import { nodeAt, waysOf } from './ground';
import { endsOf, gapToRange } from './hazards';

/** The mode whose rules play a player's own course. */
export const OWN_MODE = 'course-1';

/** The counts keep the largest course within a link. */
export const LIMITS = {
  corridors: 24,
  points: 140,
  hazards: 12,
  radiusPx: [12, 48],
  hazardPx: [24, 200],
  periodTicks: [90, 900],
  padsApartPx: 120,
  padMarginPx: FRAME_PX + PAD_ROOM_PX,
} as const;

/** No hazard comes this near the middle of the start pad, so that the largest rod can always rest there. */
const SAFE_START_PX = 20;
const KEYS = 'corridors,goal,hazards,start,version';
const DAMAGED = { id: 'damaged' };

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

const isWhole = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

const isInField = (x: unknown, y: unknown, margin = 0): boolean =>
  isWhole(x, margin, FIELD.width - margin) && isWhole(y, margin, FIELD.height - margin);

const isPad = (value: unknown): boolean =>
  isList(value) && value.length === 2 && isInField(value[0], value[1], LIMITS.padMarginPx);

const isCorridor = (value: unknown): boolean =>
  isList(value) &&
  value.length > 0 &&
  value.every((x, i) => i % 3 > 0 || (isInField(x, value[i + 1]) && isWhole(value[i + 2], ...LIMITS.radiusPx)));

function isHazard(value: unknown): boolean {
  if (!isList(value) || value.length !== 7) return false;
  const [kind, x1, y1, x2, y2, period, phase] = value;
  const turning = kind === 'bar' && typeof period === 'number';
  return (
    HAZARD_KINDS.some((known) => known === kind) &&
    isInField(x1, y1) &&
    isInField(x2, y2) &&
    isWhole(turning ? Math.abs(period) : period, ...LIMITS.periodTicks) &&
    isWhole(phase, 0, 99)
  );
}

/** Why a well-formed course is too large or unfair, or null. The editor refuses any stroke that would make it so. */
export function layoutProblem({ start, goal, corridors, hazards }: Course): Problem | null {
  if (corridors.length > LIMITS.corridors) return { id: 'tooManyCorridors', values: { most: LIMITS.corridors } };
  if (corridors.reduce((sum, corridor) => sum + corridor.length / 3, 0) > LIMITS.points)
    return { id: 'tooManyPoints', values: { most: LIMITS.points } };
  if (hazards.length > LIMITS.hazards) return { id: 'tooManyHazards', values: { most: LIMITS.hazards } };
  if (distance(pointOf(start), pointOf(goal)) < LIMITS.padsApartPx)
    return { id: 'padsTooNear', values: { least: LIMITS.padsApartPx } };
  const [shortest, longest] = LIMITS.hazardPx;
  if (hazards.map(endsOf).some(({ a, b }) => distance(a, b) < shortest || distance(a, b) > longest))
    return { id: 'hazardLength', values: { shortest, longest } };
  if (hazards.some((hazard) => gapToRange(hazard, pointOf(start)) < SAFE_START_PX)) return { id: 'unsafeStart' };
  return null;
}

export function levelProblem(level: Json, mode: string): Problem | null {
  if (mode !== OWN_MODE) return { id: 'ownCourses' };
  if (typeof level !== 'object' || level === null || isList(level)) return DAMAGED;
  const { version, start, goal, corridors, hazards } = level as Record<string, unknown>;
  if (isWhole(version, 2, Infinity)) return { id: 'newer' };
  if (version !== 1 || Object.keys(level).toSorted().join() !== KEYS) return DAMAGED;
  if (!isPad(start) || !isPad(goal)) return { id: 'strayPad' };
  if (!isList(corridors) || !corridors.every(isCorridor)) return { id: 'damagedCorridor' };
  if (!isList(hazards) || !hazards.every(isHazard)) return { id: 'damagedHazard' };
  const course = level as Course;
  return layoutProblem(course) ?? (waysOf(course)[nodeAt(pointOf(course.start))] ? null : { id: 'unjoined' });
}
