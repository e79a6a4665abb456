import { box, disc, faded, linear, scatter, shape } from '../../../runtime/drawing';
import { zoomed, type Ctx } from '../../../runtime/sprites';
import { BACKDROP } from '../../contract';
import { CREAM, GOLD, PINK } from './palette';
import { bed, blossom, cottage, fence, hills, rainbow, SKY_COLOURS, tree } from './scenery';

const { width: WIDTH, height: HEIGHT } = BACKDROP;

function balloon(ctx: Ctx, x: number, y: number, size: number, colour: string): void {
  zoomed(ctx, x, y, size, () => {
    shape(ctx, 'M-12 50L-8 72M12 50L8 72', { stroke: '#a9805a', width: 1.5 });
    box(ctx, -11, 70, 22, 16, 4, { fill: '#c99a66' });
    [46, 33, 14].forEach((half, i) =>
      shape(ctx, `M${-half / 3.5} 52C${-half * 1.5} 0 ${-half}-48 0-48S${half * 1.5} 0 ${half / 3.5} 52Z`, {
        fill: i % 2 ? CREAM : colour,
      }),
    );
  });
}

function tulip(ctx: Ctx, x: number, y: number, fill?: string): void {
  shape(ctx, `M${x} ${y}V542q-9-6-9-17M${x} 542q8-4 9-14`, { stroke: '#8fd56c', width: 2.5 });
  shape(ctx, `M${x - 7} ${y - 12}l4 4 3-6 3 6 4-4q2 15-7 15t-7-15`, { fill });
}

export function backdrop(ctx: Ctx): void {
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: linear(ctx, 0, 0, 0, 680, SKY_COLOURS[0]) });
  faded(ctx, 0.6, () => rainbow(ctx, 1180, 760, 520, 20));
  for (let i = 0; i < 9; i++) {
    const [x, y] = [i * 190 + 30, 90 + scatter(i + 1) * 430];
    shape(ctx, `M${x} ${y}a24 24 0 0 1 22-34a38 38 0 0 1 72-8a26 26 0 0 1 30 42Z`, { fill: '#ffffff70' });
  }
  balloon(ctx, 190, 330, 1.5, PINK);
  balloon(ctx, 400, 170, 0.7, GOLD);
  balloon(ctx, 1450, 450, 0.9, '#b68cf5');
  hills(ctx, WIDTH, 640, 2);
  cottage(ctx, 1330, 770, 2);
  tree(ctx, 1510, 800, 1.9, CREAM);
  tree(ctx, 130, 860, 2.9);
  tree(ctx, 370, 770, 1.2, GOLD);
  zoomed(ctx, 0, 0, 1.8, () => {
    fence(ctx, WIDTH / 1.8, 474, CREAM);
    bed(ctx, WIDTH / 1.8, 530);
    for (let i = 0; i < 40; i++) blossom(ctx, i * 23, 516 + scatter(i) * 10, 2.4, i % 2 ? PINK : CREAM);
    for (let i = 0; i < 34; i++) tulip(ctx, 10 + i * 26.5, 506 + scatter(i + 5) * 18, [PINK, GOLD, '#c7a6fa'][i % 3]);
  });
  for (let i = 0; i < 14; i++)
    disc(ctx, scatter(i + 50) * WIDTH, 560 + scatter(i + 70) * 260, 3, { fill: '#ffffffaa' });
}
