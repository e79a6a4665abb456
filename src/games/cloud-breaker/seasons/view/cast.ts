import { TAU } from '../../../../sim/maths';
import { box, disc, ink, linear, oval, radial, shape, times } from '../../../../runtime/drawing';
import { discSprite } from '../../../../runtime/particle-sprites';
import { memoize, sprite, sprites, type Ctx } from '../../../../runtime/sprites';
import { face, type Expression } from '../../view/faces';
import { GOLD, INK, OUTLINE } from '../../view/palette';
import type { Drop, Puff } from '../state';
import { PALETTES, type SeasonId } from './scenery';

export const FLAME = '#ff7a2e';
const BOLT = 'M3-13L-7 2H-1L-4 14 8-3H1L6-13Z';

/** A round cloud about the origin, whose bumps reach `radius`, so that the ball turns where it seems to touch. */
export function billow(ctx: Ctx, radius: number, bumps: number, [top, under]: readonly [string, string]): void {
  const body = new Path2D();
  times(bumps + 1, (i) => {
    const [radians, before] = [(i * TAU) / bumps, ((i - 0.5) * TAU) / bumps];
    const [x, y] = [Math.cos(radians) * radius * 0.88, Math.sin(radians) * radius * 0.82];
    if (i === 0) body.moveTo(x, y);
    else body.quadraticCurveTo(Math.cos(before) * radius * 1.32, Math.sin(before) * radius * 1.2, x, y);
  });
  ink(
    ctx,
    { fill: linear(ctx, 0, -radius, 0, radius, [top, top, under]), ...OUTLINE, width: radius > 30 ? 3.5 : 1.8 },
    body,
  );
  shape(
    ctx,
    `M${-radius * 0.62} ${-radius * 0.42}q${radius * 0.15} ${-radius * 0.3} ${radius * 0.45} ${-radius * 0.3}`,
    { stroke: '#ffffffbb', width: radius / 9 },
  );
}

export type PuffLook = Puff['kind'] | 'tough' | 'cracked';

const PUFFS: Readonly<Record<PuffLook, readonly [string, string, Expression]>> = {
  fair: ['#ffffff', '#cfe2f7', 'happy'],
  tough: ['#aab2c6', '#727c99', 'unsure'],
  rain: ['#9fdcff', '#4aa6ee', 'sad'],
  thunder: ['#a68ee6', '#5f48a8', 'cross'],
  hail: ['#6f8fa3', '#3f566e', 'shock'],
  ice: ['#e2fdff', '#7fd8e8', 'asleep'],
  cracked: ['#e2fdff', '#7fd8e8', 'shock'],
};

export function lookOf({ kind, hitsLeft }: Puff): PuffLook {
  if (kind === 'ice') return hitsLeft < 3 ? 'cracked' : 'ice';
  return hitsLeft > 1 ? 'tough' : kind;
}

function hailstone(ctx: Ctx, x: number, y: number, radius: number): void {
  let path = '';
  times(14, (i) => {
    const reach = radius * (i % 2 ? 0.58 : 1);
    path += `${i ? 'L' : 'M'}${x + Math.sin((i * TAU) / 14) * reach} ${y - Math.cos((i * TAU) / 14) * reach}`;
  });
  // No red: that is the ladybird's, and she must be caught.
  shape(ctx, `${path}Z`, { stroke: '#232a52', width: radius / 2.4 });
  shape(ctx, `${path}Z`, { stroke: '#e2fdff', width: radius / 4.4 });
  shape(ctx, `${path}Z`, { fill: '#232a52' });
  disc(ctx, x, y, radius * 0.22, { fill: '#bdf3ff' });
}

export const puffSprite = sprites(7, 52, 52, (ctx, look: PuffLook) => {
  const [top, under, expression] = PUFFS[look];
  ctx.translate(26, 25);
  if (look === 'ice' || look === 'cracked') {
    shape(ctx, 'M-11-20H11L23 0 11 20H-11L-23 0Z', { fill: linear(ctx, -12, -20, 12, 20, [top, under]), ...OUTLINE });
    shape(ctx, 'M-16-2L-8-15H2', { stroke: '#fff', width: 2.5 });
    if (look === 'cracked') shape(ctx, 'M8-20L4-12l6 3M-20 6l9 3-2 7', { stroke: INK, width: 1.3 });
  } else billow(ctx, 22, 8, [top, under]);
  face(ctx, expression, 0, -1, 0.5);
  if (look === 'hail') for (const x of [-12, 12]) hailstone(ctx, x, 17, 8);
  if (look !== 'thunder') return;
  ctx.translate(15, 11);
  shape(ctx, BOLT, { fill: GOLD, ...OUTLINE, width: 1.5 });
});

const teardrop = (colours: readonly string[], scale: number) =>
  sprite(22, 30, (ctx) => {
    ctx.translate(11, 17);
    ctx.scale(scale, scale);
    shape(ctx, 'M0-14C2-8 8-4 8 2a8 8 0 0 1-16 0C-8-4-2-8 0-14Z', {
      fill: linear(ctx, -4, -10, 4, 10, colours),
      ...OUTLINE,
      width: 1.6,
    });
    shape(ctx, 'M-4 0q-1 4 2 6', { stroke: '#fff', width: 1.8 });
  });

export const DROPS = {
  rain: teardrop(['#d5f3ff', '#2f9ff5'], 0.9),
  gold: teardrop(['#fffbd0', '#ffc21a'], 1),
  hail: sprite(42, 42, (ctx) => hailstone(ctx, 21, 21, 16)),
  pip: sprite(14, 34, (ctx) => {
    shape(ctx, 'M7 14V32', { stroke: '#ffffff99', width: 4 });
    oval(ctx, 7, 10, 5, 8, { fill: '#c2478f', ...OUTLINE, width: 1.5 });
  }),
} satisfies Record<Drop['kind'], unknown>;

export const pea = discSprite(18, 7, { fill: '#8fe04f', ...OUTLINE });
export const ember = discSprite(26, 12, { fill: FLAME });
export const halo = sprite(44, 44, (ctx) =>
  disc(ctx, 22, 22, 22, { fill: radial(ctx, 22, 22, 22, ['#fff3a0', '#ffd449', FLAME, `${FLAME}00`]) }),
);

/** The leaf's heart, keyed by its width. */
export const heart = memoize(24, (width: number) =>
  sprite(width + 4, 14, (ctx) =>
    box(ctx, 2, 2, width, 10, 5, {
      fill: linear(ctx, 0, 2, 0, 12, ['#ffe866', '#ff9f1c']),
      stroke: '#7a3d08',
      width: 1.5,
    }),
  ),
);

export const fleck = sprites(4, 12, 12, (ctx, id: SeasonId) =>
  oval(ctx, 6, 6, id === 'autumn' ? 5 : 3, id === 'summer' ? 1.5 : 2.5, { fill: `${PALETTES[id].fleck}bb` }, 0.6),
);

export const fogBank = sprite(220, 96, (ctx) => {
  ctx.scale(220 / 96, 1);
  disc(ctx, 48, 48, 48, { fill: radial(ctx, 48, 48, 48, ['#e9eefbee', '#e9eefbcc', '#e9eefb00']) });
});
