import { TAU } from '../../../../sim/maths';
import { disc, linear, radial, shape, starCorners, times } from '../../../../runtime/drawing';
import { centred, centredSprites, memoize } from '../../../../runtime/sprites';
import { CYAN, glowLine, GOLD, GREEN, halo, PINK, RED, SPACE, WHITE } from '../../view/glow';
import { HOLE_PX } from '../nova';
import type { Bolt, Grade } from '../state';

// What harms is round, hot and rimmed in black. What pays is angular. The ship's own fire is thin and cool.

export const shotSprite = centredSprites(2, 28, 28, (ctx, aimed: number) => {
  const colour = aimed ? PINK : RED;
  halo(ctx, 0, 0, 14, colour);
  disc(ctx, 0, 0, 9.5, { fill: '#14020c' });
  disc(ctx, 0, 0, 7.5, { fill: radial(ctx, 0, 0, 7.5, ['#fff', '#fff', colour, colour]) });
});

export const GRADE_COLOURS = ['#7f8aa8', '#bfe3ff', GOLD] as const;

export const salvageSprite = centredSprites(3, 28, 28, (ctx, grade: Grade) => {
  const size = 0.55 + grade * 0.22;
  ctx.scale(size, size);
  if (grade === 2) halo(ctx, 0, 0, 14, GOLD);
  shape(ctx, 'M0-12 8 0 0 12-8 0Z', { fill: GRADE_COLOURS[grade] });
  shape(ctx, 'M0-12V0H-8Z', { fill: '#ffffffb0' });
  shape(ctx, 'M0 12V0H8Z', { fill: '#40200060' });
});

export const boltSprite = memoize(5, (kind: Bolt['kind']) => {
  if (kind === 'mine')
    return centred(36, 36, (ctx) =>
      glowLine(ctx, new Path2D('M-8-8H8V8H-8ZM0-15V-8M0 15V8M-15 0H-8M15 0H8'), CYAN, 2.4),
    );
  if (kind === 'lance') return centred(18, 64, (ctx) => glowLine(ctx, new Path2D('M0-24V24'), CYAN, 5));
  return centred(10, 26, (ctx) => {
    if (kind === 'seeker') {
      shape(ctx, 'M-2 2 0 13 2 2Z', { fill: `${GREEN}80` });
      return shape(ctx, 'M0-10 3-4V1L5 4H-5L-3 1V-4Z', { fill: GREEN });
    }
    const tail = kind === 'pellet' ? 2 : 13;
    shape(ctx, `M0-12 2.800-7 0 ${tail}-2.800-7Z`, { fill: linear(ctx, 0, -12, 0, tail, [WHITE, CYAN, `${CYAN}60`]) });
  });
});

export const frost = centred(36, 36, (ctx) => {
  const points = starCorners(0, 0, 6, 16, 9).map(({ x, y }) => `${x} ${y}`);
  shape(ctx, `M${points.join(' ')}Z`, { fill: '#bfe3ff50', stroke: '#bfe3ff', width: 1.2 });
});

export const blackHole = centred(2 * HOLE_PX + 4, 2 * HOLE_PX + 4, (ctx) => {
  disc(ctx, 0, 0, HOLE_PX, { fill: radial(ctx, 0, 0, HOLE_PX, ['#000', '#000c', `${PINK}28`]) });
  times(6, () => {
    ctx.rotate(TAU / 6);
    shape(ctx, `M22 0Q70 30 0 ${HOLE_PX - 6}`, { stroke: `${PINK}90`, width: 2.5 });
  });
});

export const blade = centred(32, 32, (ctx) => {
  const teeth = starCorners(0, 0, 7, 14, 8).map(({ x, y }) => `${x} ${y}`);
  shape(ctx, `M${teeth.join(' ')}Z`, { fill: '#1b5a70', stroke: CYAN, width: 1.6 });
  disc(ctx, 0, 0, 3, { fill: SPACE, stroke: WHITE });
});

const RING_DOTS = 48;
const dot = centred(6, 6, (ctx) => disc(ctx, 0, 0, 2, { fill: `${GOLD}d0` }));

/** The gold ring, as dots: a sprite of its size would be nearly all empty, and costly to copy. */
export const ringDots = { dot, turns: Array.from({ length: RING_DOTS }, (_, i) => (i * TAU) / RING_DOTS) };
