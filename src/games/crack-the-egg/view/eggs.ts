import { disc, ink, linear, oval, radial, shape, within } from '../../../runtime/drawing';
import { paintShapes, type Shapes } from '../../../runtime/outfits';
import { at, memoize, sprite, type Ctx, type Sprite } from '../../../runtime/sprites';
import type { Kind } from '../state';
import type { Outfit } from './outfits';
import { CREAM, GOLD, INK, ORANGE, OUTLINE, RED } from './palette';

// Everything here is painted about the middle of an egg's 75×100 box.

const SHELL = 'M0-47C20-47 35-14 35 11C35 34 20 47 0 47C-20 47-35 34-35 11C-35-14-20-47 0-47Z';
const CUP = 'M-34 12L-24 21-15 9-5 21 5 9 15 21 25 9 34 16C32 36 18 47 0 47C-19 47-33 35-34 12Z';
const HEART = 'M0 24C-28 6-21-15-9-15C-4-15-1-11 0-8C1-11 4-15 9-15C21-15 28 6 0 24Z';

const BLUE = ['#d8f3ff', '#62bdf7', '#2a7fdc', '#1d4fae'];
const YELLOW = ['#fffbd0', '#ffe14d', '#f9bd1c', '#d98a0b'];
const HOT = ['#fff3a0', '#ffb52e', '#f2592b', '#b81f2c'];
const PINK = ['#ffffff', '#ffe3ee', '#ffb0cf', '#e878a8'];
const MINT = ['#ffffff', '#d2ffe9', '#7be3bd', '#2fae94'];

/** How many poses each animated egg goes through. */
export const POSES = 4;

const wave = (pose: number, offset = 0): number => Math.sin((pose / POSES + offset) * Math.PI * 2);

export function shadow(ctx: Ctx): void {
  oval(ctx, 4, 38, 34, 13, { fill: '#1a052866' });
}

export function glossyShell(ctx: Ctx, colours: readonly string[], speckle: string): void {
  const path = new Path2D(SHELL);
  ink(ctx, { fill: radial(ctx, -11, -16, 72, colours) }, path);
  within(ctx, path, () => {
    for (let i = 0; i < 16; i++)
      disc(ctx, Math.sin(i * 12.9) * 29, Math.sin(i * 7.3 + 1) * 38 + 6, 1 + (i % 3) * 0.6, { fill: speckle });
    shape(ctx, 'M30 8C30 28 18 41 2 42', { stroke: '#ffffff55', width: 3 });
  });
  oval(ctx, -14, -21, 6, 14, { fill: '#ffffffd9' }, 0.45);
  disc(ctx, -22, -1, 2.6, { fill: '#ffffffb0' });
  ink(ctx, OUTLINE, path);
}

function leg(ctx: Ctx, x: number, kick: number): void {
  at(ctx, x, 28, 0, 1, () => {
    shape(ctx, 'M-8 0L-4-4 0-1 4-5 8 0 3 4-3 4Z', { fill: INK });
    ctx.rotate(kick);
    const toes = 'M0 0V18M0 18L-8 25M0 18V28M0 18L8 25';
    shape(ctx, toes, { stroke: INK, width: 7.5 });
    shape(ctx, toes, { stroke: ORANGE, width: 3.8 });
  });
}

/** The shell has split, and someone is looking out. */
export function peeper(ctx: Ctx, pose: number, angry: boolean): void {
  shape(ctx, 'M-34 3L-26-2-22 2M34 1L27 6 22 1M3-11L7-20 2-26', { stroke: INK, width: 2 });
  shape(ctx, 'M-23 1L-17-10-8-7 2-12 10-7 18-10 23 1 17 11 8 8 0 13-9 8-17 11Z', { fill: INK });
  for (const side of [-1, 1]) {
    oval(ctx, side * 9, 0.5, 6, 6, { fill: angry ? '#ffef9a' : '#fff' });
    disc(ctx, side * 9 + (angry ? -side : wave(pose) * 2.4), 1, 2.7, { fill: INK });
    if (angry) shape(ctx, `M${side * 17}-8L${side * 2}-1 ${side * 2}-8Z`, { fill: INK });
  }
}

function flames(ctx: Ctx, pose: number): void {
  const [a, b, c] = [wave(pose) * 4, wave(pose, 0.33) * 4, wave(pose, 0.66) * 4];
  const blaze = `M-30 34C-48 18-45-6 ${-43 + a}-26C-38-20-35-19-33-16C-35-32-30-42 ${-24 + b}-56C-20-48-16-46-13-44C-10-54-4-58 ${3 + c}-68C5-58 13-54 15-44C19-46 22-50 ${27 + a}-57C32-44 35-32 33-18C37-20 39-24 ${43 + b}-30C46-6 48 18 30 34Z`;
  shape(ctx, blaze, { fill: linear(ctx, 0, -66, 0, 34, [RED, '#ff6a2b', ORANGE]), ...OUTLINE });
  ctx.save();
  ctx.scale(0.87, 0.86);
  shape(ctx, blaze, { fill: '#ffd84a' });
  ctx.restore();
}

function chick(ctx: Ctx, pose: number): void {
  const down = { fill: radial(ctx, -8, -22, 52, ['#fffbd0', '#ffe869', '#ffc928']), ...OUTLINE };
  for (const side of [-1, 1]) oval(ctx, side * 31, -1 - wave(pose) * 4, 13, 7, down, side * (-0.6 - wave(pose) * 0.45));
  shape(ctx, 'M-5-35C-13-44-8-49-2-39C-2-52 6-51 4-38C10-47 15-42 7-34Z', down);
  oval(ctx, 0, -5, 28, 32, down);
  for (const side of [-1, 1]) {
    oval(ctx, side * 11, -15, 8, 9.5, { fill: '#fff', stroke: INK, width: 1.8 });
    disc(ctx, side * 10, -15, 3, { fill: INK });
    oval(ctx, side * 20, -2, 4.5, 3, { fill: '#ff9d6e' });
  }
  oval(ctx, 0, 0, 4.5, 4 + wave(pose), { fill: '#a3203a' });
  shape(ctx, `M-7-3L0-9 7-3 0-1ZM-5 ${2 + wave(pose)}L0 ${8 + wave(pose)} 5 ${2 + wave(pose)}Z`, {
    fill: ORANGE,
    stroke: INK,
    width: 1.6,
  });
  shape(ctx, CUP, { fill: linear(ctx, -20, 8, 20, 50, ['#ffffff', CREAM, '#e8c98a']), ...OUTLINE });
}

function yolk(ctx: Ctx): void {
  const white =
    'M-6-34C8-42 24-32 26-20C42-18 46 0 36 10C44 26 30 40 16 35C8 48-14 47-19 34C-36 38-46 20-37 8C-46-6-38-22-25-21C-24-32-14-36-6-34Z';
  shape(ctx, white, { fill: radial(ctx, 0, 0, 48, ['#ffffff', '#ffffff', '#e5dcf0']), ...OUTLINE });
  disc(ctx, 0, 4, 19, { fill: radial(ctx, -6, -3, 28, ['#ffe985', '#ffb21c', '#f07f13']), ...OUTLINE });
  oval(ctx, -8, -6, 5, 3, { fill: '#ffffffcc' }, -0.6);
  shape(ctx, 'M-10 0L-4 6M-4 0L-10 6M4 0L10 6M10 0L4 6M-5 15Q0 10 5 15', { stroke: INK, width: 2 });
  const blue = { fill: linear(ctx, -40, -50, 40, 50, BLUE.slice(1)), ...OUTLINE };
  shape(ctx, 'M-42-22C-44-40-30-51-14-46L-20-39-15-32-25-31-27-22-35-27Z', blue);
  shape(ctx, 'M42 22C45 39 32 50 17 47L22 40 18 33 27 32 29 23 36 27Z', blue);
}

export function sparkles(ctx: Ctx, pose: number): void {
  [
    [-35, -32],
    [36, -20],
    [33, 38],
    [-38, 24],
  ].forEach(([x = 0, y = 0], i) => {
    const r = 5.5 + 3 * wave(pose, i / 4);
    shape(
      ctx,
      `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}`,
      { fill: '#fff' },
    );
  });
}

const PAINTERS: Record<Kind, (ctx: Ctx, pose: number) => void> = {
  normal: (ctx) => glossyShell(ctx, BLUE, '#123c8a44'),
  bad(ctx, pose) {
    ctx.translate(0, -3);
    ctx.rotate(wave(pose) * 0.05);
    glossyShell(ctx, YELLOW, '#a35a0044');
    peeper(ctx, pose, false);
    leg(ctx, -13, 0.25 + wave(pose) * 0.4);
    leg(ctx, 13, -0.25 + wave(pose) * 0.4);
  },
  veryBad(ctx, pose) {
    flames(ctx, pose);
    ctx.translate(wave(pose) * 0.8, 2);
    ctx.scale(0.94, 0.94);
    glossyShell(ctx, HOT, '#6a0b1444');
    peeper(ctx, pose, true);
  },
  chick,
  yolk,
  life(ctx, pose) {
    glossyShell(ctx, PINK, '#d0508833');
    sparkles(ctx, pose);
    oval(ctx, 0, -50, 19, 5, { stroke: GOLD, width: 4 });
    ctx.translate(0, 6);
    ctx.scale(1 + wave(pose) * 0.07, 1 + wave(pose) * 0.07);
    shape(ctx, HEART, { fill: linear(ctx, 0, -15, 0, 24, ['#ff6f86', '#d41c48']), ...OUTLINE });
    shape(ctx, 'M-5 3H5M0-2V8', { stroke: '#fff', width: 3.5 });
  },
  slow(ctx, pose) {
    glossyShell(ctx, MINT, '#0a6a5533');
    sparkles(ctx, pose);
    disc(ctx, 0, 10, 21, { fill: '#fff', ...OUTLINE });
    for (let i = 0; i < 12; i++)
      disc(ctx, Math.sin(i * 0.5236) * 16, 10 + Math.cos(i * 0.5236) * 16, i % 3 ? 0.8 : 1.6, { fill: INK });
    shape(ctx, `M-7 5L0 10l${wave(pose) * 13} ${-wave(pose, 0.25) * 13}`, { stroke: INK, width: 3 });
  },
  shell(ctx) {
    oval(ctx, 0, 14, 33, 9, { fill: '#d9c3a5', ...OUTLINE });
    shape(ctx, CUP, { fill: linear(ctx, -20, 8, 20, 50, ['#ffffff', CREAM, '#e3cdb4']), ...OUTLINE });
  },
};

const STILL: readonly Kind[] = ['normal', 'yolk', 'shell'];

const posesOf = memoize(16, (kind: Kind, hat?: Shapes): Sprite[] =>
  Array.from({ length: STILL.includes(kind) ? 1 : POSES }, (_, pose) =>
    sprite(100, kind === 'veryBad' || hat ? 140 : 120, (ctx) => {
      ctx.translate(50, kind === 'veryBad' || hat ? 70 : 60);
      if (kind !== 'yolk') shadow(ctx);
      PAINTERS[kind](ctx, pose);
      paintShapes(ctx, hat ?? []);
    }),
  ),
);

/** Only a chick wears the outfit's hat. */
export function eggSprite(kind: Kind, pose = 0, outfit?: Outfit): Sprite {
  const poses = posesOf(kind, kind === 'chick' ? outfit?.hat : undefined);
  return poses[Math.floor(Math.abs(pose)) % poses.length] as Sprite;
}
