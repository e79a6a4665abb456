import { createRandom, randomBetween } from '../sim/random';
import { clamp, TAU, type Point } from '../sim/maths';
import { snap, type Ctx } from './sprites';

type Paint = string | CanvasGradient;

/** How to finish a shape: a fill, an outline, or both. */
export interface Ink {
  fill?: Paint;
  stroke?: Paint;
  width?: number;
  /** The lengths of the outline's dashes and gaps. */
  dash?: number[];
}

/** Fills and outlines the given path, or else the current one. */
export function ink(ctx: Ctx, { fill, stroke, width = 1, dash }: Ink, path?: Path2D): void {
  if (fill) {
    ctx.fillStyle = fill;
    if (path) ctx.fill(path);
    else ctx.fill();
  }
  if (stroke) {
    ctx.strokeStyle = stroke;
    ctx.lineWidth = width;
    if (dash) ctx.setLineDash(dash);
    if (path) ctx.stroke(path);
    else ctx.stroke();
    if (dash) ctx.setLineDash([]);
  }
}

/** A shape written as SVG path data. */
export function shape(ctx: Ctx, data: string, style: Ink): void {
  ink(ctx, style, new Path2D(data));
}

export function oval(ctx: Ctx, x: number, y: number, radiusX: number, radiusY: number, style: Ink, radians = 0): void {
  ctx.beginPath();
  ctx.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), radians, 0, TAU);
  ink(ctx, style);
}

export function disc(ctx: Ctx, x: number, y: number, radius: number, style: Ink): void {
  oval(ctx, x, y, radius, radius, style);
}

/** Adds a circle to the path, apart from what is there. */
export function traceRing(ctx: Ctx, x: number, y: number, radius: number): void {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, TAU);
}

export function box(ctx: Ctx, x: number, y: number, width: number, height: number, corner: number, style: Ink): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, corner);
  ink(ctx, style);
}

/** A plain rectangle, which costs less than a `box`. */
export function block(ctx: Ctx, x: number, y: number, width: number, height: number, fill: Paint): void {
  ctx.fillStyle = fill;
  ctx.fillRect(x, y, width, height);
}

/** Draws only inside an outline, which may be SVG path data. */
export function within(ctx: Ctx, outline: string | Path2D, draw: () => void): void {
  ctx.save();
  ctx.clip(typeof outline === 'string' ? new Path2D(outline) : outline);
  draw();
  ctx.restore();
}

/** Draws only inside a rectangle. Its edges lie on whole pixels, where a clip costs nothing. */
export function cropped(ctx: Ctx, x: number, y: number, width: number, height: number, draw: () => void): void {
  const outline = new Path2D();
  const [left, top] = [snap(ctx, x), snap(ctx, y)];
  outline.rect(left, top, snap(ctx, x + width) - left, snap(ctx, y + height) - top);
  within(ctx, outline, draw);
}

export function faded(ctx: Ctx, alpha: number, draw: () => void): void {
  const outer = ctx.globalAlpha;
  ctx.globalAlpha = alpha;
  draw();
  ctx.globalAlpha = outer;
}

/** A star's corners, clockwise from its top point. */
export const starCorners = (x: number, y: number, points: number, outer: number, inner: number): Point[] =>
  Array.from({ length: points * 2 }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / points, i % 2 ? inner : outer];
    return { x: x + Math.sin(angle) * reach, y: y - Math.cos(angle) * reach };
  });

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

/** Evenly spaced colours along a line. For sprites: too costly to make in a frame. */
export const linear = (ctx: Ctx, x0: number, y0: number, x1: number, y1: number, colours: readonly string[]) =>
  withStops(ctx.createLinearGradient(x0, y0, x1, y1), colours);

/** Evenly spaced colours from a centre outwards. For sprites: too costly to make in a frame. */
export const radial = (ctx: Ctx, x: number, y: number, radius: number, colours: readonly string[]) =>
  withStops(ctx.createRadialGradient(x, y, 0, x, y, radius), colours);

/** Text with its middle at (x, y), the outline behind the fill. */
export function label(ctx: Ctx, text: string, x: number, y: number, font: string, style: Ink, maxWidth?: number): void {
  ctx.lettered = true;
  ctx.font = font;
  // A figure such as +10 keeps its order, whichever way the page runs.
  ctx.direction = /\p{Script=Arabic}/u.test(text) ? 'rtl' : 'ltr';
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  if (style.stroke) {
    ctx.lineJoin = 'round';
    ctx.strokeStyle = style.stroke;
    ctx.lineWidth = style.width ?? 4;
    ctx.strokeText(text, x, y, maxWidth);
  }
  if (style.fill) {
    ctx.fillStyle = style.fill;
    ctx.fillText(text, x, y, maxWidth);
  }
}

/** Starts fast and settles. Takes and gives 0 to 1. */
export const easeOut = (share: number): number => 1 - (1 - clamp(share, 0, 1)) ** 3;

/** Overshoots a little before it settles at 1. */
export function easeBack(share: number): number {
  const left = clamp(share, 0, 1) - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}

export type Roll = (min: number, max: number) => number;

/** Chance for the look of things. It is seeded, so that a sprite painted twice is the same. Streams are independent. */
export function dice(seed: string | number, stream = 'art'): Roll {
  const random = createRandom(`${seed}`, stream);
  return (min, max) => randomBetween(random, min, max);
}

/** From 0 to 1, the same for the same `n` and unlike its neighbours': chance that needs no order. */
export const scatter = (n: number): number => Math.abs(Math.sin(n * 127.1) * 43758.5) % 1;

export function times(count: number, each: (i: number) => void): void {
  for (let i = 0; i < count; i++) each(i);
}
