import { shape, times } from '../../../runtime/drawing';
import { at, blit, layeredSprite, stamp, type Ctx } from '../../../runtime/sprites';
import type { Legend } from '../../contract';
import type { words } from '../words';
import { bulb, head, paperBall, posed } from './figures';
import { ALL_LAYERS, paintFrame, paintWhole } from './painting';
import { INK, sketch } from './pen';

const arrow = (ctx: Ctx): void => shape(ctx, 'M106 56q14-4 28-1m-9-8l9 8-10 7', { stroke: INK, width: 2.5 });

const progress = layeredSprite(240, 110, (ctx) => {
  at(ctx, 2, 24, 0, 0.18, () => {
    paintWhole(ctx, 'guide', 5, 2);
    sketch(ctx, 'M0 0H540V360H0Z', undefined, INK, 8);
  });
  at(ctx, 35, 17, 0, 0.7, () => arrow(ctx));
  at(ctx, 140, 25, 0, 0.17, () => {
    paintWhole(ctx, 'guide', ALL_LAYERS, 0);
    paintFrame(ctx);
  });
});

export const legend: Legend<typeof words> = {
  bulb: posed((ctx, pose) => {
    stamp(ctx, bulb(pose), 58, 56);
    arrow(ctx);
    stamp(ctx, head('joy', pose), 182, 58);
  }),
  paperBall: posed((ctx, pose) => {
    stamp(ctx, paperBall(0, pose), 58, 56);
    arrow(ctx);
    stamp(ctx, head('yuck', pose), 182, 58);
  }),
  yourPainting: posed((ctx) => blit(ctx, progress, 0, 0)),
  theStorm: posed((ctx, pose, clock) =>
    times(3, (i) => {
      const fall = (clock * (0.6 + i * 0.5) + i * 50) % 190;
      stamp(ctx, paperBall(i, pose), 140 + i * 76 - fall, fall - 40);
    }),
  ),
};
