import { box, cropped, disc, scatter, shape, times } from '../../../../runtime/drawing';
import { at, blit, memoize, sprite, type Ctx } from '../../../../runtime/sprites';
import { grain, INK, round, star } from '../../view/paper';
import type { LandId } from '../lands';
import { GROUND_Y, PILLAR_WIDTH } from '../state';
import { PAPERS } from './papers';

/** Room for the cap and the shadow, neither of which can be hit. */
const SIDE_PX = 8;
const COURSE_PX = 40;

/** One course of each land's pattern, with its top at y = 0. */
const COURSES: Readonly<Record<LandId, (ctx: Ctx, fill: string, n: number) => void>> = {
  meadow: (ctx, fill) => shape(ctx, 'M0 20q32-4 56-24v20q-24 20-56 24Z', { fill }),
  canyon: (ctx, fill, n) => shape(ctx, `M0 6l20 3 36-5v${8 + scatter(n) * 16}l-30 4-26-3Z`, { fill }),
  crags: (ctx, fill, n) =>
    shape(ctx, n % 2 ? 'M3 4l30-2 3 32-31 3ZM39 3h15v33l-12-2Z' : 'M2 3l16 1-3 32H2ZM22 3l31 2-2 31-32 1Z', { fill }),
  coast(ctx, fill, n) {
    shape(ctx, 'M12 0q4 20 0 40M28 0q-4 20 0 40M43 0q3 20 0 40', { stroke: fill, width: 4 });
    if (n % 3 === 1) shape(ctx, 'M0 16l56-5M0 23l56-5M0 30l56-5', { stroke: '#e3c794', width: 5 });
    else disc(ctx, 12 + scatter(n) * 30, 20, 3.5, { stroke: '#f0e6d2', width: 2 });
  },
  town(ctx, fill) {
    shape(ctx, 'M18 32V18a10 10 0 0 1 20 0v14Z', { fill, stroke: INK, width: 1.5 });
    shape(ctx, 'M28 8v24M18 21h20M0 39h56', { stroke: INK, width: 1.5 });
  },
  cave(ctx, fill, n) {
    shape(ctx, n % 2 ? 'M0 0l34 12-12 28-22-8Z' : 'M56-4L24 14l14 26 18-6Z', { fill });
    disc(ctx, 8 + scatter(n) * 40, 24, 2.2, { fill: PAPERS.cave.light });
  },
  glacier: (ctx, fill, n) => shape(ctx, n % 2 ? 'M0 6l30 16-30 22Z' : 'M56-6L22 20l34 18Z', { fill }),
  storm: (ctx, fill) => shape(ctx, 'M36 0L18 24h18L20 40', { stroke: fill, width: 3.5 }),
  fair: (ctx, fill, n) => shape(ctx, star(n % 2 ? 18 : 38, 20, 5, 14, 6), { fill }),
  jungle: (ctx, fill) => shape(ctx, 'M0 4q28 8 56 0M18 14v22M38 14v22', { stroke: fill, width: 3.5 }),
  mills: (ctx, fill) => shape(ctx, 'M0 0l56 40M56 0L0 40M0 0h56', { stroke: fill, width: 4 }),
  dunes: (ctx, fill, n) =>
    shape(
      ctx,
      n % 2 ? `M12 20q16-16 32 0q-16 14-32 0Z${round(28, 19, 4)}` : 'M12 14l8-6 8 6 8-6 8 6M28 22v14m-8-8h16',
      { stroke: fill, width: 2.5 },
    ),
  volcano: (ctx, fill, n) =>
    shape(ctx, n % 2 ? 'M0 12l20 6 12-12 24 14M20 18l6 22' : 'M26 0l10 18L0 30M36 18l20 14', {
      stroke: fill,
      width: 3,
    }),
};

/** A cap with its mouth at y = 0. */
function paintCap(ctx: Ctx, id: LandId): void {
  const style = { fill: PAPERS[id].pillar[2], stroke: INK, width: 2 };
  if (id === 'glacier') return shape(ctx, `M-2 20V10${'l7.500-11 7.500 11'.repeat(4)}v10Z`, style);
  shape(ctx, `M-3 0h62v14${'q-6.200 9-12.400 0'.repeat(5)}Z`, style);
  box(ctx, -1, 2, 58, 3, 0, { fill: '#ffffff77' });
}

function paintShaft(ctx: Ctx, id: LandId, lengthPx: number): void {
  const [body, pattern] = PAPERS[id].pillar;
  box(ctx, PILLAR_WIDTH, 8, 7, lengthPx - 12, 0, { fill: '#24123f2b' });
  cropped(ctx, 0, 10, PILLAR_WIDTH, lengthPx - 20, () => {
    box(ctx, 0, 0, PILLAR_WIDTH, lengthPx, 0, { fill: body });
    times(Math.ceil(lengthPx / COURSE_PX), (n) => {
      ctx.translate(0, n ? COURSE_PX : 18);
      COURSES[id](ctx, pattern, n);
    });
  });
  box(ctx, 5, 10, 6, lengthPx - 20, 0, { fill: '#ffffff30' });
  box(ctx, PILLAR_WIDTH - 13, 10, 13, lengthPx - 20, 0, { fill: '#24123f26' });
  box(ctx, 0, 10, PILLAR_WIDTH, lengthPx - 20, 0, {
    stroke: id === 'storm' || id === 'volcano' ? '#b9c0dc' : INK,
    width: 2,
  });
}

const pillar = (id: LandId, lengthPx: number) =>
  sprite(PILLAR_WIDTH + 2 * SIDE_PX, lengthPx + 4, (ctx) => {
    at(ctx, SIDE_PX, 2, 0, 1, () => {
      paintShaft(ctx, id, lengthPx);
      paintCap(ctx, id);
      ctx.translate(0, lengthPx);
      ctx.scale(1, -1);
      paintCap(ctx, id);
    });
    grain(ctx, PILLAR_WIDTH, lengthPx);
  });

/** One long pillar serves for all that reach the top or the ground. A fork's middle is a short one. */
const pillarsOf = memoize(4, (id: LandId) => memoize(4, (lengthPx: number) => pillar(id, lengthPx)));
const LONG_PX = GROUND_Y + 40;

/** A pillar from `top` to `bottom`, either of which may lie outside the field. */
export function drawPillar(ctx: Ctx, id: LandId, left: number, top: number, bottom: number): void {
  const lengthPx = top < 0 || bottom > GROUND_Y ? LONG_PX : Math.max(20, Math.round(bottom - top));
  blit(ctx, pillarsOf(id)(lengthPx), left - SIDE_PX, (top < 0 ? bottom - lengthPx : top) - 2);
}
