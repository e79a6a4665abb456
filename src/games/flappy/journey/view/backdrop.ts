import { box, cropped } from '../../../../runtime/drawing';
import type { Ctx } from '../../../../runtime/sprites';
import { BACKDROP } from '../../../contract';
import { CREAM } from '../../view/paper';
import { LANDS } from '../lands';
import { FIELD } from '../state';
import { paintStill } from './scenery';

/** The whole journey, as one slice of each land. */
export function backdrop(ctx: Ctx): void {
  const slicePx = BACKDROP.width / LANDS.length;
  const scale = BACKDROP.height / FIELD.height;
  LANDS.forEach(({ id }, i) => {
    cropped(ctx, i * slicePx, 0, slicePx, BACKDROP.height, () => {
      ctx.transform(scale, 0, 0, scale, i * slicePx - 340, 0);
      paintStill(ctx, id);
    });
    box(ctx, i * slicePx - 3, 0, 6, BACKDROP.height, 0, { fill: CREAM });
  });
  // Tracing paper over it, so that the field stands out.
  box(ctx, 0, 0, BACKDROP.width, BACKDROP.height, 0, { fill: '#fff1e288' });
}
