import { box, disc, label, oval, shape, times } from '../../../../runtime/drawing';
import { placed, sprite, stamp, zoomed, type Sprite } from '../../../../runtime/sprites';
import { rock, drawTentacle } from '../../view/monster';
import { CREAM, GOLD, INK, inked, line, RED, titleFont, WOOD } from '../../view/palette';
import { coin } from '../../view/treasure';
import { FIELD, type ThingKind } from '../state';

const STAVES = 'M16 14Q6 38 16 62H52Q62 38 52 14Z';

export const FLOTSAM: Readonly<Record<ThingKind, Sprite>> = {
  rock: sprite(70, 70, (ctx) => {
    disc(ctx, 35, 35, 33, { fill: '#fbf1d366' });
    zoomed(ctx, 35, 35, 1.45, () => stamp(ctx, rock, 0, 0));
  }),
  arm: sprite(110, 170, (ctx) => {
    drawTentacle(
      ctx,
      { x: 50, y: 158 },
      190,
      22,
      '#cf6f73',
      (share) => 0.5 * Math.sin(share * 6) * share + 5 * share ** 5,
    );
    oval(ctx, 50, 158, 36, 8, { fill: '#eef1dc', ...line(1, '#2f5450') });
  }),
  spout: sprite(84, 110, (ctx) => {
    oval(ctx, 42, 100, 26, 7, { fill: '#eef1dc', ...line(1, '#2f5450') });
    times(8, (i) =>
      oval(ctx, 42 + 6 * Math.sin(i), 92 - i * 11, 8 + i * 4, 6 + i * 0.7, inked(i % 2 ? '#e4f1e4' : '#a9d6cf', 1.3)),
    );
  }),
  crab: sprite(84, 64, (ctx) => {
    shape(ctx, 'M24 44l-14 12M30 48l-8 12M60 44l14 12M54 48l8 12', line(3));
    for (const side of [-1, 1])
      shape(
        ctx,
        `M${42 + side * 18} 32q${side * 26}-4 ${side * 16}-28l${side * -6} 12 ${side * -8}-9q${side * -6} 14 ${side * -2} 25Z`,
        inked('#e8642e'),
      );
    oval(ctx, 42, 40, 23, 15, inked('#e8642e', 2));
    for (const x of [35, 49]) disc(ctx, x, 25, 4.5, inked(CREAM));
    shape(ctx, 'M35 25h.1M49 25h.1M35 44q7-6 14 0', line(2.6));
  }),
  fin: sprite(88, 70, (ctx) => {
    oval(ctx, 44, 56, 40, 9, { fill: '#eef1dc', ...line(1, '#2f5450') });
    shape(ctx, 'M14 56Q30 14 66 4Q54 30 70 56Z', inked('#4a5668', 2.4));
    shape(ctx, 'M30 48Q38 26 54 16', line(2, '#9fb0c4'));
  }),
  wisp: sprite(70, 84, (ctx) => {
    disc(ctx, 35, 40, 34, { fill: '#c8ffe844' });
    shape(ctx, 'M13 36a22 24 0 0 1 44 0v38l-9-9-7 12-7-12-8 11-5-10-8 7Z', inked('#d8fff0', 2));
    for (const [x, y] of [
      [26, 34],
      [44, 34],
      [35, 50],
    ] as const)
      oval(ctx, x, y, 4, 6, { fill: INK });
  }),
  fire: sprite(70, 84, (ctx) => {
    shape(ctx, 'M35 80C-4 76 6 44 18 30Q21 44 28 40Q22 18 40 4Q40 26 56 40C72 58 62 80 35 80', inked('#e8442e', 2));
    shape(ctx, 'M35 75Q16 68 35 46Q54 68 35 75', { fill: '#ffd865' });
  }),
  bucket: sprite(84, 84, (ctx) => {
    disc(ctx, 42, 42, 39, { fill: '#c8f0ff66', ...line(3, CREAM) });
    shape(ctx, 'M21 34Q42-4 63 34', line(3));
    shape(ctx, 'M20 34H64L58 70H26Z', inked('#b57a3e', 2));
    oval(ctx, 42, 34, 22, 7, inked('#6fdcff', 2));
    shape(ctx, 'M23 48H61M25 61H59', line(2.4));
  }),
  cask: sprite(68, 68, (ctx) => {
    times(5, (i) => coin(ctx, 20 + i * 7, 11 - (i % 2) * 4));
    shape(ctx, STAVES, inked('#d39a52', 2));
    shape(ctx, 'M27 14q-4 24 0 48M41 14q4 24 0 48', line(0.9));
    shape(ctx, 'M13 25H55M13 51H55', line(4, GOLD));
  }),
  chest: sprite(76, 70, (ctx) => {
    disc(ctx, 38, 36, 34, { fill: '#ffe58a88' });
    shape(ctx, 'M10 58V30Q10 14 24 14H52Q66 14 66 30V58Z', inked('#a8481f', 2));
    shape(ctx, 'M10 33H66', line(2));
    for (const x of [17, 52]) box(ctx, x, 15, 7, 43, 0, inked(GOLD, 1));
    shape(ctx, 'M32 28H44V40L38 45 32 40ZM38 33v5', inked(GOLD));
  }),
  plank: sprite(76, 68, (ctx) => {
    for (const turn of [-0.4, 0.4])
      placed(ctx, 38, 34, () => box(ctx, -34, -8, 68, 16, 2, inked('#e0b877', 2)), 1, 1, turn);
    shape(ctx, 'M38 48C14 32 30 18 38 31C46 18 62 32 38 48', inked(RED));
  }),
  keg: sprite(68, 68, (ctx) => {
    shape(ctx, 'M34 14q0-9 10-7', line(2.4, CREAM));
    disc(ctx, 47, 7, 5, { fill: '#ffd865', ...line(2, RED) });
    shape(ctx, STAVES, { fill: '#241c1c', ...line(3.4, '#e8442e') });
    shape(ctx, 'M22 42l24 12M46 42L22 54', line(3.4, CREAM));
    shape(ctx, 'M28 42v-5a10 10 0 1 1 12 0v5Z', { fill: CREAM });
    for (const x of [30, 38]) disc(ctx, x, 30, 2.6, { fill: INK });
  }),
};

export const buoys = sprite(FIELD.width, 44, (ctx) => {
  shape(ctx, `M16 26${'q28 10 56 0'.repeat(8)}`, line(2, '#fbf1d3aa'));
  times(9, (i) => {
    shape(ctx, `M${16 + i * 56} 22V8l10 4-10 4`, inked(GOLD, 1));
    oval(ctx, 16 + i * 56, 26, 8, 6, inked(i % 2 ? CREAM : RED, 1));
  });
  for (const x of [44, 436]) label(ctx, '×3', x, 14, titleFont(24), { fill: '#ffd865', stroke: WOOD });
});
