import { between, lerp, type Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { disc, shape } from '../../../../runtime/drawing';
import { stamp, stampFast, type Ctx } from '../../../../runtime/sprites';
import type { Segment } from '../../geometry';
import { lamp } from '../../view/fittings';
import { beam, bolt, crackle, housing, hub, traceAround } from '../../view/live';
import { CREAM, GOLD, INK, SPARK } from '../../view/palette';
import { ARC_REST_SHARE, cycleOf, HAZARDS, PIVOT_PX, poseOf } from '../hazards';
import type { Frame } from '../motion';
import { FIELD, inField, type Hazard, type WireState } from '../state';
import { boat, car, cup, danger } from './cast';
import { frameOf } from './machines';

/** An arc crackles for this share of its period before it strikes. */
const WARNING_SHARE = 0.25;

const shownPose = (hazard: Hazard, beat: number, frame: Frame): Segment[] =>
  poseOf(hazard, beat).map(({ a, b }) => ({ a: inField(frame, a), b: inField(frame, b) }));

export const hazardsInView = ({ hazards }: WireState, top: number): Hazard[] =>
  hazards.filter(({ y }) => y < top + 150 && y > top - FIELD.height - 150);

function drawArc(ctx: Ctx, { x, y }: Point, cycle: number, view: View): void {
  const a = { x: x - HAZARDS.arc.roomPx, y };
  const b = { x: x + HAZARDS.arc.roomPx, y };
  const charge = 1 - (ARC_REST_SHARE - cycle) / WARNING_SHARE;
  const seed = crackle(view) + x;
  if (charge >= 1) {
    shape(ctx, `M${a.x} ${y}H${b.x}`, { stroke: '#54c4ff55', width: 18 });
    bolt(ctx, { a, b }, seed + 0.3, 1, 7);
    bolt(ctx, { a, b }, seed, 3);
  } else if (charge > 0) {
    const reach = lerp(0.1, 0.42, charge);
    bolt(ctx, { a, b: between(a, b, reach) }, seed, 1, 3);
    bolt(ctx, { a: b, b: between(b, a, reach) }, seed + 5, 1, 3);
  }
  for (const end of [a.x - 8, b.x + 8]) stamp(ctx, hub, end, y + 1);
}

export function drawHazard(ctx: Ctx, hazard: Hazard, beat: number, frame: Frame, view: View): void {
  const { kind } = hazard;
  const at = inField(frame, hazard);
  const width = HAZARDS[kind].halfPx * 2;
  if (kind === 'arc') return drawArc(ctx, at, cycleOf(hazard, beat), view);
  for (const pose of shownPose(hazard, beat, frame)) {
    const { a, b } = pose;
    const middle = between(a, b, 0.5);
    if (kind === 'car' || kind === 'cups' || kind === 'boat') stamp(ctx, danger, middle.x, middle.y);
    if (kind === 'car') stamp(ctx, car, middle.x, middle.y);
    else if (kind === 'cups') stampFast(ctx, cup, a.x, a.y, view.calm ? 0 : beat / 14, 1);
    else if (kind === 'boat') {
      // The ropes are harmless, and so are drawn faint.
      shape(ctx, `M${a.x} ${a.y}L${at.x} ${at.y - PIVOT_PX}L${b.x} ${b.y}`, { stroke: '#fbeccb44', width: 1.5 });
      stamp(ctx, boat, middle.x, middle.y, Math.atan2(b.y - a.y, b.x - a.x));
    } else if (kind === 'gate') {
      beam(ctx, { a: b, b: a }, width, '#b6ff7a', '#1d3a14');
      stamp(ctx, housing, a.x + hazard.side * 6, a.y, 0, -hazard.side, 1);
    } else {
      beam(ctx, pose, width, kind === 'bar' ? CREAM : GOLD, '#d8382c');
      if (kind === 'wheel')
        for (const share of [0.33, 0.66]) stamp(ctx, lamp, lerp(a.x, b.x, share), lerp(a.y, b.y, share));
      for (const end of [a, b]) disc(ctx, end.x, end.y, width / 2 + 2, { fill: SPARK, stroke: INK, width: 1.2 });
    }
  }
}

export function traceHazards(ctx: Ctx, state: WireState, view: View): void {
  const frame = frameOf(state, view);
  const { top } = frame;
  for (const hazard of hazardsInView(state, top)) {
    for (const part of shownPose(hazard, lerp(state.lastBeat, state.beat, view.blend), frame))
      traceAround(ctx, part, HAZARDS[hazard.kind].halfPx);
  }
  ctx.moveTo(0, top - state.surgeY);
  ctx.lineTo(FIELD.width, top - state.surgeY);
}
