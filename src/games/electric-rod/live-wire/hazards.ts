import { clamp, cos, lerp, sin, TAU, type Point } from '../../../sim/maths';
import { distanceTo, type Segment } from '../geometry';
import type { Hazard, HazardKind } from './state';

interface Build {
  /** The radius of its room. */
  roomPx: number;
  /** How far above and below its middle it ever comes. */
  reachPx: number;
  /** Half its live thickness. It is drawn a little thicker. */
  halfPx: number;
  periodBeats: number;
}

export const HAZARDS: Readonly<Record<HazardKind, Build>> = {
  car: { roomPx: 92, reachPx: 15, halfPx: 15, periodBeats: 210 },
  bar: { roomPx: 88, reachPx: 72, halfPx: 4, periodBeats: 270 },
  cups: { roomPx: 92, reachPx: 75, halfPx: 15, periodBeats: 280 },
  gate: { roomPx: 76, reachPx: 6, halfPx: 6, periodBeats: 170 },
  boat: { roomPx: 104, reachPx: 34, halfPx: 10, periodBeats: 200 },
  arc: { roomPx: 76, reachPx: 3, halfPx: 3, periodBeats: 140 },
  wheel: { roomPx: 142, reachPx: 132, halfPx: 5, periodBeats: 400 },
};

/** An arc rests for this share of its period, and strikes for the remainder. */
export const ARC_REST_SHARE = 0.62;
export const CUP_ORBIT_PX = 60;
/** A swingboat hangs from this far above the middle of its room. */
export const PIVOT_PX = 90;
const ROPE_PX = 104;

export function cycleOf({ kind, phase }: Hazard, beat: number): number {
  const turns = beat / HAZARDS[kind].periodBeats + phase;
  return turns - Math.floor(turns);
}

const polar = ({ x, y }: Point, radians: number, px: number): Point => ({
  x: x + cos(radians) * px,
  y: y + sin(radians) * px,
});
const dot = (at: Point): Segment => ({ a: at, b: at });

/** The middle lines of a hazard's live parts. What turns, rises on its `side`. */
export function poseOf(hazard: Hazard, beat: number): Segment[] {
  const { kind, x, y, side } = hazard;
  const { roomPx, reachPx, halfPx } = HAZARDS[kind];
  const cycle = cycleOf(hazard, beat);
  const armPx = reachPx * hazard.arm - halfPx;
  const turn = cycle * TAU * side;
  switch (kind) {
    case 'car': {
      const middle = x + sin(turn) * (roomPx - 26);
      return [{ a: { x: middle - 7, y }, b: { x: middle + 7, y } }];
    }
    case 'bar':
      return [{ a: polar(hazard, turn, -armPx), b: polar(hazard, turn, armPx) }];
    case 'cups':
      return [dot(polar(hazard, turn, CUP_ORBIT_PX)), dot(polar(hazard, turn, -CUP_ORBIT_PX))];
    case 'gate': {
      // The clamp makes it linger both open and shut.
      const shut = clamp(0.3 + sin(cycle * TAU) * 0.8, 0.1, 1);
      return [{ a: { x: x + side * roomPx, y }, b: { x: x + side * roomPx * lerp(1, -1, shut), y } }];
    }
    case 'boat': {
      const swing = sin(turn) * 0.66;
      const keel = polar({ x, y: y + PIVOT_PX }, swing - TAU / 4, ROPE_PX);
      return [{ a: polar(keel, swing, -17), b: polar(keel, swing, 17) }];
    }
    case 'arc':
      return cycle < ARC_REST_SHARE ? [] : [{ a: { x: x - roomPx, y }, b: { x: x + roomPx, y } }];
    case 'wheel':
      return [0, 1, 2].map((i) => ({ a: { x, y }, b: polar(hazard, turn + (i * TAU) / 3, armPx) }));
  }
}

/** How far a point is from a hazard's live edge on this beat. */
export function gapTo(hazard: Hazard, beat: number, point: Point): number {
  let least = Infinity;
  for (const part of poseOf(hazard, beat)) least = Math.min(least, distanceTo(part, point));
  return least - HAZARDS[hazard.kind].halfPx;
}
