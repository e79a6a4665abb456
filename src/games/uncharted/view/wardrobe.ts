import { box, shape, times } from '../../../runtime/drawing';
import { blit, sprite, stamp, zoomed } from '../../../runtime/sprites';
import type { Menu } from '../../contract';
import { FIELD } from '../state';
import { words } from '../words';
import { drawCaptain } from './captain';
import { drawFlag } from './flag';
import { captainName, lookParts } from './look';
import { GOLD, inked, line, WOOD } from './palette';
import { ribbon, twinRule } from './paper';
import { drawSea, scenery } from './seascape';
import { drawShip } from './ship';

const HEIGHT = 480;

const jetty = sprite(330, HEIGHT, (ctx) => {
  box(ctx, 268, 34, 9, 400, 3, inked(WOOD, 2));
  shape(ctx, 'M272 18l9 10-9 9-9-9Z', inked(GOLD));
  times(4, (i) => box(ctx, 20 + i * 88, 430, 22, 60, 0, inked('#5a3417', 2)));
  times(8, (i) => box(ctx, i * 41 - 4, 416, 41, 22, 2, inked(i % 2 ? '#b57a3e' : '#a56c36', 2)));
  shape(ctx, 'M284 452h22m-22 5h22m-22 5h22', line(3, '#dcc691'));
});

export const wardrobe: Menu['wardrobe'] = {
  title: words.look.captainFlag,
  parts: lookParts,
  preview: {
    width: FIELD.width,
    height: HEIGHT,
    draw(ctx, view) {
      blit(ctx, scenery({ sky: 1, seed: 'home port' }), 0, 0);
      drawSea(ctx, view);
      zoomed(ctx, 480, 404 + (view.calm ? 0 : 3 * Math.sin(view.clock / 22)), 1.5, () => drawShip(ctx, view));
      blit(ctx, jetty, 0, 0);
      zoomed(ctx, 268, 44, 2.4, () => drawFlag(ctx, view));
      zoomed(ctx, 132, 418, 2.5, () => drawCaptain(ctx, view.look, 'steady'));
      twinRule(ctx, FIELD.width, HEIGHT, 2, 5);
      stamp(ctx, ribbon(captainName(view.look), 22), 470, 448);
    },
  },
};
