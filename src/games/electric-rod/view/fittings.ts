import type { Look } from '../../../runtime/art';
import { TAU } from '../../../sim/maths';
import { box, disc, ink, label, linear, oval, radial, scatter, shape, starCorners } from '../../../runtime/drawing';
import { outfitsFrom, paintShapes } from '../../../runtime/outfits';
import { centredSprites, at, sprite, stamp, type Ctx, type Sprite } from '../../../runtime/sprites';
import { words } from '../words';
import { BRASS, CREAM, font, GOLD, INK, RED, SPARK, STEEL } from './palette';

export const metal = (ctx: Ctx, x: number, y: number, radius: number, colours: readonly string[] = BRASS) =>
  linear(ctx, x - radius, y - radius, x + radius, y + radius, colours);

export function boss(ctx: Ctx, x: number, y: number, radius: number, colours: readonly string[] = BRASS): void {
  disc(ctx, x + 1, y + 2, radius + 1, { fill: '#0007' });
  disc(ctx, x, y, radius, { fill: metal(ctx, x, y, radius, colours), stroke: INK, width: 1 });
}

export function screw(ctx: Ctx, x: number, y: number, radius = 3): void {
  boss(ctx, x, y, radius);
  shape(ctx, `M${x - radius * 0.6} ${y + radius * 0.4}l${radius * 1.2} ${-radius * 0.8}`, { stroke: INK, width: 1 });
}

export function star(ctx: Ctx, x: number, y: number, radius: number, points = 5): void {
  ctx.beginPath();
  for (const corner of starCorners(x, y, points, radius, radius * 0.45)) ctx.lineTo(corner.x, corner.y);
  ctx.closePath();
}

export const glow = (size: number, colour: string) =>
  sprite(size, size, (ctx) => {
    const half = size / 2;
    disc(ctx, half, half, half, { fill: radial(ctx, half, half, half, [`${colour}cc`, `${colour}44`, `${colour}00`]) });
  });

const lampGlow = glow(30, '#ffc247');
export const lamp = sprite(30, 30, (ctx) => {
  stamp(ctx, lampGlow, 15, 15);
  disc(ctx, 15, 15, 4.6, { fill: radial(ctx, 14, 14, 6, ['#fff', '#fff8d0', '#ffc247']) });
});

export function grain(ctx: Ctx, x: number, y: number, width: number, height: number, plankPx: number): void {
  for (let top = y; top < y + height; top += plankPx) {
    const tone = ['#4b2915', '#54301a', '#452412'][Math.floor(scatter(top) * 3)] ?? INK;
    box(ctx, x, top, width, plankPx, 0, { fill: tone });
    for (let line = top + 2; line < top + plankPx; line += 3.5) {
      const [from, bend] = [scatter(line) * width - 300, (scatter(line + 1) - 0.5) * 9];
      shape(ctx, `M${x + from} ${line}q120 ${bend} 240 0t240 0t240 0`, {
        stroke: scatter(line + 2) > 0.4 ? '#1c0d0638' : '#c98a4a22',
        width: 0.6 + scatter(line + 3) * 1.4,
      });
    }
    const knotX = x + scatter(top + 5) * width;
    for (const size of [4, 9, 16]) oval(ctx, knotX, top + plankPx / 2, size * 2.4, size * 0.6, { stroke: '#1c0d0640' });
    box(ctx, x, top, width, 1.5, 0, { fill: '#1c0d0699' });
  }
}

export function dial(ctx: Ctx, x: number, y: number, radius: number): void {
  boss(ctx, x, y, radius);
  disc(ctx, x, y, radius * 0.8, { fill: metal(ctx, x, y, radius, ['#cdb888', CREAM, '#fff9e8']), stroke: INK });
  ctx.beginPath();
  ctx.arc(x, y, radius * 0.6, -0.9, 0.2);
  ink(ctx, { stroke: RED, width: radius * 0.13 });
  for (let angle = -3.4; angle < 0.3; angle += 0.45) {
    const [across, down] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    shape(ctx, `M${x + across * 0.54} ${y + down * 0.54}l${across * 0.15} ${down * 0.15}`, { stroke: INK });
  }
  label(ctx, words.signs.volts(), x, y + radius * 0.42, font(Math.round(radius * 0.26)), { fill: INK }, radius * 1.4);
  shape(ctx, `M${x} ${y}l${(scatter(x + y) - 0.5) * radius * 0.8} ${-radius * 0.5}`, {
    stroke: INK,
    width: radius / 16,
  });
  boss(ctx, x, y, radius * 0.1);
}

/** A painted fairground roundel, with a bolt of lightning. */
export function roundel(ctx: Ctx, x: number, y: number, radius: number): void {
  boss(ctx, x, y, radius);
  for (let i = 0; i < 16; i++) {
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.arc(x, y, radius * 0.88, (i * TAU) / 16, ((i + 1) * TAU) / 16);
    ink(ctx, { fill: i % 2 ? RED : '#e8d2a0' });
  }
  disc(ctx, x, y, radius * 0.56, { fill: '#12294a', stroke: GOLD, width: 2 });
  at(ctx, x, y, 0, radius / 24, () => shape(ctx, 'M3-11L-6 2H-1L-3 11 6-3H1Z', { fill: GOLD }));
}

export function plaque(ctx: Ctx, text: string, x: number, y: number, width: number, height: number): void {
  const [left, top] = [x - width / 2, y - height / 2];
  box(ctx, left + 1, top + 3, width, height, height / 4, { fill: '#0007' });
  box(ctx, left, top, width, height, height / 4, { fill: linear(ctx, 0, top, 0, top + height, BRASS), stroke: INK });
  box(ctx, left + 3, top + 3, width - 6, height - 6, height / 6, {
    fill: linear(ctx, 0, top, 0, top + height, [RED, '#661210']),
    stroke: INK,
  });
  for (const side of [-1, 1]) screw(ctx, x + side * (width / 2 - 6 - height / 8), y, 1.5 + height / 24);
  const style = { fill: '#ffe9a8', stroke: '#3d0a08', width: height / 9 };
  label(ctx, text, x, y + 1, font(Math.round(height * 0.54)), style, width - 22 - height / 3);
}

export const startPad = sprite(60, 60, (ctx) => {
  disc(ctx, 30, 30, 26, {
    fill: radial(ctx, 30, 30, 26, ['#0c3324', '#1f8a56', '#14603c']),
    stroke: '#7fe0a8',
    width: 1.5,
  });
  disc(ctx, 30, 30, 12, { stroke: '#7fe0a888' });
  Array.from(words.signs.start()).forEach((letter, i, { length }) => {
    at(ctx, 30, 30, (i - (length - 1) / 2) * 0.46 - 0.6, 1, () =>
      label(ctx, letter, 0, -18, font(11), { fill: '#fff' }),
    );
  });
});

export const bell = sprite(48, 48, (ctx) => {
  disc(ctx, 24, 24, 22, { fill: RED, stroke: CREAM, width: 1.5 });
  boss(ctx, 24, 39, 3.5);
  const outline = 'M24 9c-8 0-9 8-9 14 0 7-3 9-5 13h28c-2-4-5-6-5-13 0-6-1-14-9-14';
  disc(ctx, 24, 8, 2.6, { stroke: GOLD, width: 2 });
  shape(ctx, outline, { fill: linear(ctx, 10, 0, 38, 0, [GOLD, '#fff8d8', GOLD, '#9a6a1e']), stroke: INK, width: 1.4 });
  shape(ctx, 'M13 31.500h22', { stroke: '#5d3a0e' });
});

/** The rod's handle, lying to the right of a tip at the sprite's middle. */
const plainHandle = sprite(160, 20, (ctx) => {
  const round = (colours: readonly string[], half: number) => ({
    fill: linear(ctx, 0, 10 - half, 0, 10 + half, colours),
    stroke: INK,
    width: 0.8,
  });
  box(ctx, 80, 8.3, 36, 3.4, 1, round(STEEL, 2));
  box(ctx, 118, 4.5, 34, 11, 5, round(['#ffffff', CREAM, '#8a7658'], 5.5));
  for (const x of [128, 134, 140]) shape(ctx, `M${x} 5.500v9`, { stroke: '#3d0a0888' });
  for (const x of [104, 108, 112]) box(ctx, x, 6, 2.6, 8, 1.3, round(['#ffd9b0', '#d9803c', '#7a4019'], 4));
  box(ctx, 116, 3, 5, 14, 2, round(BRASS, 7));
  box(ctx, 150, 5.5, 7, 9, 3, round(BRASS, 5));
});

const fancyHandle = centredSprites(4, 160, 32, paintShapes);
const worn = outfitsFrom(() => import('./outfits'));

export function handle(look: Look): Sprite {
  const outfit = worn(look);
  return outfit ? fancyHandle(outfit) : plainHandle;
}

export const tipGlow = glow(64, '#54c4ff');

/** The tip is the only live part of the rod, and is painted at just its live size. */
export const paintTip = (radius: number) =>
  sprite(28, 28, (ctx) =>
    disc(ctx, 14, 14, radius, {
      fill: radial(ctx, 14 - radius / 4, 14 - radius / 4, radius * 1.3, ['#fff', '#fff', SPARK, '#2f8fe0']),
    }),
  );
