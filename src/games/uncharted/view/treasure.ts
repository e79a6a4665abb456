import type { View } from '../../../runtime/art';
import { box, dice, disc, oval, radial, shape, times, within } from '../../../runtime/drawing';
import { blit, placed, sprite, zoomed, type Ctx } from '../../../runtime/sprites';
import { drawCaptain } from './captain';
import { drawFlag } from './flag';
import { palm } from './land';
import { GOLD, inked, line, RED, SAND, SEPIA, WOOD } from './palette';
import { hatch } from './paper';

export function coin(ctx: Ctx, x: number, y: number): void {
  oval(ctx, x, y, 5.5, 4, { fill: '#f7cf55', ...line(0.9, SEPIA) });
  oval(ctx, x, y, 2.6, 1.7, line(0.6, '#b5801f'));
}

const hoard = sprite(400, 230, (ctx) => {
  const roll = dice('hoard');
  const beach =
    'M-186 16Q-150-8-110-10Q-20-30 90-14Q160-10 186 16Q194 30 140 30Q90 40 20 33Q-70 40-130 30Q-196 30-186 16Z';
  ctx.translate(200, 190);
  disc(ctx, 0, -66, 120, { fill: radial(ctx, 0, -66, 120, ['#fff3b0', '#ffe58a88', '#ffe58a00']) });
  placed(ctx, 122, 0, () => palm(ctx), 2);
  shape(ctx, beach, line(9, '#eef1dc'));
  shape(ctx, beach, inked(SAND));
  within(ctx, beach, () => hatch(ctx, -200, 22, 400, 16, 4, SEPIA));
  times(50, () => disc(ctx, roll(-130, 130), roll(-6, 20), 0.7, { fill: SEPIA }));
  shape(ctx, 'M-48-44L-54-84Q0-110 54-84L48-44Z', inked(WOOD, 2));
  shape(ctx, 'M-41-46L-45-79Q0-100 45-79L41-46Z', inked('#7a1f18'));
  shape(ctx, 'M-48-42Q0-92 48-42Z', inked(GOLD));
  times(46, () => {
    const x = roll(-40, 40);
    coin(ctx, x, -44 - roll(0, 24 - (x * x) / 80));
  });
  shape(ctx, 'M-22-66l6-6 7 6-7 9ZM14-60l5-5 6 5-6 8Z', inked(RED, 1));
  box(ctx, -50, -44, 100, 50, 3, inked(WOOD, 2));
  shape(ctx, 'M-50-28H50M-50-11H50', line(0.9));
  for (const x of [-44, 33]) box(ctx, x, -44, 11, 50, 0, inked(GOLD, 1.2));
  shape(ctx, 'M-9-44H9V-26L0-19-9-26ZM0-37v8', inked(GOLD));
  times(22, () => coin(ctx, roll(-66, 84), roll(5, 20)));
  shape(ctx, 'M-132 6V-150', line(4));
});

/** The last beach, about 400 by 230, with the foot of the chest at the origin. */
export function drawTreasure(ctx: Ctx, view: View): void {
  blit(ctx, hoard, -200, -190);
  zoomed(ctx, -133, -148, 1.05, () => drawFlag(ctx, view));
  const hop = view.calm ? 0 : Math.max(0, Math.sin(view.clock / 9)) * 9;
  zoomed(ctx, -92, 12 - hop, 1.15, () => drawCaptain(ctx, view.look, 'cheering'));
  times(4, (i) => {
    const size = view.calm ? 1 : Math.abs(Math.sin(view.clock / 24 + i * 1.3));
    placed(
      ctx,
      i * 26 - 36,
      -62 - ((i * 23) % 40),
      () => shape(ctx, 'M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9', { fill: '#fff' }),
      size,
    );
  });
}
