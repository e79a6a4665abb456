import type { View } from '../../../runtime/art';
import type { Ctx } from '../../../runtime/sprites';
import { HALF_WIDTH_PX, poseOf } from '../hazards';
import { beatAt, type RodState } from '../state';

export function traceHazards(ctx: Ctx, { course, tuning, tick }: RodState, { blend }: View): void {
  for (const hazard of course.hazards) {
    const pose = poseOf(hazard, beatAt(tuning, Math.max(0, tick - 1 + blend)));
    if (!pose) continue;
    const { a, b } = pose;
    const radius = HALF_WIDTH_PX[hazard[0]] + 4;
    const across = Math.atan2(b.y - a.y, b.x - a.x) + Math.PI / 2;
    ctx.moveTo(a.x + radius * Math.cos(across), a.y + radius * Math.sin(across));
    ctx.arc(a.x, a.y, radius, across, across + Math.PI);
    ctx.arc(b.x, b.y, radius, across + Math.PI, across);
    ctx.closePath();
  }
}
