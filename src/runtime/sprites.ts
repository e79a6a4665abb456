import { TAU, type Size } from '../sim/maths';
import type { Job } from './jobs';
import { isDense } from './sharpness';
import { followLanguage, memoize, spriteStore } from './sprite-store';

export { memoize };

/** A canvas's context, with what drawing a sprite must know of it. */
export interface Ctx extends CanvasRenderingContext2D {
  /** How many of the canvas's pixels a field pixel covers. */
  pixelScale: number;
  /** Text has been drawn, by itself or within a sprite. */
  lettered: boolean;
  /** Given a list, the context draws no sprite, and adds to it each that is not painted yet. */
  unpainted: Set<Bitmap> | null;
}

/** A detailed picture, painted once for each scale at which it shows and copied from then on. */
export interface Sprite extends Size {
  /** Paints from (0, 0) to (width, height). Gradients, shadows and filters belong here, not in a frame. */
  paint(ctx: Ctx): void;
  /** The same painting, with a `yield` wherever it may rest. See `slicedSprite`. */
  slices?(ctx: Ctx): Job;
}

/** A sprite at one scale. */
interface Bitmap {
  canvas: HTMLCanvasElement;
  /** What is left to paint. */
  painting: Job | null;
  /** A frame is waiting for it, so slices would only add to the work. */
  isHurried: boolean;
  /** If it has text: how many fonts had loaded when that was painted. */
  fonts: number | null;
}

/** Enough for every size of one sprite that a screen shows at once. */
const SCALES_KEPT = 4;
/** The steps of a full turn for `stampFast`: a power of two. */
const TURNS = 16;
const BANDS = 4;

export const sprite = (width: number, height: number, paint: (ctx: Ctx) => void): Sprite => ({ width, height, paint });

/** A sprite that is painted around its middle. */
export const centred = (width: number, height: number, paint: (ctx: Ctx) => void): Sprite =>
  sprite(width, height, (ctx) => {
    ctx.translate(width / 2, height / 2);
    paint(ctx);
  });

const family =
  (make: typeof sprite) =>
  <A extends unknown[]>(limit: number, width: number, height: number, paint: (ctx: Ctx, ...args: A) => void) =>
    memoize(limit, (...args: A) => make(width, height, (ctx) => paint(ctx, ...args)));

/** Sprites of one size that differ by a pose, a colour or a text. The latest `limit` are kept: see `memoize`. */
export const sprites = family(sprite);
export const centredSprites = family(centred);

/** For a picture that takes more than a frame or two to paint. A job paints it a slice at a time. */
export const slicedSprite = (width: number, height: number, slices: (ctx: Ctx) => Job): Sprite => ({
  ...sprite(width, height, (ctx) => void [...slices(ctx)]),
  slices,
});

/** The same for a plain painting whose cost is its area. Each slice paints all of it, within one band. */
export const bandedSprite = (width: number, height: number, paint: (ctx: Ctx) => void): Sprite => ({
  ...sprite(width, height, paint),
  *slices(ctx) {
    const bandPx = Math.ceil(ctx.canvas.height / BANDS) / ctx.pixelScale;
    for (let band = 0; band < BANDS; band++) {
      ctx.save();
      ctx.beginPath();
      ctx.rect(-1, band * bandPx, width + 2, bandPx);
      ctx.clip();
      ctx.beginPath();
      paint(ctx);
      ctx.restore();
      yield;
    }
  },
});

/** Readies a context for drawing in field pixels, each of which covers `pixelScale` of its own, from (x, y). */
export function atScale(ctx: CanvasRenderingContext2D, pixelScale: number, x = 0, y = 0): Ctx {
  followLanguage();
  ctx.setTransform(pixelScale, 0, 0, pixelScale, x, y);
  return Object.assign(ctx, { pixelScale, lettered: false, unpainted: null });
}

function* paintBitmap(bitmap: Bitmap, picture: Sprite, scale: number): Job {
  const { fonts } = spriteStore.getState();
  bitmap.canvas.width = Math.max(1, Math.ceil(picture.width * scale));
  bitmap.canvas.height = Math.max(1, Math.ceil(picture.height * scale));
  const plain = bitmap.canvas.getContext('2d');
  if (!plain) return;
  const ctx = Object.assign(atScale(plain, scale), { lineCap: 'round', lineJoin: 'round' });
  try {
    if (picture.slices && !bitmap.isHurried) yield* picture.slices(ctx);
    else picture.paint(ctx);
  } catch (error) {
    // Half a picture must not pass for a whole one.
    bitmap.painting = paintBitmap(bitmap, picture, scale);
    throw error;
  }
  if (!ctx.lettered) return;
  // A font may have come between two slices.
  if (fonts < spriteStore.getState().fonts) yield* paintBitmap(bitmap, picture, scale);
  else bitmap.fonts = fonts;
}

function blankBitmap(picture: Sprite, scale: number): Bitmap {
  const bitmap: Bitmap = { canvas: document.createElement('canvas'), painting: null, isHurried: false, fonts: null };
  bitmap.painting = paintBitmap(bitmap, picture, scale);
  return bitmap;
}

function paintSlice(bitmap: Bitmap, isHurried: boolean): void {
  bitmap.isHurried = isHurried;
  if (bitmap.painting?.next().done) bitmap.painting = null;
}

/** A sprite's pixels, painted now if need be; or null, for a context that only lists what is unpainted. */
function pixelsOf(ctx: Ctx, picture: Sprite): HTMLCanvasElement | null {
  const { bitmaps, fonts } = spriteStore.getState();
  const bitmap = bitmaps.get(picture, ctx.pixelScale, SCALES_KEPT, (scale) => blankBitmap(picture, scale));
  if (bitmap.fonts !== null && bitmap.fonts < fonts)
    Object.assign(bitmap, { fonts: null, painting: paintBitmap(bitmap, picture, ctx.pixelScale) });
  if (ctx.unpainted) {
    if (bitmap.painting) ctx.unpainted.add(bitmap);
    return null;
  }
  while (bitmap.painting) paintSlice(bitmap, true);
  if (bitmap.fonts !== null) ctx.lettered = true;
  return bitmap.canvas;
}

const onePixel = () => Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');

function listUnpainted(scale: number, draw: (ctx: Ctx) => void): Set<Bitmap> {
  const [nowhere, unpainted] = [onePixel(), new Set<Bitmap>()];
  if (nowhere) draw(Object.assign(atScale(nowhere, scale), { unpainted }));
  return unpainted;
}

/** Whether every sprite that `draw` needs is painted already. */
export const hasSprites = (scale: number, draw: (ctx: Ctx) => void): boolean => listUnpainted(scale, draw).size === 0;

/** Paints the sprites that `draw` needs. */
export function* paintSprites(scale: number, draw: (ctx: Ctx) => void): Job {
  const nowhere = onePixel();
  for (const bitmap of listUnpainted(scale, draw)) {
    while (bitmap.painting) {
      yield;
      paintSlice(bitmap, false);
      // A canvas only lists its strokes until it is used.
      nowhere?.drawImage(bitmap.canvas, 0, 0);
    }
  }
}

/** Within a sliced sprite: draws other sprites, which are first painted in slices of their own. */
export function* prepareAndPaint(ctx: Ctx, draw: (ctx: Ctx) => void): Job {
  yield* paintSprites(ctx.pixelScale, draw);
  yield;
  draw(ctx);
}

/** For a picture that is made of other sprites which are slow to paint. */
export const layeredSprite = (width: number, height: number, paint: (ctx: Ctx) => void): Sprite => ({
  ...sprite(width, height, paint),
  slices: (ctx) => prepareAndPaint(ctx, paint),
});

export const layeredSprites = family(layeredSprite);

/** The nearest place that lies on a whole pixel of the canvas. */
export const snap = ({ pixelScale }: Ctx, px: number): number => Math.round(px * pixelScale) / pixelScale;

/** Copies a sprite with its top-left corner at (x, y), pixel for pixel: the sharpest and cheapest way to draw. */
export function blit(ctx: Ctx, picture: Sprite, x: number, y: number): void {
  const [pixels, scale] = [pixelsOf(ctx, picture), ctx.pixelScale];
  if (pixels) ctx.drawImage(pixels, snap(ctx, x), snap(ctx, y), pixels.width / scale, pixels.height / scale);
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
  const [pixels, scale] = [pixelsOf(ctx, picture), ctx.pixelScale];
  if (!pixels) return;
  ctx.save();
  place(ctx, x, y, radians, scaleX, scaleY);
  ctx.drawImage(pixels, -picture.width / 2, -picture.height / 2, pixels.width / scale, pixels.height / scale);
  ctx.restore();
}

/** The side, in a canvas's pixels, of a square that holds a sprite however it is turned. */
const cellOf = ({ width, height }: Sprite, scale: number): number => Math.ceil(Math.hypot(width, height) * scale);

/** A sprite at each step of a turn, in a row. One canvas costs far less to make than one for each step. */
function turnsOf(picture: Sprite, scale: number): Sprite {
  const side = cellOf(picture, scale) / scale;
  return sprite(side * TURNS, side, (ctx) => {
    for (let step = 1; step < TURNS; step++) stamp(ctx, picture, side * (step + 0.5), side / 2, (step * TAU) / TURNS);
  });
}

/** A cheap `stamp` for small, quick things: it turns in steps, each painted once, and scales by whole pixels. */
export function stampFast(ctx: Ctx, picture: Sprite, x: number, y: number, radians: number, scale: number): void {
  const [step, { pixelScale }] = [Math.round((radians * TURNS) / TAU) & (TURNS - 1), ctx];
  const { made } = spriteStore.getState();
  const pixels = pixelsOf(
    ctx,
    step ? made.get(picture, pixelScale, SCALES_KEPT, () => turnsOf(picture, pixelScale)) : picture,
  );
  if (!pixels) return;
  const across = step ? cellOf(picture, pixelScale) : pixels.width;
  const down = step ? across : pixels.height;
  const [width, height] = [Math.round(across * scale) / pixelScale, Math.round(down * scale) / pixelScale];
  ctx.imageSmoothingEnabled = scale !== 1 && !isDense();
  ctx.drawImage(
    pixels,
    step * across,
    0,
    across,
    down,
    snap(ctx, x - width / 2),
    snap(ctx, y - height / 2),
    width,
    height,
  );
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

/** The same, scaled alike both ways. */
export function at(ctx: Ctx, x: number, y: number, radians: number, scale: number, draw: () => void): void {
  placed(ctx, x, y, draw, scale, scale, radians);
}

/** Draws `scale` times as large, with sprites painted at that size so that they stay sharp. Keep the scale constant. */
export function zoomed(ctx: Ctx, x: number, y: number, scale: number, draw: () => void): void {
  const outer = ctx.pixelScale;
  ctx.save();
  ctx.translate(snap(ctx, x), snap(ctx, y));
  ctx.scale(scale, scale);
  ctx.pixelScale = outer * scale;
  draw();
  ctx.pixelScale = outer;
  ctx.restore();
}
