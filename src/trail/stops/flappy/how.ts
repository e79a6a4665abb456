import { ownBird } from '../../../games/flappy/view/bird';
import { drawPipes, drawShaft } from '../../../games/flappy/view/pipes';
import { box, shape } from '../../../runtime/drawing';
import { placed, zoomed, type Ctx } from '../../../runtime/sprites';
import { going, howTo, put, tapping } from '../../view/how';
import { icon } from '../../view/icons';
import { bat, ECHO, NIGHT, note } from './pictures';

export const flyToNote = howTo('#a9d8f5', (ctx) => {
  zoomed(ctx, 46, 0, 0.5, () => {
    for (const side of [1, -1]) placed(ctx, 0, 0, () => drawShaft(ctx, -26, -46, -120, false), 1, side);
    drawPipes(ctx, -26, 0, 92);
  });
  put(ctx, note, 46, 0, 0.75);
  going(ctx, 'M-24-12Q-12-32-2-6Q8-20 22-4', 24, -2, 0.6);
  put(ctx, ownBird().flying(0), -48, -18, 0.75);
  tapping(ctx, -40, 16);
});

/** As a squeak shows them. */
function paintEchoes(ctx: Ctx, x: number): void {
  for (const y of [-60, 18]) box(ctx, x - 11, y, 22, 42, 4, { fill: '#7df3ff44', stroke: ECHO, width: 2.5 });
}

export const flyByEcho = howTo(NIGHT, (ctx) => {
  paintEchoes(ctx, 36);
  shape(ctx, 'M-22-28q8 12 0 24M-13-34q12 18 0 36', { stroke: ECHO, width: 2 });
  going(ctx, 'M0-10Q30 6 58 0', 62, 0, 0);
  put(ctx, bat(true), -48, -16, 0.72);
  tapping(ctx, -44, 16);
});

export const echoGap = icon((ctx) => {
  box(ctx, -32, -32, 64, 64, 12, { fill: NIGHT });
  ctx.clip();
  paintEchoes(ctx, 0);
  put(ctx, bat(true), 0, 2, 0.8);
});
