import type { Rect } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, linear, shape } from '../../../../runtime/drawing';
import { bandedSprite, blit, memoize, type Ctx } from '../../../../runtime/sprites';
import { dial, grain, plaque } from '../../view/fittings';
import { BRASS, CREAM, INK } from '../../view/palette';
import { rideOf, type RideId } from '../rides';
import { FIELD, type WireState } from '../state';
import { words } from '../words';
import { PAINTWORK } from './paintwork';

const STRIPE_PX = 48;

/** On an upright phone the field stands in a booth: an awning in the ride's colour above, and a counter for the thumb. */
const booth = memoize(2, (id: RideId, { x, y, width, height }: Rect) => {
  return bandedSprite(width, height, (ctx) => {
    ctx.translate(-x, -y);
    grain(ctx, x, y, width + 1, height + 1, 75);
    for (let i = Math.floor(x / STRIPE_PX); i * STRIPE_PX < x + width; i++) {
      const stripe = `M${i * STRIPE_PX} ${y - 2}V-30a24 18 0 0 0 ${STRIPE_PX} 0V${y - 2}Z`;
      shape(ctx, stripe, { fill: i % 2 ? CREAM : PAINTWORK[id].ground, stroke: INK, width: 1.5 });
    }
    for (const rail of [-8, FIELD.height - 1])
      box(ctx, x, rail, width + 1, 9, 0, { fill: linear(ctx, 0, rail, 0, rail + 9, BRASS) });
    const roomPx = y + height - FIELD.height - 8;
    if (roomPx < 52) return;
    const middle = FIELD.height + 8 + roomPx / 2;
    plaque(ctx, words.stages[id].title(), FIELD.width / 2, middle, 270, 42);
    for (const at of [54, FIELD.width - 54]) dial(ctx, at, middle, Math.min(36, roomPx * 0.4));
  });
});

export function drawBooth(ctx: Ctx, state: WireState, _view: View, screen: Rect): void {
  blit(ctx, booth(rideOf(state).id, screen), screen.x, screen.y);
}
