import { TAU, type Size } from '../sim/maths';
import { createCache } from './cache';

export type Ctx = CanvasRenderingContext2D;

/** A detailed picture, painted once for each scale at which it shows and copied from then on. */
export interface Sprite extends Size {
  /** Paints from (0, 0) to (width, height). Gradients, shadows and filters belong here, not in a frame. */
  paint(ctx: Ctx): void;
}

/** Enough for every size of one sprite that a screen shows at once. */
const SCALES_KEPT = 4;
/** The steps of a full turn for `stampFast`: a power of two. */
const TURNS = 16;

let pixelScale = 1;
let bitmaps = createCache();
const memoized = createCache();
let activeGame: object | undefined;

/** Sets how many device pixels a field pixel covers in the canvas about to be drawn. */
export function setPixelScale(scale: number): void {
  pixelScale = scale;
}

/** Has every sprite painted anew when next drawn. */
export function dropSprites(): void {
  bitmaps = createCache();
}

/** A change of game lets go of the art that was not drawn with the last one. */
export function setActiveGame(game: object): void {
  if (game === activeGame) return;
  activeGame = game;
  bitmaps.age();
  memoized.age();
}

export const sprite = (width: number, height: number, paint: (ctx: Ctx) => void): Sprite => ({ width, height, paint });

/** Remembers what `make` gave for the latest `limit` keys: for sprites that depend on a seed, a look or a frame. */
export function memoize<K extends string | number, V>(limit: number, make: (key: K) => V): (key: K) => V {
  const maker = (key: K): V => make(key);
  return (key) => memoized.get(maker, key, limit, maker);
}

function paintBitmap(scale: number, picture: Sprite): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(picture.width * scale));
  canvas.height = Math.max(1, Math.ceil(picture.height * scale));
  const ctx = canvas.getContext('2d');
  if (ctx) {
    ctx.scale(scale, scale);
    ctx.lineCap = 'round';
    ctx.lineJoin = 'round';
    picture.paint(ctx);
  }
  return canvas;
}

const bitmapOf = (picture: Sprite): HTMLCanvasElement => bitmaps.get(picture, pixelScale, SCALES_KEPT, paintBitmap);

const snap = (px: number): number => Math.round(px * pixelScale) / pixelScale;

/** Copies a sprite with its top-left corner at (x, y), pixel for pixel: the sharpest and cheapest way to draw. */
export function blit(ctx: Ctx, picture: Sprite, x: number, y: number): void {
  const bitmap = bitmapOf(picture);
  ctx.drawImage(bitmap, snap(x), snap(y), bitmap.width / pixelScale, bitmap.height / pixelScale);
}

/** A field is drawn without smoothing, which a plain copy does not need and pays for. A turned or scaled one needs it. */
function place(ctx: Ctx, x: number, y: number, radians: number, scaleX: number, scaleY: number): void {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  ctx.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
  if (radians !== 0 || scaleX !== 1 || scaleY !== 1) ctx.imageSmoothingEnabled = true;
}

/** Draws a sprite with its middle at (x, y). Scaled, it costs three times as much as plain, and turned, seven times. */
export function stamp(ctx: Ctx, picture: Sprite, x: number, y: number, radians = 0, scaleX = 1, scaleY = scaleX): void {
  if (radians === 0 && scaleX === 1 && scaleY === 1) {
    blit(ctx, picture, x - picture.width / 2, y - picture.height / 2);
    return;
  }
  const bitmap = bitmapOf(picture);
  ctx.save();
  place(ctx, x, y, radians, scaleX, scaleY);
  ctx.drawImage(bitmap, -picture.width / 2, -picture.height / 2, bitmap.width / pixelScale, bitmap.height / pixelScale);
  ctx.restore();
}

function turned(step: number, picture: Sprite): Sprite {
  const side = Math.hypot(picture.width, picture.height);
  return sprite(side, side, (ctx) => stamp(ctx, picture, side / 2, side / 2, (step * TAU) / TURNS));
}

/** A cheap `stamp` for small, quick things: it turns in steps, each painted once, and scales by whole pixels. */
export function stampFast(ctx: Ctx, picture: Sprite, x: number, y: number, radians: number, scale: number): void {
  const step = Math.round((radians * TURNS) / TAU) & (TURNS - 1);
  const bitmap = bitmapOf(step ? memoized.get(picture, step, TURNS, turned) : picture);
  const width = Math.round(bitmap.width * scale) / pixelScale;
  const height = Math.round(bitmap.height * scale) / pixelScale;
  ctx.imageSmoothingEnabled = scale !== 1;
  ctx.drawImage(bitmap, snap(x - width / 2), snap(y - height / 2), width, height);
}

/** Draws about another origin, scaled and turned, and puts everything back. Unlike `zoomed`, it stretches any sprite. */
export function placed(
  ctx: Ctx,
  x: number,
  y: number,
  draw: () => void,
  scaleX = 1,
  scaleY = Math.abs(scaleX),
  radians = 0,
): void {
  ctx.save();
  place(ctx, x, y, radians, scaleX, scaleY);
  draw();
  ctx.restore();
}

/** Draws `scale` times as large, with sprites painted at that size so that they stay sharp. Keep the scale constant. */
export function zoomed(ctx: Ctx, x: number, y: number, scale: number, draw: () => void): void {
  const outer = pixelScale;
  ctx.save();
  ctx.translate(Math.round(x * outer) / outer, Math.round(y * outer) / outer);
  ctx.scale(scale, scale);
  pixelScale = outer * scale;
  try {
    draw();
  } finally {
    pixelScale = outer;
    ctx.restore();
  }
}
