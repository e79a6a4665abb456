import { FIELD, PIPE_WIDTH, type FlappyState } from '../../../games/flappy/state';
import { ownBird } from '../../../games/flappy/view/bird';
import { drawPipes, drawShaft } from '../../../games/flappy/view/pipes';
import { box, shape } from '../../../runtime/drawing';
import { placed, zoomed, type Ctx } from '../../../runtime/sprites';
import { going, howTo, put, tapping, verdict } from '../../view/how';
import { icon } from '../../view/icons';
import type { Tutor } from '../../view/stop-game';
import { bat, ECHO, NIGHT, note } from './pictures';

/** The hand keeps clear of the pipes. */
export const besidePipes: Tutor<FlappyState> = {
  pressAt({ pipes }) {
    const isClear = (x: number): boolean => pipes.every((pipe) => x < pipe.x - 60 || x > pipe.x + PIPE_WIDTH + 40);
    const x = [0.62, 0.4, 0.8].map((share) => share * FIELD.width).find(isClear);
    return { x: x ?? FIELD.width / 2, y: FIELD.height * 0.62 };
  },
};

/** The way runs on through the gap, and the note sounds beyond it. */
export const flyThroughGap = howTo('#a9d8f5', (ctx) => {
  zoomed(ctx, 10, 0, 0.5, () => {
    for (const side of [1, -1]) placed(ctx, 0, 0, () => drawShaft(ctx, -26, -46, -120, false), 1, side);
    drawPipes(ctx, -26, 0, 92);
  });
  put(ctx, note, 52, -27, 0.65);
  going(ctx, 'M-30-14Q-20-16-12-2Q8 6 56 4', 61, 4, 0);
  verdict(ctx, 52, 29, true);
  put(ctx, ownBird().flying(0), -51, -18, 0.75);
  tapping(ctx, -46, 16);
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
