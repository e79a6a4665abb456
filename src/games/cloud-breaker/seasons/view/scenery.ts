import { box, disc, linear, oval, scatter, shape, times } from '../../../../runtime/drawing';
import { at, blit, sprites, type Ctx } from '../../../../runtime/sprites';
import { FIELD, GROUND_Y } from '../../state';
import { BARK, CREAM, PINK } from '../../view/palette';
import { bed, blossom, cottage } from '../../view/scenery';
import type { Season, SkyId } from '../calendar';
import { ROOF_Y } from '../state';
import { paintLandmark } from './landmarks';

export type SeasonId = Season['id'];
type Three = readonly [string, string, string];

interface Palette {
  /** From overhead to the horizon: early in the season, late, and under its giant. */
  skies: readonly [Three, Three, Three];
  /** From far to near. */
  hills: Three;
  /** From shade to light. */
  foliage: Three;
  fleck: string;
}

export const PALETTES: Readonly<Record<SeasonId, Palette>> = {
  spring: {
    skies: [
      ['#5fb2ee', '#a5dcf7', '#fdeef0'],
      ['#7fa9ee', '#c3d3f8', '#ffe3ea'],
      ['#5c86b8', '#94b9d4', '#dcefe6'],
    ],
    hills: ['#b4dcc8', '#b5e29c', '#dcefa6'],
    foliage: ['#f08cb0', '#ffb3cd', '#ffdce8'],
    fleck: '#ffc4d8',
  },
  summer: {
    skies: [
      ['#1f93ec', '#6fd0fb', '#fff6b8'],
      ['#2b7fd6', '#7cc4e8', '#ffdf94'],
      ['#453f86', '#7d74b5', '#f3c98e'],
    ],
    hills: ['#7cc7a0', '#e3cf62', '#a9dc78'],
    foliage: ['#2f8a45', '#4fae4c', '#86d162'],
    fleck: '#fff3a0',
  },
  autumn: {
    skies: [
      ['#5f9fc9', '#e9c9a2', '#ffd98c'],
      ['#8672b8', '#eda58e', '#ffcf80'],
      ['#5b4a7c', '#b9777c', '#f5b070'],
    ],
    hills: ['#c79a94', '#cf9560', '#cfc79a'],
    foliage: ['#b8402a', '#e8742c', '#ffb63e'],
    fleck: '#e8742c',
  },
  winter: {
    skies: [
      ['#5c84c4', '#9dbbe4', '#f6e2ea'],
      ['#2f3f86', '#6a78bd', '#dab8d8'],
      ['#141a44', '#33407e', '#7b86bb'],
    ],
    hills: ['#a9bbe2', '#c9d8f2', '#e4edfb'],
    foliage: ['#2c6660', '#cfe0f6', '#ffffff'],
    fleck: '#ffffff',
  },
};

function tree(ctx: Ctx, id: SeasonId, x: number, y: number, size: number): void {
  const { foliage } = PALETTES[id];
  at(ctx, x, y, 0, size, () => {
    shape(ctx, 'M-7 0Q-2-20-5-46H5Q2-20 8 0Z', { fill: '#8d6547' });
    if (id === 'winter') {
      times(4, (i) => {
        const [half, top] = [36 - i * 7, -52 - i * 17];
        shape(ctx, `M${-half} ${top + 36}L0 ${top}L${half} ${top + 36}Z`, { fill: foliage[0] });
        shape(
          ctx,
          `M${-half * 0.7} ${top + 25}L0 ${top}L${half * 0.7} ${top + 25}q${-half * 0.35} 7 ${-half * 0.7} 0t${-half * 0.7} 0`,
          { fill: foliage[2] },
        );
      });
    } else {
      foliage.forEach((fill, layer) =>
        times(9, (i) => {
          const reach = (i ? 26 : 0) - layer * 4;
          disc(
            ctx,
            Math.cos(i * 0.8) * reach - layer * 3,
            -62 + Math.sin(i * 0.8) * reach * 0.75 - layer * 5,
            (i ? 17 : 24) - layer * 5,
            { fill },
          );
        }),
      );
    }
  });
}

/** The hills, trees and cottage of one season, across `width`, from `y` down. */
export function landscape(ctx: Ctx, id: SeasonId, width: number, y: number): void {
  const { hills, foliage } = PALETTES[id];
  hills.forEach((fill, range) => {
    const top = (x: number): number =>
      y + range * 40 + Math.sin(x / (64 + range * 24) + range * 2.2) * (20 - range * 4);
    let path = `M0 ${y + 260}`;
    for (let x = 0; x < width + 10; x += 10) path += `L${x} ${top(x)}`;
    shape(ctx, `${path}V${y + 260}Z`, { fill });
    times(width / 24, (i) => {
      const x = scatter(i + range * 50 + 1) * width;
      if (range === 0) oval(ctx, x, top(x), 4, 7, { fill: `${foliage[0]}55` });
      else oval(ctx, x, top(x) + 10 + scatter(i + 9) * 26, 3, 1.5, { fill: `${foliage[1]}88` });
    });
  });
  cottage(ctx, width * 0.74, y + 52, 0.75);
  if (id === 'winter')
    shape(ctx, `M${width * 0.74 - 27} ${y + 28}l10-16h34l10 16q-9 5-18 0t-18 0t-18 0`, { fill: '#fff' });
  tree(ctx, id, width * 0.13, y + 70, 0.9);
  tree(ctx, id, width * 0.26, y + 58, 0.45);
  tree(ctx, id, width * 0.88, y + 62, 0.6);
}

export function soil(ctx: Ctx, id: SeasonId, width: number, y: number): void {
  bed(ctx, width, y);
  if (id === 'winter')
    times(width / 18 + 1, (i) =>
      oval(ctx, i * 19, y - 8 - scatter(i) * 6, 20, 15, { fill: i % 2 ? '#fff' : '#eaf2fd' }),
    );
  if (id === 'autumn')
    times(width / 5, (i) =>
      oval(ctx, i * 5, y - 20 + scatter(i) * 28, 8, 4, { fill: PALETTES.autumn.foliage[i % 3] }, i),
    );
}

const LAND_Y = 540;
const POST_PX = 18;

const land = sprites(2, FIELD.width, FIELD.height - LAND_Y + 30, (ctx, id: SeasonId) => {
  landscape(ctx, id, FIELD.width, 66);
  soil(ctx, id, FIELD.width + 1, GROUND_Y - LAND_Y + 30);
});

function sprig(ctx: Ctx, id: SeasonId, x: number, y: number, i: number): void {
  const fill = id === 'spring' ? ['#4fae4c', '#6fc757', '#93d965'][i % 3] : PALETTES[id].foliage[i % 3];
  oval(ctx, x, y, 7, 3.8, { fill, stroke: '#27365e55' }, scatter(i) * 6);
  if (i % 5 === 0 && id === 'spring') blossom(ctx, x, y, 3.2, i % 2 ? PINK : CREAM);
  if (i % 7 === 0 && id !== 'spring') disc(ctx, x, y, 3, { fill: '#e23b3b', stroke: '#7d1c28' });
}

const WOOD = { fill: '#d9a066', stroke: BARK, width: 2 };

export function post(ctx: Ctx, id: SeasonId, x: number, top: number, bottom: number): void {
  box(ctx, x + 2, top, POST_PX - 4, bottom - top, 2, WOOD);
  times((bottom - top - 20) / 20.5, (i) => sprig(ctx, id, x + 8 + (i % 2) * 2, top + 14 + i * 20.5, i + x));
}

/** The pergola, whose beam is the roof and whose posts are the walls. */
function pergola(ctx: Ctx, id: SeasonId): void {
  for (const x of [0, FIELD.width - POST_PX]) post(ctx, id, x, ROOF_Y - 4, GROUND_Y - 16);
  box(ctx, 2, ROOF_Y - 14, FIELD.width - 4, 14, 3, WOOD);
  times(66, (i) => sprig(ctx, id, 10 + i * 7.1, ROOF_Y - 17 + scatter(i + 3) * 7, i));
}

export const skyFill = (ctx: Ctx, id: SeasonId, part: number, height: number): CanvasGradient =>
  linear(ctx, 0, 0, 0, height, PALETTES[id].skies[part] ?? PALETTES[id].skies[0]);

/** All that never moves. The land is a sprite of its own, so that a new sky in the same season paints little. */
export const scene = sprites(2, FIELD.width, FIELD.height, (ctx, id: SeasonId, part: number, sky: SkyId) => {
  box(ctx, 0, 0, FIELD.width + 1, FIELD.height + 1, 0, { fill: skyFill(ctx, id, part, 620) });
  if (id === 'winter' && part !== 0)
    times(50, (i) =>
      disc(ctx, 24 + scatter(i + 1) * 432, 6 + scatter(i + 80) * 440, 0.6 + scatter(i), { fill: '#ffffffaa' }),
    );
  paintLandmark(ctx, sky, FIELD.width / 2, 596);
  blit(ctx, land(id), 0, LAND_Y - 30);
  pergola(ctx, id);
});
