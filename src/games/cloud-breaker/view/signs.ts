import { box, disc, label, linear, shape } from '../../../runtime/drawing';
import { memoize, sprite, sprites, stamp, type Ctx } from '../../../runtime/sprites';
import { lettersIn } from '../../../runtime/text';
import { formatNumber } from '../../../words/figures';
import { words } from '../words';
import { BARK, CREAM, font, GOLD, INK, OUTLINE } from './palette';
import { blossom, ivy } from './scenery';

/** A board on two strings, keyed by its heading. */
export const board = sprites(6, 136, 104, (ctx, heading: string) => {
  shape(ctx, 'M26 0V34M110 0V34', { stroke: BARK, width: 2.5 });
  box(ctx, 4, 30, 128, 70, 14, { fill: '#27365e22' });
  box(ctx, 4, 26, 128, 70, 14, { fill: linear(ctx, 0, 26, 0, 96, ['#fff3d6', '#f3d39c']), stroke: BARK, width: 3 });
  for (const x of [26, 110]) disc(ctx, x, 35, 2.5, { fill: BARK });
  label(ctx, heading, 68, 43, font(17), { fill: BARK }, 112);
  ivy(ctx, 10, 38, 1);
  ivy(ctx, 17, 26, 2);
  blossom(ctx, 10, 28, 4.5, '#ff7fa6');
});

const DIGIT_PX = 18;
const digit = sprites(10, 24, 36, (ctx, text: string) =>
  label(ctx, text, 12, 19, font(32), { fill: INK, stroke: INK, width: 1.6 }),
);

/** A whole number with its middle at (x, y), from a sprite a digit, since it changes too often to cache whole. */
export function figure(ctx: Ctx, value: number, x: number, y: number): void {
  const text = String(value);
  const pitch = Math.min(DIGIT_PX, 112 / text.length);
  for (let i = 0; i < text.length; i++) stamp(ctx, digit(text.charAt(i)), x + (i - (text.length - 1) / 2) * pitch, y);
}

export const headline = sprites(6, 430, 70, (ctx, text: string) => {
  label(ctx, text, 215, 36, font(48), { stroke: INK, width: 12 }, 410);
  label(ctx, text, 215, 35, font(48), { fill: CREAM, stroke: CREAM, width: 2 }, 410);
});

/** A speech bubble with its tail down. */
export const bubble = memoize(6, (text: string) => {
  const width = lettersIn(text) * 9 + 30;
  return sprite(width, 46, (ctx) => {
    box(ctx, 2, 2, width - 4, 32, 16, { fill: CREAM, ...OUTLINE });
    shape(ctx, `M${width / 2 - 7} 33l7 10 7-10`, { fill: CREAM, ...OUTLINE });
    label(ctx, text, width / 2, 19, font(18), { fill: INK }, width - 18);
  });
});

export const comboBadge = sprites(10, 136, 40, (ctx, multiplier: number) => {
  box(ctx, 4, 4, 128, 32, 16, { fill: GOLD, ...OUTLINE });
  label(ctx, words.signs.combo({ multiplier }), 68, 21, font(21), { fill: INK, stroke: INK, width: 0.7 }, 120);
});

/** What a clear sky earned, keyed by its plant bonus, time bonus and the score. */
export const tally = sprites(2, 270, 134, (ctx, ...figures: [plants: number, time: number, score: number]) => {
  const [plants, time, score = ''] = figures.map((figure) => formatNumber(figure));
  box(ctx, 3, 3, 264, 128, 22, { fill: CREAM, ...OUTLINE, width: 3 });
  [
    [words.signs.plantBonus(), `+${plants}`],
    [words.signs.timeBonus(), `+${time}`],
  ].forEach(([name = '', points = ''], i) => {
    label(ctx, name, 84, 29 + i * 27, font(20), { fill: INK }, 150);
    label(ctx, points, 208, 29 + i * 27, font(20), { fill: '#2a7439' });
  });
  box(ctx, 14, 76, 242, 44, 14, { fill: GOLD });
  label(ctx, words.signs.total({ score }), 135, 99, font(30), { fill: INK, stroke: INK, width: 1.4 }, 226);
});
