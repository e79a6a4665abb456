import type { View } from '../../../stage/art';
import { traceRing } from '../../../stage/drawing';
import type { Ctx } from '../../../stage/sprites';
import { IDEA_RADIUS, type AhaState } from '../state';

export function traceHazards(ctx: Ctx, { ideas, speedPxPerTick }: AhaState, { blend }: View): void {
  const lagPx = speedPxPerTick * (1 - blend);
  for (const { good, x, y, paceX, paceY } of ideas)
    if (!good) traceRing(ctx, x + paceX * lagPx, y - paceY * lagPx, IDEA_RADIUS + 2);
}
