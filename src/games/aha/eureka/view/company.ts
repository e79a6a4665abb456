import type { Point } from '../../../../sim/maths';
import { dice, disc, shape, times } from '../../../../runtime/drawing';
import { at, sprite, sprites, stamp, type Ctx } from '../../../../runtime/sprites';
import { blob, BLUE, GOLD, INK, sketch } from '../../view/pen';
import { brushesOf, PUDDLE_PX } from '../company';
import { muse } from '../muses';
import type { EurekaState, Puddle } from '../state';

const PAINTS = {
  paint: ['#6f95f5', '#cfe6ff'],
  gold: ['#e8961e', '#fff3b0'],
  fire: ['#f0a02c99', '#fff3b0cc'],
} as const;

const puddle = sprites(3, 80, 80, (ctx, kind: Puddle['kind']) => {
  const [roll, [outer, inner]] = [dice(kind), PAINTS[kind]];
  shape(ctx, blob(roll, 40, 40, 32, kind === 'fire' ? 7 : 3, 26), { fill: outer, stroke: '#fff', width: 1.5 });
  shape(ctx, blob(roll, 38, 37, 16, 3, 14), { fill: inner });
});

const brush = sprite(56, 22, (ctx) => {
  sketch(ctx, 'M3 9L22 7V15L3 13Z', '#d9a066', INK, 1.4);
  sketch(ctx, 'M22 6Q34-1 46 11Q34 23 22 16Z', BLUE, '#fff', 1.6);
});

const bird = sprites(2, 48, 44, (ctx, pose: number) =>
  at(ctx, 24, 24, 0, 1, () => {
    sketch(ctx, 'M-21-6L-7-2Q0-17 11-10L13-3Q12 13-4 11Z', '#6f95f5', INK, 1.6);
    sketch(ctx, 'M11-10L20-7 13-3Z', GOLD, INK, 1.2);
    sketch(ctx, pose ? 'M-6 0L-10-20 4-1Z' : 'M-6 0L-10 17 4 1Z', '#cfe6ff', INK, 1.4);
    disc(ctx, 7, -7, 1.6, { fill: INK });
  }),
);

const umbrella = sprite(60, 48, (ctx) =>
  at(ctx, 30, 26, 0, 1.3, () => {
    shape(ctx, 'M0-2V15', { stroke: INK, width: 1.6 });
    sketch(ctx, 'M-19 0Q-17-17 0-17T19 0q-6-6-12 0-7-6-14 0-6-6-12 0Z', '#8fb0ff', INK, 1.4);
  }),
);

export function drawPuddles(ctx: Ctx, { puddles }: EurekaState, now: number): void {
  for (const { x, y, kind, until } of puddles)
    stamp(ctx, puddle(kind), x, y, 0, (PUDDLE_PX[kind] / 30) * Math.min(1, 0.4 + (until - now) / 30));
}

export function drawCompany(ctx: Ctx, state: EurekaState, head: Point, pose: number, now: number): void {
  times(state.umbrellas, (i) => stamp(ctx, umbrella, head.x + 10 - i * 20, head.y - 30, 0.3 - i * 0.6));
  brushesOf(state, now).forEach(({ x, y }, i) =>
    stamp(ctx, brush, x, y, i < muse(state, 'whimsy') ? Math.atan2(y - head.y, x - head.x) : Math.PI / 2),
  );
  if (muse(state, 'friendship')) stamp(ctx, bird(pose), state.bird.x, state.bird.y);
}
