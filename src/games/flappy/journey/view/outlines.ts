import { lerp } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import type { Ctx } from '../../../../runtime/sprites';
import { hazardAt, HAZARD_RADIUS, isHazard, wallsAt } from '../things';
import { BIRD_X, type JourneyState } from '../state';

export function traceHazards(ctx: Ctx, state: JourneyState, { blend }: View): void {
  const birdX = lerp(state.lastX, state.x, blend);
  const shift = BIRD_X - birdX;
  for (const thing of state.things) {
    if (thing.kind === 'gate' && !thing.broken) {
      for (const { x, y, width, height } of wallsAt(state, thing, birdX)) ctx.rect(x + shift, y, width, height);
    } else if (isHazard(thing) && !thing.broken) {
      const { x, y } = hazardAt(thing, birdX);
      ctx.moveTo(x + shift + HAZARD_RADIUS, y);
      ctx.arc(x + shift, y, HAZARD_RADIUS, 0, Math.PI * 2);
    }
  }
}
