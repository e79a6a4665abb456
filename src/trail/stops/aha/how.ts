import { ball } from '../../../games/aha/eureka/view/cast';
import { bulb, head } from '../../../games/aha/view/figures';
import { block, disc, shape, times } from '../../../runtime/drawing';
import { at, centred } from '../../../runtime/sprites';
import { going, howTo, put, sliding } from '../../view/how';
import { INK } from '../../view/icons';

const PAPER = '#fffaf0';

export const goToBulb = howTo(PAPER, (ctx) => {
  put(ctx, bulb(0), 44, -14, 0.75);
  going(ctx, 'M-24-16H12', 16, -16, 0);
  put(ctx, head('think', 0), -46, -16, 0.8);
  sliding(ctx, -8, 18);
});

export const snowflake = centred(44, 44, (ctx) => {
  for (const style of [
    { stroke: '#fff', width: 7 },
    { stroke: '#1c7fd1', width: 3 },
  ])
    times(6, (i) => at(ctx, 0, 0, (i * Math.PI) / 3, 1, () => shape(ctx, 'M0 0V-18M-5-15L0-10 5-15', style)));
});

/** Moving fetches a bulb, and keeping still freezes the paper. */
export const moveOrFreeze = howTo(PAPER, (ctx) => {
  put(ctx, bulb(0), -14, -26, 0.5);
  going(ctx, 'M-44-8L-34-16', -32, -18, -0.7);
  put(ctx, head('joy', 0), -55, 2, 0.58);
  sliding(ctx, -22, 18);
  block(ctx, 8, -48, 67, 96, '#bfe6ff');
  shape(ctx, 'M8-48V48', { stroke: INK, width: 3 });
  disc(ctx, 34, -22, 18, { fill: '#ffffffb0', stroke: '#1c7fd1', width: 2 });
  put(ctx, ball(0), 34, -22, 0.8);
  put(ctx, snowflake, 56, -28, 0.7);
  put(ctx, head('think', 0), 29, 24, 0.58);
  shape(ctx, 'M54 16v18M64 16v18', { stroke: INK, width: 5 });
});
