import { linear, oval, shape, starCorners, times } from '../../../../runtime/drawing';
import { centredSprites, type Ctx } from '../../../../runtime/sprites';
import { face, type Expression } from '../../view/faces';
import { CREAM, GOLD, INK, OUTLINE } from '../../view/palette';
import { blossom } from '../../view/scenery';
import type { GiantId } from '../calendar';
import { billow } from './cast';
import { PALETTES } from './scenery';

const THICK = { ...OUTLINE, width: 3 };

const GIANTS: Readonly<
  Record<GiantId, { colours: readonly [string, string]; dress(ctx: Ctx): void; behind?(ctx: Ctx): void }>
> = {
  aprilShower: {
    colours: ['#d6f1ff', '#6db8f0'],
    dress(ctx) {
      shape(ctx, 'M-58-38Q0-62 58-38Q44-50 34-52Q28-82 0-82T-34-52Q-44-50-58-38Z', {
        fill: GOLD,
        ...OUTLINE,
        width: 3,
      });
      times(5, (i) => blossom(ctx, i * 14 - 28, -55 - (2 - Math.abs(i - 2)) * 2, 5, i % 2 ? CREAM : '#ff7fa6'));
    },
  },
  thunderhead: {
    colours: ['#a68ee6', '#4b3894'],
    dress(ctx) {
      for (const side of [-1, 1])
        shape(
          ctx,
          `M${side * 22}-48l${side * 8}-20 ${side * 9} 7 ${side * 15}-22 ${side * -1} 36 ${side * -9}-5 ${side * -3} 14Z`,
          { fill: GOLD, ...OUTLINE, width: 3 },
        );
    },
  },
  gale: {
    colours: ['#f6e3cf', '#b58f86'],
    dress(ctx) {
      times(9, (i) =>
        oval(
          ctx,
          Math.sin((i - 4) * 0.28) * 62,
          -Math.cos((i - 4) * 0.28) * 60,
          8,
          17,
          { fill: PALETTES.autumn.foliage[i % 3], ...OUTLINE },
          (i - 4) * 0.32,
        ),
      );
      for (const side of [-1, 1])
        shape(
          ctx,
          `M0 3q${side * 26}-10 ${side * 44} 12q${side * 14} 8 ${side * 18}-8q${side * 4} 28 ${side * -24} 20Q${side * 20} 10 0 8Z`,
          { fill: CREAM, ...OUTLINE },
        );
    },
  },
  stormGiant: {
    colours: ['#93a3d1', '#3b4680'],
    dress(ctx) {
      const frost = { fill: linear(ctx, 0, -86, 0, 84, ['#fff', '#9fe6f5', '#fff']), ...OUTLINE, width: 2.5 };
      shape(ctx, 'M-40-40L-48-74-28-58-20-82-9-60 0-88 9-60 20-82 28-58 48-74 40-40Q0-54-40-40Z', frost);
      shape(ctx, 'M-46 22Q0 50 46 22L40 58 30 46 22 74 11 54 0 86-11 54-22 74-30 46-40 58Z', frost);
    },
  },
  marchHare: {
    colours: ['#fff6ea', '#e2c4b0'],
    behind(ctx) {
      for (const side of [-1, 1]) {
        oval(ctx, side * 26, -78, 17, 44, { fill: '#fff6ea', ...THICK }, side * 0.2);
        oval(ctx, side * 26, -78, 8, 30, { fill: '#ffb3cd' }, side * 0.2);
      }
    },
    dress(ctx) {
      shape(ctx, 'M-9 24h18v18H-9ZM0 24v18', { fill: '#fff', ...OUTLINE });
      shape(ctx, 'M30 10l56-10M30 18l56 8M-30 10l-56-10M-30 18l-56 8', OUTLINE);
    },
  },
  heatwave: {
    colours: ['#ffe866', '#ff7a2e'],
    behind: (ctx) =>
      shape(
        ctx,
        `M${starCorners(0, 0, 12, 92, 58)
          .map(({ x, y }) => `${x} ${y}`)
          .join(' ')}Z`,
        { fill: '#e8401c', ...THICK },
      ),
    dress: (ctx) => shape(ctx, 'M-48-24H48v14q-4 18-22 16T4-12H-4q-4 20-22 18t-22-16Z', { fill: INK }),
  },
  twister: {
    colours: ['#c9cfdd', '#6f7896'],
    behind: (ctx) =>
      times(5, (i) =>
        oval(ctx, Math.sin(i * 1.3) * 8, 112 - i * 17, 10 + i * 9, 11, {
          fill: i % 2 ? '#8f98b4' : '#b4bbd0',
          ...THICK,
        }),
      ),
    dress: (ctx) => oval(ctx, 0, -52, 86, 17, { fill: '#b4bbd0', ...THICK }),
  },
  snowman: {
    colours: ['#ffffff', '#bcd4f0'],
    behind: (ctx) => shape(ctx, 'M50 10L88-26M76-14l16 4M-50 10L-88-26M-76-14l-16 4', { stroke: '#6b4238', width: 6 }),
    dress(ctx) {
      shape(ctx, 'M-56-44H56V-56H34V-112H-34V-56H-56Z', { fill: '#232a52', stroke: '#9fe6f5', width: 3 });
      shape(ctx, 'M-4-4L48 8-4 14Z', { fill: '#ff7a2e', ...OUTLINE });
      shape(ctx, 'M-52 36Q0 56 52 36v16Q40 60 36 60v38H16V64Q-24 68-52 52Z', { fill: '#3f964a', ...THICK });
    },
  },
};

export const giantSprite = centredSprites(6, 190, 250, (ctx, id: GiantId, expression: Expression) => {
  GIANTS[id].behind?.(ctx);
  billow(ctx, 62, 11, GIANTS[id].colours);
  face(ctx, expression, 0, -4, 1.6);
  GIANTS[id].dress(ctx);
});
