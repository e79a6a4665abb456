import type { View } from '../../../runtime/art';
import type { Ctx } from '../../../runtime/sprites';
import { beltMiddle, EGG, needsCracking, rowTop, type EggState } from '../state';

export function traceHazards(ctx: Ctx, state: EggState, { blend }: View): void {
  for (const row of state.rows) {
    const top = rowTop(state, row) + state.speedPxPerTick * (1 - blend);
    row.eggs.forEach(({ kind }, belt) => {
      if (needsCracking(kind))
        ctx.roundRect(beltMiddle(belt) - EGG.width / 2, top, EGG.width, EGG.height, EGG.width / 2);
    });
  }
}
