import { box, disc, linear, oval, radial, scatter, shape } from '../../../runtime/drawing';
import { at, sprite, sprites, type Ctx } from '../../../runtime/sprites';
import { CEILING_Y, FIELD, GROUND_Y, LEFT_WALL_X, RIGHT_WALL_X } from '../state';
import { BARK, CREAM, DEEP_GREEN, PINK } from './palette';

const { width: WIDTH, height: HEIGHT } = FIELD;

/** From overhead to the horizon: morning, afternoon, evening, storm, and the sun come out. */
export const SKY_COLOURS = [
  ['#6fbbee', '#8fd0f5', '#c4e9f7', '#f3f7dc'],
  ['#69aee0', '#9ccbe8', '#d9e6e0', '#ffe9bd'],
  ['#8a9be0', '#c3aee6', '#f7c3cf', '#ffe0b0'],
  ['#5d6ca8', '#8493c2', '#b3b8d6', '#e6d5d2'],
  ['#3fb0f7', '#7fd6ff', '#d2f4f4', '#fff6b8'],
] as const;
export const SUNNY = 4;

export function tree(ctx: Ctx, x: number, y: number, size: number, fruit = '#ffd9e4'): void {
  at(ctx, x, y, 0, size, () => {
    shape(ctx, 'M-7 0Q-3-20-5-44H5Q3-20 8 0Z', { fill: '#a9805a' });
    for (const [fill, lift, shrink] of [
      ['#5faa68', 0, 0],
      ['#7cc274', 4, 4],
      ['#9ad583', 11, 12],
    ] as const) {
      for (let i = 0; i < 7; i++)
        disc(ctx, Math.cos(i * 0.9) * 22 - lift / 2, -60 + Math.sin(i * 0.9) * 17 - lift, 19 - shrink, { fill });
      if (shrink < 10) disc(ctx, -lift / 2, -60 - lift, 20, { fill });
    }
    for (let i = 0; i < 8; i++)
      disc(ctx, Math.cos(i * 2.4) * (9 + i * 3), -61 + Math.sin(i * 2.4) * (7 + i * 2.4), 2.8, { fill: fruit });
  });
}

export function cottage(ctx: Ctx, x: number, y: number, size: number): void {
  at(ctx, x, y, 0, size, () => {
    box(ctx, 12, -62, 9, 20, 1, { fill: '#c98a72' });
    shape(ctx, 'M17-67q-7-7 1-12t3-13', { stroke: '#ffffff99', width: 4 });
    box(ctx, -29, -32, 58, 34, 3, { fill: '#fff4dc' });
    shape(ctx, 'M-36-28L-22-53H22L36-28Z', { fill: '#e58a70', stroke: '#e58a70', width: 4 });
    shape(ctx, 'M-27-43H27M-32-35H32', { stroke: '#cf705a', width: 1.2 });
    shape(ctx, 'M-6 2V-14a6 6 0 0 1 12 0V2Z', { fill: '#6aa5cc' });
    for (const left of [-23, 12]) {
      box(ctx, left, -21, 11, 11, 2, { fill: '#ffdf80' });
      shape(ctx, `M${left + 5.5}-21v11m-5.500-5.500h11`, { stroke: '#c79a6a' });
    }
  });
}

/** Three ranges of hills across `width`, from `y` down. */
export function hills(ctx: Ctx, width: number, y: number, scale: number): void {
  ['#b4dcc8', '#c0e4a4', '#e9efb0'].forEach((fill, range) => {
    const heightAt = (x: number): number =>
      y + scale * (range * 42 + Math.sin(x / scale / (70 + range * 22) + range * 2.6) * 19);
    let path = `M0 ${y + 400 * scale}`;
    for (let x = 0; x < width + 8; x += 8) path += `L${x} ${heightAt(x)}`;
    shape(ctx, `${path}V${y + 400 * scale}Z`, { fill });
    for (let i = 0; i < width / scale / 16; i++) {
      const x = scatter(i + range * 99) * width;
      if (range === 0 && i % 2) oval(ctx, x, heightAt(x) - 2 * scale, 5 * scale, 8 * scale, { fill: '#98cbb4' });
      if (range > 0)
        disc(ctx, x, heightAt(x) + (8 + scatter(i + 7) * 34) * scale, 1.5 * scale, {
          fill: i % 3 ? '#ffffffdd' : '#f7b9c9',
        });
    }
  });
}

export function fence(ctx: Ctx, width: number, y: number, fill: string): void {
  for (const drop of [14, 36]) box(ctx, 0, y + drop, width, 6, 0, { fill: '#d5e3c4' });
  for (let x = 4; x < width; x += 24)
    shape(ctx, `M${x} ${y + 60}v-52l8-8 8 8v52Z`, { fill, stroke: '#a3c293', width: 1.2 });
}

/** A row of grass along `y`, and the flower bed below it. */
export function bed(ctx: Ctx, width: number, y: number): void {
  for (let x = 0; x < width + 20; x += 19)
    disc(ctx, x, y - scatter(x) * 9, 16, { fill: x % 38 ? '#58ab55' : '#68b95c' });
  box(ctx, 0, y, width, 200, 0, { fill: linear(ctx, 0, y, 0, y + 50, ['#96623a', '#613b23']) });
  for (let x = 0; x < width; x += 9) {
    shape(ctx, `M${x - 2} ${y}q6 ${8 + scatter(x) * 9} 13 0l-3-${3 + scatter(x + 1) * 7}-3 4-3-6Z`, {
      fill: '#79c953',
    });
    oval(ctx, x, y + 16 + scatter(x + 2) * 24, 1 + scatter(x) * 3, 1.6, { fill: x % 2 ? '#b98a5c88' : '#43271588' });
  }
}

export function ivy(ctx: Ctx, x: number, y: number, seed: number, size = 1): void {
  at(ctx, x, y, scatter(seed) * 6.3, size, () => {
    const fill = ['#4fae4c', '#6fc757', '#93d965'][seed % 3];
    shape(ctx, 'M-8 0Q-2-9 9 0Q-2 9-8 0M-8 0H3', { fill, stroke: DEEP_GREEN, width: 1.1 });
  });
}

export function blossom(ctx: Ctx, x: number, y: number, size: number, fill: string): void {
  for (let i = 0; i < 5; i++)
    disc(ctx, x + Math.cos(i * 1.257) * size, y + Math.sin(i * 1.257) * size, size * 0.75, { fill });
  disc(ctx, x, y, size * 0.55, { fill: '#ffb62e' });
}

function timber(ctx: Ctx, x: number, y: number, width: number, height: number): void {
  const colours = ['#eec48a', '#d9a066', '#b97d48'];
  const fill = width > height ? linear(ctx, 0, y, 0, y + height, colours) : linear(ctx, x, 0, x + width, 0, colours);
  box(ctx, x, y, width, height, 2, { fill, stroke: BARK, width: 2 });
}

function post(ctx: Ctx, x: number): void {
  timber(ctx, x - 8, CEILING_Y - 4, 16, GROUND_Y - CEILING_Y + 8);
  for (let y = CEILING_Y + 6; y < GROUND_Y - 30; y += 44) {
    shape(ctx, `M${x - 7} ${y}q0 14 14 22`, { stroke: DEEP_GREEN, width: 2.5 });
    ivy(ctx, x - 2, y + 4, y + x, 0.9);
    ivy(ctx, x + 2, y + 20, y + x + 1, 0.9);
    if (y % 3 === 1) blossom(ctx, x, y + 12, 3.4, PINK);
  }
}

export const BEAM_TOP_Y = 166;

/** The pergola's beam, which is the ceiling. The sun waits behind it. */
export const beam = sprite(WIDTH, CEILING_Y + 2 - BEAM_TOP_Y, (ctx) => {
  for (let x = 0; x < WIDTH + 10; x += 15) disc(ctx, x, 22 - scatter(x) * 7, 11, { fill: '#3f964a' });
  timber(ctx, -4, 23, WIDTH + 8, 18);
  for (let i = 0; i < 12; i++)
    shape(ctx, `M${i * 42} ${33 + (i % 3) * 2}h${14 + (i % 4) * 4}`, { stroke: '#7a4a2b55' });
  for (let i = 0; i < 96; i++) ivy(ctx, i * 5.1, 11 + scatter(i + 40) * 16, i, 1.1);
  for (let i = 0; i < 15; i++) blossom(ctx, 14 + i * 32.5, 12 + scatter(i + 3) * 14, 4, i % 3 ? PINK : CREAM);
});

export function rainbow(ctx: Ctx, x: number, y: number, radius: number, bandPx: number): void {
  ['#ff7b7b', '#ffb35c', '#ffe866', '#8fe07a', '#6cc3ff', '#b08cf0'].forEach((colour, i) =>
    disc(ctx, x, y, radius - i * bandPx, { stroke: `${colour}aa`, width: bandPx }),
  );
}

/** All of the field that never moves, under one of `SKY_COLOURS`. */
export const garden = sprites(3, WIDTH, HEIGHT, (ctx, sky: number) => {
  box(ctx, 0, 0, WIDTH + 1, HEIGHT + 1, 0, { fill: linear(ctx, 0, 0, 0, 620, SKY_COLOURS[sky] ?? SKY_COLOURS[0]) });
  disc(ctx, 240, 150, 230, { fill: radial(ctx, 240, 150, 230, ['#fff7c8cc', '#fff7c833', '#fff7c800']) });
  // Faint brush strokes, like a wash on paper. Nothing here may be taken for a cloud.
  for (let i = 0; i < 34; i++)
    shape(ctx, `M${scatter(i) * 520 - 80} ${i * 17}q40-7 ${70 + scatter(i + 9) * 90} 0`, {
      stroke: '#ffffff12',
      width: 9,
    });
  for (let i = 0; i < 3; i++)
    shape(ctx, `M${70 + i * 24} ${530 - (i % 2) * 14}q5-5 8 1q3-6 8-1`, { stroke: '#27365e44', width: 1.5 });
  if (sky === SUNNY) rainbow(ctx, 240, 640, 250, 12);
  hills(ctx, WIDTH, 580, 1);
  cottage(ctx, 372, 632, 0.85);
  tree(ctx, 424, 640, 0.55, CREAM);
  tree(ctx, 74, 640, 0.8);
  fence(ctx, WIDTH, 702, '#f4f8e6');
  post(ctx, LEFT_WALL_X / 2);
  post(ctx, RIGHT_WALL_X + LEFT_WALL_X / 2);
  bed(ctx, WIDTH + 1, GROUND_Y);
});
