import { disc, radial, shape } from '../../../../runtime/drawing';
import { round } from '../../../../runtime/outfits';
import { memoize, sprite } from '../../../../runtime/sprites';
import { boss } from '../../view/fittings';
import { CREAM, GOLD, INK, SPARK } from '../../view/palette';
import type { TipId } from '../tips';
import { GREEN, VIOLET } from './cast';

const SIDE_PX = 72;
const [COPPER, SILVER, SCARLET] = ['#f0965a', '#dbe6f2', '#e8493b'];
const [BLUE, PLUM, PINE, WINE] = ['#1c3a70', '#47226e', '#14503a', '#6e1a1a'];

/** A filled path or, given a width, a line. */
type Stroke = readonly [data: string, colour: string, width?: number];

/** Each is drawn about the origin, on enamel: blue for walls, plum for the multiplier, wine for prizes, pine for safety, gold for the rare. */
const ICONS: Readonly<Record<TipId, readonly [enamel: string, ...Stroke[]]>> = {
  needle: [PINE, ['M18-18L-8 14-14 9Z', SILVER], ['M-10 10l-8 9', COPPER, 7], ['M14-6h7M6-15v-7', SPARK, 2]],
  brush: [
    BLUE,
    ['M-7 3L-17-14M-3 2L-8-19M0 2V-21M3 2L8-19M7 3L17-14', COPPER, 3.5],
    ['M-10 2h20v8H4v13h-8V10h-6Z', GOLD],
  ],
  'tuning-fork': [
    BLUE,
    ['M-7-20V0a7 7 0 0 0 14 0v-20M0 8v14', SILVER, 5],
    ['M-15-15q-6 8 0 16M15-15q6 8 0 16', SPARK, 2.5],
  ],
  southpaw: [
    BLUE,
    ['M12 12V-6q0-14-14-14T-16-6q0 10 6 18Z', SCARLET],
    ['M9-4q12-4 10 5T9 9Z', SCARLET],
    ['M-11 11h24v10h-24Z', CREAM],
  ],
  flywheel: [
    BLUE,
    ['M4-15v30M-9-8L17 8M-9 8L17-8', SILVER, 2.5],
    [round(4, 0, 16), GOLD, 5],
    ['M-23-8h6M-25 0h7M-23 8h6', SPARK, 2.5],
  ],
  coil: [BLUE, ['M0-23v46', SILVER, 3], ['M-12-11l24-5M-12-2l24-5M-12 7l24-5M-12 16l24-5', COPPER, 6]],
  filament: [
    WINE,
    ['M-7 11q0-5-5-10a15 15 0 1 1 24 0q-5 5-5 10Z', '#ffe98a'],
    ['M-6 12h12v9h-12Z', SILVER],
    ['M-7-6l4 5 3-7 3 7 4-5', '#b4560e', 2],
  ],
  prism: [
    PLUM,
    ['M4-2L24-9', SCARLET, 4],
    ['M4 1L25 0', GOLD, 4],
    ['M4 4L24 9', GREEN, 4],
    ['M-25 4L-6 0', '#fff', 3],
    ['M-3-19L13 14H-19Z', SPARK],
  ],
  dice: [
    PLUM,
    ['M-19-11L11-19 19 11-11 19Z', CREAM],
    [
      [
        [-9, -6],
        [6, -10],
        [0, 0],
        [-6, 10],
        [9, 6],
      ]
        .map(([x = 0, y = 0]) => round(x, y, 2.2))
        .join(''),
      SCARLET,
    ],
  ],
  ratchet: [
    PLUM,
    ['M0-21l3 8 12-2-4 8 10 7-8 3 2 12-8-4-7 10-3-8-12 2 4-8-10-7 8-3-2-12 8 4Z', SILVER],
    [round(0, 0, 5), GOLD],
  ],
  penny: [WINE, [round(0, 0, 19), COPPER], [round(0, 0, 14.5), '#8a4518', 1.5], ['M-5-5l6-4V9M-5 9H7', '#5a2c10', 3.5]],
  kite: [
    BLUE,
    ['M-4 9q-2 12-12 6t-4 2', VIOLET, 3],
    ['M10-21L18-3-4 10-7-14Z', SCARLET],
    ['M10-21L-4 10M-7-14L18-3', CREAM, 1.5],
  ],
  matador: [
    WINE,
    ['M-9-6Q-24-8-18-21q1 9 11 8ZM9-6Q24-8 18-21q-1 9-11 8Z', CREAM],
    ['M-12-12h24L8 14H-8Z', '#b87a48'],
    ['M-6-2h1M5-2h1', INK, 3.5],
    [round(0, 16, 5), GOLD, 2.5],
  ],
  icicle: [PINE, ['M-18-14h36L13 6 8-6 1 22-6-6-12 10Z', '#d8f4ff'], ['M-18-15h36', '#fff', 5]],
  jar: [
    PINE,
    ['M0-20v10', GOLD, 3],
    [round(0, -20, 4), GOLD],
    ['M-9-12H9v4l5 5v23h-28V-3l5-5Z', SPARK],
    ['M2-5L-6 7h5l-2 10 9-13H1Z', '#fff'],
  ],
  rubber: [
    PINE,
    ['M0 8v15', SILVER, 6],
    ['M-12 6V-7a12 13 0 0 1 24 0V6Z', SCARLET],
    ['M-15 4h30v7h-30Z', '#a5261f'],
    ['M-6-4q0-9 5-10', CREAM, 2.5],
  ],
  solder: [
    PINE,
    ['M19-17L8-6', SCARLET, 9],
    ['M5-9l6 6L-8 12Z', SILVER],
    ['M-20 18q3-9 9-5t12 5Z', SILVER],
    ['M-12 4q-6-5 0-10t0-10', CREAM, 2],
  ],
  glass: [
    WINE,
    ['M-24 0h48', GOLD, 2.5],
    [round(0, 0, 16), '#8fe8e0'],
    ['M-10-2q1-8 9-9', '#fff', 3],
    ['M9-12L3-2l6 3-5 13', INK, 1.3],
  ],
  magnet: [
    WINE,
    ['M-16-15h10V3a6 6 0 0 0 12 0v-18h10V3a16 16 0 0 1-32 0Z', SCARLET],
    ['M-16-17h10v8h-10ZM6-17h10v8H6Z', SILVER],
  ],
  garland: [WINE, ['M-22-12Q0 12 22-12', GREEN, 2.5], [round(-14, 2, 6) + round(0, 8, 6) + round(14, 2, 6), '#ffe98a']],
  bumper: [PINE, [round(0, 0, 15), SCARLET, 9], ['M0-19v8M0 11v8M-19 0h8M11 0h8', CREAM, 6]],
  firefly: [
    BLUE,
    [round(-10, -5, 8) + round(10, -5, 8), SILVER],
    [round(0, 9, 9), '#d8ff7a'],
    [round(0, -8, 6), COPPER],
  ],
  mallet: [PINE, ['M3-3L-15 18', COPPER, 6], ['M-10-10L0-22 21-4 11 8Z', SCARLET]],
  phantom: [GOLD, ['M-15 19V-5a15 15 0 0 1 30 0v24l-7-6-8 6-8-6Z', '#fff'], ['M-6-7v4M6-7v4', INK, 4]],
  aerial: [
    GOLD,
    ['M0-6L-10 21H10Z', SILVER],
    [round(0, -8, 5), SCARLET],
    ['M-10-17q-7 9 0 18M10-17q7 9 0 18M-17-19q-8 11 0 22M17-19q8 11 0 22', BLUE, 2.5],
  ],
  skates: [GOLD, ['M-14-19H0V-5q17 3 17 13h-31Z', '#fff'], ['M-18 16H15q6 0 6-6M-8 9v7M9 9v7', BLUE, 3]],
  thunderbolt: [GOLD, ['M7-23L-14 4H-2L-7 23 15-6H3Z', SPARK]],
};

export const tipSprite = memoize(32, (id: string) => {
  const [enamel, ...strokes] = ICONS[id as TipId];
  return sprite(SIDE_PX, SIDE_PX, (ctx) => {
    ctx.translate(SIDE_PX / 2, SIDE_PX / 2 - 1);
    boss(ctx, 0, 0, 33);
    disc(ctx, 0, 0, 29, { fill: radial(ctx, -6, -8, 60, [enamel, enamel, INK]), stroke: INK });
    for (const [data, colour, width] of strokes)
      shape(ctx, data, width ? { stroke: colour, width } : { fill: colour, stroke: INK, width: 1.2 });
  });
});
