import { disc, oval, shape } from '../../../../runtime/drawing';
import { centred, type Ctx, type Sprite } from '../../../../runtime/sprites';
import { cut, round } from '../../view/paper';
import type { LandId } from '../lands';

// Who looms behind each set piece. Each is cut from its sky's own papers, so that none looks like a thing to hit.

const mirrored = (paintHalf: (ctx: Ctx) => void): Sprite =>
  centred(460, 280, (ctx) => {
    paintHalf(ctx);
    ctx.scale(-1, 1);
    paintHalf(ctx);
  });

export const GIANTS: Readonly<Partial<Record<LandId, Sprite>>> = {
  crags: mirrored((ctx) => {
    cut(ctx, 'M20-10Q90-110 224-104l-40 26 34 4-44 24 28 8-46 18 22 12-48 10 14 16-46 2 6 18-74 16Z', '#6685bd');
    shape(ctx, 'M40-4Q100-70 170-80M50 10Q100-30 150-42', { stroke: '#89a5d3', width: 5 });
    shape(ctx, 'M-1-72Q44-70 42-10Q44 50 22 80l24 50-26-8-21 14Z', { fill: '#5673ab' });
    shape(ctx, 'M-1 0Q30 0 26 36Q20 64-1 72Z', { fill: '#a9c0e3' });
    shape(ctx, 'M-1-70h24l8-32-18 14-14-22ZM-1-32h11L-1-2Z', { fill: '#f3dc94' });
    shape(ctx, 'M9-38l24-14q0 18-24 14Z', { fill: '#fff6d1' });
    disc(ctx, 21, -41, 3.5, { fill: '#33254d' });
  }),
  cave: mirrored((ctx) => {
    cut(ctx, 'M8 6Q130 0 140 60Q120 110 70 100l-8 34Q20 90 8 6Z', '#1b5266');
    cut(ctx, 'M8-14Q80-130 216-110Q220-10 130 14Q60 24 8 6Z', '#226a7a');
    for (const [radius, fill] of [
      [34, '#17485c'],
      [24, '#58b8ad'],
      [11, '#17485c'],
    ] as const)
      disc(ctx, 140, -54, radius, { fill });
    disc(ctx, 86, 58, 15, { fill: '#3c9396' });
    shape(ctx, 'M6-48Q20-104 58-116', { stroke: '#58b8ad', width: 4 });
    oval(ctx, 0, 12, 18, 66, { fill: '#348a8f' });
    for (const x of [-10, 10]) disc(ctx, x, -38, 6, { fill: '#a6ffe0' });
  }),
  storm: mirrored((ctx) => {
    shape(ctx, 'M130 60l-18 40h14l-12 36 40-50h-16l14-26Z', { fill: '#cdbb78' });
    shape(ctx, round(164, 14, 56) + round(96, -44, 66) + round(0, -62, 70) + round(84, 36, 60), { fill: '#666b8c' });
    shape(ctx, 'M-1-70H80V96H-1Z', { fill: '#666b8c' });
    shape(ctx, 'M26-14l64-22q0 42-64 22Z', { fill: '#ffe9a0' });
    disc(ctx, 58, -17, 7, { fill: '#23233b' });
    shape(ctx, 'M20-24l80-28M100 20q18 22-4 44', { stroke: '#3a3d59', width: 10 });
    oval(ctx, 0, 52, 28, 22, { fill: '#2e2f4a' });
  }),
};
