import { lerp } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { traceRing } from '../../../runtime/drawing';
import type { Ctx } from '../../../runtime/sprites';
import { BALL_RADIUS, GROUND_Y, type GardenState } from '../state';

export function traceHazards(ctx: Ctx, { balls, bolts }: GardenState, { blend }: View): void {
  for (const { fromX, fromY, x, y } of balls)
    traceRing(ctx, lerp(fromX, x, blend), lerp(fromY, y, blend), BALL_RADIUS + 2);
  for (const { x, y } of bolts) ctx.rect(x - 6, y, 12, GROUND_Y - y);
}
