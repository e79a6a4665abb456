import { disc, ink, linear, shape, starCorners } from '../../runtime/drawing';
import { centred, centredSprites, stamp, zoomed, type Ctx, type Sprite } from '../../runtime/sprites';

export const INK = '#14284b';
export const CREAM = '#fff4dc';
export const GOLD = '#ffd23e';

const SIDE = 64;

/** A picture of what a goal counts, painted about its middle in a square of 64. */
export const icon = (paint: (ctx: Ctx) => void): Sprite => centred(SIDE, SIDE, paint);

/** An icon of one of a game's own sprites. `spanPx` is how much of that fills the square, where not all of it. */
export const iconOf = (picture: Sprite, spanPx = Math.max(picture.width, picture.height)): Sprite =>
  icon((ctx) => zoomed(ctx, 0, 0, SIDE / spanPx, () => stamp(ctx, picture, 0, 0)));

export const stopwatch = icon((ctx) => {
  // The pale edge keeps its crown on a dark panel.
  for (const style of [
    { stroke: CREAM, width: 9 },
    { stroke: INK, width: 5 },
  ]) {
    shape(ctx, 'M-7-27h14M0-27v8M17-17l5-5', style);
    disc(ctx, 0, 4.5, 23, { fill: '#fff', ...style });
  }
  shape(ctx, 'M0 5V-12A17 17 0 0 1 16 11Z', { fill: '#e8541e' });
  shape(ctx, 'M0 5V-12', { stroke: INK, width: 4 });
});

export const brokenHeart = icon((ctx) => {
  shape(ctx, 'M0 27C-46-4-20-38 0-14 20-38 46-4 0 27Z', { fill: '#d9382b', stroke: INK, width: 4 });
  shape(ctx, 'M0-14l-7 13 12 7-5 20', { stroke: CREAM, width: 4 });
});

/** A star as it is won, or its empty place. */
export const star = centredSprites(4, 100, 100, (ctx, isWon: boolean) => {
  ctx.beginPath();
  for (const { x, y } of starCorners(0, 3, 5, 44, 22)) ctx.lineTo(x, y);
  ctx.closePath();
  ink(ctx, { stroke: CREAM, width: 11 });
  ink(ctx, {
    fill: isWon ? linear(ctx, 0, -40, 0, 40, ['#fff3a0', GOLD, '#f59a1b']) : '#31456e',
    stroke: INK,
    width: 5,
  });
  if (isWon) shape(ctx, 'M-9-10L-1-26', { stroke: '#fff', width: 4 });
});

/** Lies over an icon of what must not happen. */
export const forbidden = icon((ctx) => {
  for (const style of [
    { stroke: '#fff', width: 8 },
    { stroke: '#d9251b', width: 5 },
  ]) {
    disc(ctx, 0, 0, 28, style);
    shape(ctx, 'M-20 20L20-20', style);
  }
});
