import { TAU } from '../../../../sim/maths';
import { box, disc, label, linear, oval, radial, shape, times } from '../../../../runtime/drawing';
import { sprite, sprites, stamp } from '../../../../runtime/sprites';
import { lettersIn } from '../../../../runtime/text';
import { boss, glow, plaque } from '../../view/fittings';
import { CREAM, font, GOLD, INK, RED, SPARK, STEEL } from '../../view/palette';
import { POST_RADIUS_PX } from '../charging';
import { FIELD, type Post } from '../state';
import { words } from '../words';

export const GREEN = '#7fe0a8';
export const VIOLET = '#e2a6ff';

const postGlow = glow(76, '#3fdc8a');
export const postOf = sprites(3, 76, 76, (ctx, met: Post['met']) => {
  if (met === 'no') stamp(ctx, postGlow, 38, 38);
  const face = met === 'no' ? ['#eafff2', '#35c97c', '#14603c'] : ['#3c5a55', '#22383a', '#16242a'];
  disc(ctx, 38, 38, POST_RADIUS_PX, { fill: radial(ctx, 35, 34, 20, face), stroke: GREEN, width: 2 });
  if (met === 'no') shape(ctx, 'M41 26L30 40h7l-3 11 12-16h-7l4-9Z', { fill: '#0c3324' });
});

const bulbGlow = glow(46, '#ffc247');
export const bulb = sprite(46, 46, (ctx) => {
  stamp(ctx, bulbGlow, 23, 23);
  box(ctx, 19.5, 28, 7, 6, 1.5, { fill: STEEL[1], stroke: INK });
  disc(ctx, 23, 21, 8.5, { fill: radial(ctx, 21, 19, 11, ['#fff', '#ffe98a', '#f5a623']), stroke: INK });
  shape(ctx, 'M20 21l2 2 1-3 1 3 2-2', { stroke: '#b4560e' });
});

/** It lies under each moving thing that could be taken for a prize. */
export const danger = glow(76, '#ff3b2a');

export const car = sprite(52, 38, (ctx) => {
  box(ctx, 2, 2, 48, 34, 17, { fill: INK, stroke: CREAM, width: 2 });
  box(ctx, 6, 6, 40, 26, 13, { fill: linear(ctx, 0, 6, 0, 32, ['#ffb04a', '#e8493b', RED]) });
  box(ctx, 15, 10, 22, 18, 6, { fill: '#3d0a08' });
  boss(ctx, 26, 18, 6, ['#ffe9c8', '#c98a4a']);
  for (const x of [10, 42]) for (const y of [14, 24]) disc(ctx, x, y, 2, { fill: '#fff8d0' });
});

export const cup = sprite(44, 44, (ctx) => {
  disc(ctx, 22, 22, 16.5, { fill: '#fff', stroke: '#e8493b', width: 2.5 });
  times(8, (i) => disc(ctx, 22 + Math.cos((i * TAU) / 8) * 13, 22 + Math.sin((i * TAU) / 8) * 13, 1.5, { fill: RED }));
  box(ctx, 30, 19.5, 9, 5, 2.5, { fill: GOLD, stroke: INK });
  disc(ctx, 22, 22, 10, { fill: radial(ctx, 20, 20, 12, ['#d9803c', '#7a4019']), stroke: GOLD, width: 2 });
  shape(ctx, 'M18 22a4 4 0 1 1 4 4', { stroke: CREAM, width: 1.4 });
});

export const boat = sprite(62, 32, (ctx) => {
  const hull = linear(ctx, 0, 4, 0, 28, ['#ff8a5c', '#e8493b', RED]);
  shape(ctx, 'M2 5q29 5 58 0 2 23-18 23H20Q0 28 2 5Z', { fill: hull, stroke: CREAM, width: 2 });
  shape(ctx, 'M6 13q25 4 50 0', { stroke: GOLD, width: 2.5 });
  for (const x of [19, 31, 43]) disc(ctx, x, 21, 2.4, { fill: CREAM });
});

export const SURGE_PX = 150;
/** The surge's body, with its live edge a third of the way down. */
export const surge = sprite(FIELD.width, SURGE_PX, (ctx) => {
  box(ctx, 0, 0, FIELD.width, 50, 0, { fill: linear(ctx, 0, 0, 0, 50, ['#b04cff00', '#b04cff88']) });
  box(ctx, 0, 50, FIELD.width, 100, 0, {
    fill: linear(ctx, 0, 50, 0, 150, ['#f6dcff', '#a348f0', '#5a1aa0', '#35106a']),
  });
});
export const SURGE_DEPTHS = '#35106a';

export const LANTERN_PX = 640;
export const DARK = '#05030cdd';
/** The Ghost Train's darkness, with a hole for the rod's light. */
export const lantern = sprite(FIELD.width, LANTERN_PX, (ctx) => {
  const shades = ['#05030c00', '#05030c00', '#05030c22', '#05030c99', DARK];
  box(ctx, 0, 0, FIELD.width, LANTERN_PX, 0, {
    fill: radial(ctx, FIELD.width / 2, LANTERN_PX / 2, LANTERN_PX / 2, shades),
  });
});

export const sign = sprites(4, 380, 76, (ctx, text: string) => plaque(ctx, text, 190, 36, 372, 68));

export const tag = sprites(8, 400, 42, (ctx, text: string) => {
  const width = Math.min(394, 40 + lettersIn(text) * 12);
  box(ctx, 200 - width / 2, 2, width, 38, 19, { fill: '#1c0d06e6', stroke: GOLD, width: 2 });
  label(ctx, text, 200, 22, font(20), { fill: CREAM }, width - 24);
});

export const thumbPad = sprite(120, 120, (ctx) => {
  disc(ctx, 60, 70, 42, { fill: '#1c0d06b0', stroke: CREAM, width: 2 });
  for (const size of [6, 13, 20]) oval(ctx, 60, 72, size * 0.85, size * 1.2, { stroke: CREAM, width: 2 });
  stamp(ctx, chevron, 60, 13);
});

export const chevron = sprite(40, 26, (ctx) => {
  shape(ctx, 'M6 20L20 6l14 14', { stroke: INK, width: 9 });
  shape(ctx, 'M6 20L20 6l14 14', { stroke: SPARK, width: 5 });
});

/** A spark of charge that is not yet banked. It is hot once it has been multiplied. */
export const mote = sprites(2, 30, 30, (ctx, hot: boolean) => {
  stamp(ctx, glow(30, hot ? '#ffb03a' : '#54c4ff'), 15, 15);
  shape(ctx, 'M17 6L9 17h5l-2 8 9-12h-5l3-7Z', { fill: hot ? '#ffe9a8' : '#dff6ff' });
});

export const meter = sprite(236, 58, (ctx) => {
  box(ctx, 3, 3, 230, 52, 14, { fill: linear(ctx, 0, 0, 0, 58, ['#1a2c50', '#0a1226']), stroke: INK, width: 6 });
  box(ctx, 3, 3, 230, 52, 14, { stroke: GOLD, width: 3 });
  shape(ctx, 'M32 12L18 32h9l-4 15 16-22h-9l5-13Z', { fill: SPARK });
});

/** Says that the meter's charge is not yet the score. */
export const unbanked = sprite(104, 34, (ctx) => {
  shape(ctx, 'M3 3H88L101 17 88 31H3Z', { fill: RED, stroke: GOLD, width: 2 });
  label(ctx, words.signs.atRisk(), 47, 18, font(20), { fill: CREAM }, 78);
});

export const multiplierBadge = sprites(12, 60, 60, (ctx, multiplier: number) => {
  const hot = multiplier > 1;
  disc(ctx, 30, 30, 21, { fill: hot ? RED : '#22304e', stroke: hot ? GOLD : '#5d6f88', width: 2.5 });
  label(ctx, `×${multiplier}`, 30, 31, font(23), { fill: hot ? '#ffe9a8' : STEEL[1] }, 36);
});
