import { box, disc, label, linear, shape, times } from '../../../../runtime/drawing';
import { sprite, sprites } from '../../../../runtime/sprites';
import { rivet, warningStripes } from '../../view/factory';
import { CREAM, font, GOLD, INK, OUTLINE, PURPLE, RED } from '../../view/palette';
import { BELTS, beltX, FIELD } from '../state';
import { words } from '../words';
import { STEEL } from './emblems';
import { WALL_PX } from './rooms';

export const BELTS_WIDTH = FIELD.width - 2 * WALL_PX;
export const CONSOLE_Y = 746;

const ring = (stroke: string, fill: string) =>
  sprite(112, 124, (ctx) => {
    box(ctx, 8, 6, 96, 112, 48, { fill, stroke: INK, width: 8 });
    box(ctx, 8, 6, 96, 112, 48, { stroke, width: 4 });
  });

/** Where an egg sits as it crosses the line. */
export const RINGS = { idle: ring(CREAM, '#1a052833'), struck: ring(GOLD, '#ffe98588'), fault: ring(RED, '#e03a3e88') };

/** Its teeth are the first 16 px. */
export const shutter = sprites(2, BELTS_WIDTH, 140, (ctx, glow: 'cold' | 'hot') => {
  const metal = glow === 'hot' ? ['#fff0a8', '#ff7a2b', '#a3202a'] : ['#ffffff', STEEL, '#6c6f8c'];
  const teeth = 'l12-14 12 14'.repeat(BELTS_WIDTH / 24);
  shape(ctx, `M0 16${teeth}V142H0Z`, { fill: linear(ctx, 0, 0, 0, 110, metal), ...OUTLINE });
  warningStripes(ctx, 0, 20, BELTS_WIDTH + 1, 9);
  times(6, (i) => box(ctx, 0, 46 + i * 17, BELTS_WIDTH, 2.5, 0, { fill: '#34104a55' }));
});

export const lesson = sprites(2, BELTS_WIDTH, 44, (ctx, text: string) => {
  box(ctx, 8, 2, BELTS_WIDTH - 16, 40, 10, { fill: CREAM, ...OUTLINE });
  label(ctx, text, BELTS_WIDTH / 2, 23, font(23), { fill: INK }, BELTS_WIDTH - 36);
});

export const TUNNEL_PX = 116;

export const tunnel = sprite(BELTS_WIDTH, TUNNEL_PX, (ctx) => {
  for (const x of BELTS.map((belt) => beltX(belt) - WALL_PX)) {
    box(ctx, x - 65, 2, 130, TUNNEL_PX - 4, 14, {
      fill: linear(ctx, x - 65, 0, x + 65, 0, ['#5c5f7c', STEEL, '#5c5f7c']),
      ...OUTLINE,
    });
    for (const y of [16, TUNNEL_PX - 16]) times(5, (i) => rivet(ctx, x - 48 + i * 24, y, 3));
    shape(ctx, `M${x - 18} 48l18 16 18-16`, { stroke: INK, width: 6 });
  }
});

/** The strip along the bottom, which holds one line of words. */
export const desk = sprites(3, FIELD.width, FIELD.height - CONSOLE_Y, (ctx, text: string) => {
  box(ctx, -4, 1, FIELD.width + 8, 60, 0, { fill: linear(ctx, 0, 0, 0, 54, [PURPLE, INK]), ...OUTLINE });
  label(ctx, text, FIELD.width / 2, 33, font(25), { fill: CREAM }, FIELD.width - 24);
});

export const banner = sprites(3, 400, 88, (ctx, title: string) => {
  box(ctx, 4, 4, 392, 80, 14, { fill: PURPLE, stroke: INK, width: 4 });
  for (const y of [11, 69]) warningStripes(ctx, 16, y, 368, 8);
  label(ctx, title, 200, 45, font(40), { fill: GOLD, stroke: INK, width: 6 }, 360);
});

export const figure = sprites(8, 110, 56, (ctx, text: string) =>
  label(ctx, text, 55, 29, font(50), { fill: text === '×1' ? CREAM : GOLD }, 104),
);

/** A rush order's docket: how many perfects it still asks for. */
export const docket = sprites(2, 92, 96, (ctx, left: number) => {
  shape(ctx, `M4 3h84v84${'l-7 6-7-6'.repeat(6)}Z`, { fill: left > 0 ? CREAM : '#a8f5b8', ...OUTLINE });
  label(ctx, words.signs.order(), 46, 20, font(20), { fill: PURPLE }, 80);
  if (left > 0) label(ctx, `${left}`, 46, 57, font(48), { fill: RED });
  else shape(ctx, 'M24 56l15 15 30-32', { stroke: '#177a3a', width: 9 });
});

export const lampGlow = sprite(44, 44, (ctx) => disc(ctx, 22, 22, 21, { fill: '#fff3a0' }));
