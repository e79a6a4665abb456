import { TAU } from '../../../../sim/maths';
import { disc, oval, radial, shape, times } from '../../../../runtime/drawing';
import { at, memoize, sprite, sprites, type Ctx } from '../../../../runtime/sprites';
import { CRUMPLES, paintBulb, paintCrumple, paintHead, type Mood } from '../../view/figures';
import type { Outfit } from '../../view/outfits';
import { BLUE, GOLD, INK, LIME, PAPER, RED, sketch } from '../../view/pen';
import { HEAD_RADIUS } from '../state';

export function paintGlare(ctx: Ctx): void {
  for (const x of [-8, 8]) {
    disc(ctx, x, 0, 5.6, { fill: '#fff6d8', stroke: INK, width: 1.6 });
    disc(ctx, x, 1.6, 2.6, { fill: INK });
  }
  shape(ctx, 'M-15-9l12 5M15-9l-12 5M-7 13l3.5-3 3.5 3 3.5-3 3.5 3', { stroke: INK, width: 2.8 });
}

export const ball = sprites(CRUMPLES, 38, 38, (ctx, kind: number) =>
  at(ctx, 19, 19, 0, 0.6, () => {
    // A pale rim sets it off from a painting, and from brown or dark paper.
    disc(ctx, 0, 0, 27.5, { fill: `${PAPER}cc` });
    paintCrumple(ctx, kind);
    paintGlare(ctx);
  }),
);

/** Where a ball is about to be. */
export const pencilledBall = sprite(38, 38, (ctx) => {
  disc(ctx, 19, 19, 15, { fill: '#f0645f55', stroke: '#fff', width: 3 });
  disc(ctx, 19, 19, 15, { stroke: RED, width: 2, dash: [5, 5] });
});

/** One for each jab that the Critic has not forgiven. */
export const vein = sprite(24, 24, (ctx) => {
  const path = 'M9 3q1 7-6 6M15 3q-1 7 6 6M9 21q1-7-6-6M15 21q-1-7 6-6';
  shape(ctx, path, { stroke: PAPER, width: 6 });
  shape(ctx, path, { stroke: RED, width: 3 });
});

export function paintLink(ctx: Ctx, gold: boolean): void {
  const glass = 'M-3.5 5C-4 2-8 1-8-4C-8-14 8-14 8-4C8 1 4 2 3.5 5Z';
  shape(ctx, `${glass}M-3 5h6v5h-6Z`, { stroke: '#fff', width: 4 });
  shape(ctx, glass, {
    fill: radial(ctx, -1, -5, 10, gold ? ['#fffbe0', GOLD, '#e8961e'] : ['#ffffe0', LIME, '#3ec94f']),
    stroke: INK,
    width: 1.4,
  });
  shape(ctx, 'M-3.5 5h7v4q-3.5 3-7 0Z', { fill: '#c9cbd6', stroke: INK, width: 1.2 });
}

const linkSprite = (gold: boolean) => sprite(24, 28, (ctx) => at(ctx, 12, 15, 0, 1, () => paintLink(ctx, gold)));
const [greenLink, goldLink] = [linkSprite(false), linkSprite(true)];
export const link = (gold: boolean) => (gold ? goldLink : greenLink);

export const bulb = sprites(4, 60, 62, (ctx, pose: number, gold: boolean) =>
  at(ctx, 30, 32, pose * 0.1 - 0.05, 0.7, () => {
    paintBulb(ctx, pose);
    if (gold) at(ctx, 0, 0, 0, 2.15, () => paintLink(ctx, true));
  }),
);

export const spikes = sprite(32, 32, (ctx) =>
  times(8, (i) =>
    at(ctx, 16, 16, (i * TAU) / 8, 1, () => shape(ctx, 'M-3-8L0-15 3-8Z', { fill: BLUE, stroke: '#fff' })),
  ),
);

/** A little larger than the circle that can be hit. */
export const head = memoize(
  16,
  (mood: Mood, pose: number, radius: number = HEAD_RADIUS, outfit?: Outfit, hat: string = BLUE) => {
    const scale = (radius + 4) / 20;
    return sprite(76 * scale, 96 * scale, (ctx) =>
      at(ctx, 38 * scale, 48 * scale, 0, scale, () => paintHead(ctx, mood, pose, outfit, hat)),
    );
  },
);

export type Temper = 'scowl' | 'shout' | 'dazed' | 'pleased';

export const BROWS = {
  scowl: 'M-30-22l22 9M30-28q-12-6-22 6',
  shout: 'M-31-26l24 14M31-26L7-12',
  dazed: 'M-30-20l20-7M30-20l-20-7',
  pleased: 'M-29-22q10-9 20-2M29-22q-10-9-20-2',
};
export const MOUTHS = {
  scowl: 'M-11 33q11-9 22 0',
  shout: 'M-12 36q0-13 12-13t12 13Z',
  dazed: 'M-12 31q4-6 8 0t8 0 8 0',
  pleased: 'M-13 26q13 17 26 0Z',
};

export function paintCritic(ctx: Ctx, temper: Temper): void {
  const face = 'M-33-14C-36-56 36-56 33-14C34 20 18 44 0 44S-34 20-33-14Z';
  const coat = 'M-52 56Q-48 30-20 30H20Q48 30 52 56Q0 64-52 56Z';
  const hair = 'M-31-30q-22-8-17 6-12 8 0 13-4 12 16 8ZM31-30q22-8 17 6 12 8 0 13 4 12-16 8Z';
  shape(ctx, face + coat + hair, { stroke: PAPER, width: 7 });
  sketch(ctx, coat, '#3b3552');
  sketch(ctx, hair, '#e4e3ee');
  sketch(ctx, face, temper === 'shout' ? '#f5b0a0' : temper === 'pleased' ? '#ffdcb0' : '#dcd3e6');
  sketch(ctx, 'M0 50L-17 42V58L0 50 17 42V58Z', RED, INK, 1.8);
  shape(ctx, 'M-14-36q14-4 28 0M-10-30q10-3 20 0', { stroke: '#26233a66', width: 1.4 });
  for (const x of [-15, 15]) {
    disc(ctx, x, -5, 11, { fill: '#fff', stroke: INK, width: 2.4 });
    if (temper === 'dazed') shape(ctx, `M${x} -5q3 0 2 3t-6-1 4-7 7 7`, { stroke: INK, width: 1.5 });
    else if (temper === 'pleased') shape(ctx, `M${x - 6} -3q6-8 12 0`, { stroke: INK, width: 2.2 });
    else {
      disc(ctx, x, -1, 3.2, { fill: INK });
      shape(ctx, `M${x - 10} -6a10 10 0 0 1 20 0Z`, { fill: '#b7a9c9', stroke: INK, width: 1.4 });
    }
  }
  shape(ctx, 'M26-2q14 26 4 44', { stroke: GOLD, width: 1.6 });
  shape(ctx, BROWS[temper], { stroke: INK, width: 5 });
  const open = temper === 'shout' || temper === 'pleased';
  shape(ctx, MOUTHS[temper], { ...(open && { fill: '#7a1826' }), stroke: INK, width: 2.4 });
  shape(ctx, 'M0 17Q-14 26-27 15Q-22 28 0 22Q22 28 27 15Q14 26 0 17Z', { fill: INK });
  sketch(ctx, 'M-3-6L-8 15Q0 21 8 15L3-6', '#e9a9a0', INK, 1.8);
}

/** It points left. */
export const redPen = sprite(96, 22, (ctx) => {
  sketch(ctx, 'M22 4H90Q94 11 90 18H22Z', RED, INK, 1.6);
  sketch(ctx, 'M22 5L3 11 22 17ZM62 4v14', GOLD, INK, 1.6);
});

export const whirlwind = sprites(2, 110, 100, (ctx, pose: number) =>
  times(7, (i) => {
    const x = 55 + Math.sin(i * 1.1 + pose * 2) * 6;
    oval(ctx, x, 88 - i * 12, 8 + i * 6.4, 6 + i * 0.7, {
      fill: i % 2 ? '#f3ead8' : '#d9d2c8',
      stroke: INK,
      width: 2,
    });
  }),
);

export const sketchpad = sprite(56, 72, (ctx) => {
  shape(ctx, 'M5 7H51V67H5Z', { stroke: PAPER, width: 6 });
  sketch(ctx, 'M5 7H51V67H5Z', '#fffdf6', INK, 1.8);
  sketch(ctx, 'M10 58l12-20 9 11 6-7 10 16Z', '#7fc46a', INK, 1.2);
  disc(ctx, 38, 26, 5, { fill: GOLD, stroke: INK });
  times(5, (i) => shape(ctx, `M${12 + i * 8} 12v-9`, { stroke: INK, width: 2 }));
});

export const arrow = sprite(44, 44, (ctx) => {
  const path = 'M14 5H30V21H39L22 39 5 21H14Z';
  shape(ctx, path, { stroke: '#fff', width: 7 });
  sketch(ctx, path, GOLD);
});
