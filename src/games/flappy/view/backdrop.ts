import { box } from '../../../runtime/drawing';
import type { Ctx } from '../../../runtime/sprites';
import { BACKDROP } from '../../contract';
import { FIELD } from '../state';
import { DAWN } from './hours';
import { paintStill } from './scenery';

export function backdrop(ctx: Ctx): void {
  const scale = BACKDROP.width / FIELD.width;
  ctx.save();
  ctx.scale(scale, scale);
  ctx.translate(0, BACKDROP.height / scale - FIELD.height + 14);
  paintStill(ctx, DAWN);
  ctx.restore();
  // Tracing paper over it, so that the field stands out from its own hills.
  box(ctx, 0, 0, BACKDROP.width, BACKDROP.height, 0, { fill: '#fff1e255' });
}
