import type { View } from '../../../runtime/art';
import { traceRing } from '../../../runtime/drawing';
import type { Ctx } from '../../../runtime/sprites';
import { IDEA_RADIUS, type AhaState } from '../state';

export function traceHazards(ctx: Ctx, { ideas, speedPxPerTick }: AhaState, { blend }: View): void {
  const lagPx = speedPxPerTick * (1 - blend);
  for (const { good, x, y, paceX, paceY } of ideas)
    if (!good) traceRing(ctx, x + paceX * lagPx, y - paceY * lagPx, IDEA_RADIUS + 2);
}
