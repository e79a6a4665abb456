import type { View } from '../../../runtime/art';
import type { Ctx } from '../../../runtime/sprites';
import { gapCentre, GROUND_Y, PIPE_WIDTH, type FlappyState } from '../state';

export function traceHazards(ctx: Ctx, { pipes, tick, tuning }: FlappyState, { blend }: View): void {
  for (const pipe of pipes) {
    const x = pipe.x + tuning.speed * (1 - blend);
    const [top, bottom] = [gapCentre(pipe, tick) - tuning.gap / 2, gapCentre(pipe, tick) + tuning.gap / 2];
    if (top > 0) ctx.rect(x, -GROUND_Y, PIPE_WIDTH, GROUND_Y + top);
    if (bottom < GROUND_Y) ctx.rect(x, bottom, PIPE_WIDTH, GROUND_Y - bottom);
  }
}
