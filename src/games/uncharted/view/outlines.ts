import { between } from '../../../sim/maths';
import type { View } from '../../../stage/art';
import { traceRing } from '../../../stage/drawing';
import type { Ctx } from '../../../stage/sprites';
import { HIT_RADIUS_PX, MOORING, ROCK_REACH_PX, type Voyage } from '../state';

export function traceHazards(ctx: Ctx, { phase, fight }: Voyage, { blend }: View): void {
  if (phase !== 'fight') return;
  const { x, y } = between(fight.last, fight, blend);
  if (fight.depth === 0) traceRing(ctx, x, y, HIT_RADIUS_PX);
  for (const { toX } of fight.rocks) ctx.roundRect(toX - ROCK_REACH_PX, MOORING.y - 14, 2 * ROCK_REACH_PX, 28, 14);
}
