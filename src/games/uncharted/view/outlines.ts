import { between } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { traceRing } from '../../../runtime/drawing';
import type { Ctx } from '../../../runtime/sprites';
import { HIT_RADIUS_PX, MOORING, ROCK_REACH_PX, type Voyage } from '../state';
import { framingOf } from './framing';

export function traceHazards(ctx: Ctx, state: Voyage, view: View): void {
  const { phase, fight } = state;
  if (phase !== 'fight') return;
  const { x, y } = between(fight.last, fight, view.blend);
  if (fight.depth === 0) traceRing(ctx, x, y, HIT_RADIUS_PX);
  // The context has moved with the frame, but the near water is narrowed instead.
  const { left, nearScale } = framingOf(state, view);
  for (const { toX } of fight.rocks)
    ctx.roundRect(left + (toX - ROCK_REACH_PX) * nearScale, MOORING.y - 14, 2 * ROCK_REACH_PX * nearScale, 28, 14);
}
