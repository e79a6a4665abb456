import type { View } from '../../../runtime/art';
import type { Ctx } from '../../../runtime/sprites';
import { HALF_WIDTH_PX, poseOf } from '../hazards';
import { beatAt, type RodState } from '../state';
import { traceAround } from './live';

export function traceHazards(ctx: Ctx, { course, tuning, tick }: RodState, { blend }: View): void {
  for (const hazard of course.hazards) {
    const pose = poseOf(hazard, beatAt(tuning, Math.max(0, tick - 1 + blend)));
    if (pose) traceAround(ctx, pose, HALF_WIDTH_PX[hazard[0]]);
  }
}
