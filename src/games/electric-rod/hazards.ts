import { between, clamp, cos, distance, lerp, sin, TAU, type Point } from '../../sim/maths';
import type { Hazard, HazardKind } from './course';
import { distanceTo, type Segment } from './geometry';

// Hazards move by the beat, which is the tick times the difficulty's hazard speed.

/** Half of each kind's live thickness. They are drawn a little thicker. */
export const HALF_WIDTH_PX: Readonly<Record<HazardKind, number>> = { bar: 4, gate: 6, arc: 3 };
/** An arc rests for this share of its period, and strikes for the remainder. */
export const ARC_REST_SHARE = 0.6;

/** How far rod and hazard may move between two tests: too little for even a graze to slip through. */
const SWEEP_STEP_PX = 2;

export const endsOf = (hazard: Hazard): Segment => ({
  a: { x: hazard[1], y: hazard[2] },
  b: { x: hazard[3], y: hazard[4] },
});

/** How far through its period a hazard is, from 0 up to 1. */
export function cycleOf(hazard: Hazard, beat: number): number {
  const turns = beat / hazard[5] + hazard[6] / 100;
  return turns - Math.floor(turns);
}

/** The live part of a hazard, or null for an arc at rest. */
export function poseOf(hazard: Hazard, beat: number): Segment | null {
  const { a, b } = endsOf(hazard);
  const cycle = cycleOf(hazard, beat);
  if (hazard[0] === 'arc') return cycle < ARC_REST_SHARE ? null : { a, b };
  const across = sin(cycle * TAU);
  // The clamp makes a gate linger both open and shut.
  if (hazard[0] === 'gate') return { a, b: between(a, b, clamp(0.45 + across, 0, 1)) };
  const along = cos(cycle * TAU);
  const x = (b.x - a.x) * along - (b.y - a.y) * across;
  const y = (b.x - a.x) * across + (b.y - a.y) * along;
  return { a: { x: a.x - x, y: a.y - y }, b: { x: a.x + x, y: a.y + y } };
}

/** How far a point is from a hazard's live edge on this beat. */
export function gapTo(hazard: Hazard, beat: number, point: Point): number {
  const pose = poseOf(hazard, beat);
  return pose ? distanceTo(pose, point) - HALF_WIDTH_PX[hazard[0]] : Infinity;
}

/** How far a point is from all that a hazard ever covers. */
export function gapToRange(hazard: Hazard, point: Point): number {
  const ends = endsOf(hazard);
  const gap = hazard[0] === 'bar' ? distance(ends.a, point) - distance(ends.a, ends.b) : distanceTo(ends, point);
  return gap - HALF_WIDTH_PX[hazard[0]];
}

/** The share of a move, made between two beats, at which a rod first touches the hazard; Infinity if it never does. */
export function sweepHazard(hazard: Hazard, { a, b }: Segment, radius: number, fromBeat: number, toBeat: number) {
  const movePx = distance(a, b);
  if (gapToRange(hazard, a) > radius + movePx) return Infinity;
  const ends = endsOf(hazard);
  const hazardPx = (distance(ends.a, ends.b) * TAU * (toBeat - fromBeat)) / Math.abs(hazard[5]);
  const steps = Math.max(1, Math.ceil((movePx + hazardPx) / SWEEP_STEP_PX));
  for (let step = 1; step <= steps; step++) {
    const share = step / steps;
    if (gapTo(hazard, lerp(fromBeat, toBeat, share), between(a, b, share)) <= radius) return share;
  }
  return Infinity;
}
