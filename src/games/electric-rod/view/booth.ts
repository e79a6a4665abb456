import type { Rect } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { box, linear, shape, times } from '../../../runtime/drawing';
import { bandedSprite, blit, memoize, type Ctx } from '../../../runtime/sprites';
import type { RodState } from '../state';
import { dressOf } from './draw';
import { dial, grain, plaque, roundel } from './fittings';
import { CREAM, GOLD, INK, RED } from './palette';
import { sizeOf } from './turning';

const BENCH = sizeOf(true);
const STRIPE_PX = 50;
/** How far above the bench the awning's scallops begin. */
const AWNING_PX = 112;
/** About as much of the screen's top as the score takes. */
const HUD_PX = 80;

/** The booth that the turned bench stands in: an awning and the course's name above, and meters below. */
const booth = memoize(2, (title: string, { x, y, width, height }: Rect) =>
  bandedSprite(width, height, (ctx) => {
    ctx.translate(-x, -y);
    grain(ctx, x, y, width + 1, height + 1, 75);
    box(ctx, x, y, width + 1, height + 1, 0, { fill: linear(ctx, 0, y, 0, y + height, ['#0008', '#0000', '#0006']) });
    const roomPx = y + height - BENCH.height;
    const cramped = Math.min(roomPx, -y - HUD_PX) < 130;
    const hem = cramped ? -44 : -AWNING_PX;
    for (let i = Math.floor(x / STRIPE_PX); i * STRIPE_PX < x + width; i++) {
      const stripe = `M${i * STRIPE_PX} ${y - 2}V${hem}a25 22 0 0 0 ${STRIPE_PX} 0V${y - 2}Z`;
      shape(ctx, stripe, { fill: i % 2 ? CREAM : RED, stroke: INK, width: 1.5 });
    }
    box(ctx, -3, -3, BENCH.width + 6, BENCH.height + 6, 0, { fill: GOLD });
    const middle = BENCH.width / 2;
    if (cramped) {
      if (title && roomPx > 44) plaque(ctx, title, middle, BENCH.height + roomPx / 2, 300, 36);
      return;
    }
    if (title) plaque(ctx, title, middle, -42, 360, 54);
    times(3, (i) => (i === 1 ? roundel : dial)(ctx, middle + (i - 1) * 190, BENCH.height + roomPx / 2, 48));
  }),
);

export function drawBooth(ctx: Ctx, state: RodState, { wordless }: View, screen: Rect): void {
  blit(ctx, booth(wordless ? '' : dressOf(state).title, screen), screen.x, screen.y);
}
