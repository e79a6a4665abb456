import { disc, radial } from '../../../runtime/drawing';
import type { Ctx } from '../../../runtime/sprites';
import { createFont } from '../../../runtime/text';

// Six-digit colours, so that two more digits can make any of them translucent.
export const CYAN = '#4fe8ff';
export const GREEN = '#7dff9b';
export const GOLD = '#ffd34d';
export const ORANGE = '#ff9440';
export const RED = '#ff4d6a';
export const PINK = '#ff6ee0';
export const VIOLET = '#b08cff';
export const WHITE = '#f4fbff';
export const SPACE = '#07081f';

export const font = createFont('Orbitron, Cyrillic, sans-serif');

/** A line of light: wide faint strokes under a bright core. Unlike a canvas shadow, it scales with the sprite. */
export function glowLine(ctx: Ctx, path: Path2D, colour: string, width = 2): void {
  for (const [extra, style] of [
    [12, `${colour}10`],
    [8, `${colour}1c`],
    [4, `${colour}38`],
    [0, colour],
    [-width * 0.62, '#ffffffc0'],
  ] as const) {
    ctx.lineWidth = width + extra;
    ctx.strokeStyle = style;
    ctx.stroke(path);
  }
}

export function halo(ctx: Ctx, x: number, y: number, radius: number, colour: string): void {
  disc(ctx, x, y, radius, {
    fill: radial(ctx, x, y, radius, [`${colour}c0`, `${colour}40`, `${colour}10`, `${colour}00`]),
  });
}

export function lamp(ctx: Ctx, x: number, y: number, radius: number, colour: string): void {
  halo(ctx, x, y, radius * 3.4, colour);
  disc(ctx, x, y, radius, { fill: radial(ctx, x, y, radius, ['#fff', '#fff', colour]) });
}

/** SVG path data for the right half of something, with its mirror image. */
export function mirrored(half: string): Path2D {
  const path = new Path2D(half);
  path.addPath(new Path2D(half), { a: -1 });
  return path;
}

export function circle(radius: number): Path2D {
  return new Path2D(`M${radius} 0A${radius} ${radius} 0 1 1 ${radius} -.01Z`);
}

/** A craft's right half, around its middle. `wings` come in two poses, and lie under the hull. */
export interface Design {
  colour: string;
  hull: string;
  wings: readonly [string, string];
  seams: string;
  /** x, y and radius. One off the centre line is mirrored. */
  lamps: readonly (readonly [number, number, number])[];
}
