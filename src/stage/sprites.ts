import { TAU, type Size } from '../sim/maths';
import { createCache } from './cache';
import { isSliceOver } from './chores';

export type Ctx = CanvasRenderingContext2D;

export type Stages = Generator<void, void>;

/** A detailed picture, painted once for each scale at which it shows and copied from then on. */
export interface Sprite extends Size {
  /** Paints from (0, 0) to (width, height). Gradients, shadows and filters belong here, not in a frame. */
  paint(ctx: Ctx): void;
  /** The same painting, with a `yield` wherever it may rest. See `stagedSprite`. */
  stages?(ctx: Ctx): Stages;
}

/** Enough for every size of one sprite that a screen shows at once. */
const SCALES_KEPT = 4;
/** The steps of a full turn for `stampFast`: a power of two. */
const TURNS = 16;
/** A scene that makes new sprites in every frame would never be through. */
const MAX_REHEARSALS = 100;

let pixelScale = 1;
let bitmaps = createCache();
const memoized = createCache();
let activeGame: object | undefined;
let fontsLoaded = 0;
/** Goes up whenever text is drawn, by itself or within a sprite. */
let textsDrawn = 0;
/** A frame drawn to nowhere, which is broken off by `STOP`: when its slice is over or, if `dry`, at once, if it would paint. */
let rehearsal: { ctx: Ctx; dry: boolean } | undefined;
const STOP = new Error('The rehearsal was broken off.');

interface Bitmap {
  canvas: HTMLCanvasElement;
  /** What is left to paint. */
  stages?: Iterator<void, void>;
  /** If it has text: how many fonts had loaded when that was painted. */
  fonts: number | undefined;
}

const NO_STAGES = [].values();

/** Sets how many device pixels a field pixel covers in the canvas about to be drawn. */
export function setPixelScale(scale: number): void {
  pixelScale = scale;
}

/** Has every sprite painted anew when next drawn. */
export function dropSprites(): void {
  bitmaps = createCache();
}

/** Sprites whose text was painted with fewer fonts than this are painted anew when next drawn. */
export function setFontsLoaded(count: number): void {
  fontsLoaded = count;
}

export const spriteFonts = (): number => fontsLoaded;

export function noteText(): void {
  textsDrawn++;
}

/** A change of game lets go of the art that was not drawn with the last one. */
export function setActiveGame(game: object): void {
  if (game === activeGame) return;
  activeGame = game;
  bitmaps.age();
  memoized.age();
}

export const sprite = (width: number, height: number, paint: (ctx: Ctx) => void): Sprite => ({ width, height, paint });

/** For a picture that takes more than a frame or two to paint. A scene's chore paints it a stage at a time. */
export const stagedSprite = (width: number, height: number, stages: (ctx: Ctx) => Stages): Sprite => ({
  ...sprite(width, height, (ctx) => void [...stages(ctx)]),
  stages,
});

/** Remembers what `make` gave for the latest `limit` keys: for sprites that depend on a seed, a look or a frame. */
export function memoize<K extends string | number, V>(limit: number, make: (key: K) => V): (key: K) => V {
  const maker = (key: K): V => make(key);
  return (key) => memoized.get(maker, key, limit, maker);
}

function startBitmap(scale: number, picture: Sprite): Bitmap {
  if (rehearsal?.dry) throw STOP;
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(picture.width * scale));
  canvas.height = Math.max(1, Math.ceil(picture.height * scale));
  const ctx = canvas.getContext('2d');
  if (!ctx) return { canvas, fonts: undefined };
  ctx.scale(scale, scale);
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  if (picture.stages) return { canvas, stages: picture.stages(ctx), fonts: undefined };
  const texts = textsDrawn;
  picture.paint(ctx);
  return { canvas, stages: NO_STAGES, fonts: textsDrawn > texts ? fontsLoaded : undefined };
}

function finish(bitmap: Bitmap): void {
  const current = rehearsal;
  if (current?.dry) throw STOP;
  while (bitmap.stages) {
    // A stage cannot be taken up again half way, so the sprites that it uses are painted without a break.
    rehearsal = undefined;
    const texts = textsDrawn;
    if (bitmap.stages.next().done) bitmap.stages = undefined;
    if (textsDrawn > texts) bitmap.fonts ??= fontsLoaded;
    rehearsal = current;
    // A canvas only lists its strokes until it is used.
    current?.ctx.drawImage(bitmap.canvas, 0, 0);
    if (current && isSliceOver()) throw STOP;
  }
}

function bitmapOf(picture: Sprite): HTMLCanvasElement {
  const bitmap = bitmaps.get(picture, pixelScale, SCALES_KEPT, startBitmap);
  if (bitmap.fonts !== undefined) {
    if (bitmap.fonts < fontsLoaded) Object.assign(bitmap, startBitmap(pixelScale, picture));
    noteText();
  }
  if (bitmap.stages) finish(bitmap);
  return bitmap.canvas;
}

/** Says whether it got through. */
function rehearse(scale: number, draw: (ctx: Ctx) => void, dry: boolean): boolean {
  const ctx = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');
  if (!ctx) return true;
  ctx.scale(scale, scale);
  pixelScale = scale;
  rehearsal = { ctx, dry };
  try {
    draw(ctx);
    return true;
  } catch (error) {
    if (error === STOP) return false;
    throw error;
  } finally {
    rehearsal = undefined;
    ctx.canvas.width = 0;
  }
}

export const isRehearsal = (): boolean => rehearsal !== undefined;

/** Whether every sprite that `draw` needs is painted already. */
export const hasSprites = (scale: number, draw: (ctx: Ctx) => void): boolean => rehearse(scale, draw, true);

/** A chore that paints the sprites which `draw` needs. */
export function* paintSprites(scale: number, draw: (ctx: Ctx) => void): Generator<void, void> {
  for (let left = MAX_REHEARSALS; left > 0 && !rehearse(scale, draw, false); left--) yield;
}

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
