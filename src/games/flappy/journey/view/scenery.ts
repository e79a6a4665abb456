import { box, dice, disc, oval, scatter, shape, times } from '../../../../runtime/drawing';
import { at, blit, memoize, sprite, sprites, type Ctx, type Sprite } from '../../../../runtime/sprites';
import { CREAM, cut, grain, MUSTARD, round, star } from '../../view/paper';
import type { LandId } from '../lands';
import { FIELD, GROUND_Y } from '../state';
import { hill, HORIZONS } from './horizons';
import { PAPERS } from './papers';

const WIDTH = FIELD.width;
/** The far strip hides all below this. */
const SKY_BOTTOM = 660;

function paintCaveRoof(ctx: Ctx): void {
  const { far, light } = PAPERS.cave;
  times(11, (i) =>
    cut(ctx, `M${i * 46 - 20} -4h60l-20 50-10 ${30 + scatter(i) * 90}-10-${30 + scatter(i) * 90}Z`, far[1]),
  );
  times(34, (i) => {
    const [x, y] = [scatter(i + 0.3) * WIDTH, 40 + scatter(i + 0.7) ** 2 * 300];
    shape(ctx, `M${x} 0V${y}`, { stroke: `${light}16` });
    disc(ctx, x, y, 6, { fill: `${light}18` });
    disc(ctx, x, y, 1.6, { fill: `${light}aa` });
  });
}

function paintAurora(ctx: Ctx): void {
  for (const [y, fill] of [
    [170, '#7dffc42a'],
    [230, '#c79bff26'],
    [290, '#7dffc41e'],
  ] as const)
    shape(ctx, `M-10 ${y}q120-110 250-30t250-70v64q-120 130-250 50t-250 50Z`, { fill });
}

function paintSky(ctx: Ctx, id: LandId): void {
  const { sky, sun, stars } = PAPERS[id];
  sky.forEach((fill, i) => cut(ctx, hill(i ? i * 100 : -30, 9, 1 + (i % 2), i * 2), fill, 1.2));
  const roll = dice('stars', id);
  times(stars, (i) => {
    const size = i % 6 ? roll(1.2, 2.4) : 4.5;
    shape(ctx, star(roll(0, WIDTH), roll(4, 420), 4, size, size * 0.38), { fill: `${CREAM}bb` });
  });
  if (id === 'cave') paintCaveRoof(ctx);
  if (id === 'glacier') paintAurora(ctx);
  if (!sun) return;
  for (const radius of [100, 74]) disc(ctx, sun.x, sun.y, radius, { fill: `${sun.fill}${stars ? '10' : '38'}` });
  if (stars) return cut(ctx, `M${sun.x + 8} ${sun.y - 30}a31 31 0 1 0 20 44a25 25 0 0 1-20-44Z`, sun.fill);
  cut(ctx, star(sun.x, sun.y, 18, 58, 46), '#ffdf94', 1.5);
  cut(ctx, round(sun.x, sun.y, 40), sun.fill, 1.5);
}

function paintGround(ctx: Ctx, id: LandId): void {
  const { ground, light } = PAPERS[id];
  box(ctx, -5, GROUND_Y, WIDTH + 10, 90, 0, { fill: ground[1] });
  cut(ctx, hill(786, 3, 5, 0), '#24123f30', 1);
  const roll = dice('ground', id);
  times(16, (i) => oval(ctx, 15 + i * 30, roll(748, 796), roll(2, 6), 2.4, { fill: '#ffffff22' }, roll(-0.4, 0.4)));
  cut(ctx, `M-24 ${GROUND_Y}v16${'q12 13 24 0'.repeat(22)}v-16Z`, ground[0]);
  box(ctx, -5, GROUND_Y, WIDTH + 10, 2, 0, { fill: '#ffffff55' });
  times(10, (i) => {
    const [x, y] = [36 + i * 48, roll(728, 733)];
    shape(ctx, star(x, y, 6, 4.6, 2.6), { fill: light });
    disc(ctx, x, y, 1.4, { fill: MUSTARD });
  });
}

const paintFar = (ctx: Ctx, id: LandId): void => HORIZONS[id].far(ctx, PAPERS[id]);
const paintNear = (ctx: Ctx, id: LandId): void => HORIZONS[id].near(ctx, PAPERS[id]);

/** `pace` is its share of the bird's speed. */
interface Strip {
  top: number;
  pace: number;
  picture: Sprite;
}

function strip(id: LandId, top: number, bottom: number, pace: number, paint: typeof paintSky): Strip {
  const picture = sprite(WIDTH, bottom - top, (ctx) => {
    at(ctx, 0, -top, 0, 1, () => paint(ctx, id));
    grain(ctx, WIDTH, bottom - top);
  });
  return { top, pace, picture };
}

/** Play needs this land and the next. */
const sheetsOf = memoize(2, (id: LandId) => ({
  sky: strip(id, 0, SKY_BOTTOM, 0, paintSky),
  far: strip(id, 404, GROUND_Y + 1, 0.1, paintFar),
  near: strip(id, 604, GROUND_Y + 1, 0.4, paintNear),
  ground: strip(id, GROUND_Y, FIELD.height + 1, 1, paintGround),
}));

const cloudOf = sprites(3, 140, 62, (ctx, fill: string) => {
  ctx.scale(1.45, 1.45);
  cut(ctx, 'M30 30a14 14 0 0 1 14-17a13 13 0 0 1 24 3a12 12 0 0 1 20 14Z', `${fill}88`, 1);
  cut(ctx, 'M6 37a11 11 0 0 1 13-12a16 16 0 0 1 31-3a12 12 0 0 1 19 15Z', `${fill}cc`, 1);
});

function drawStrip(ctx: Ctx, { picture, top, pace }: Strip, travelPx: number): void {
  const left = -((travelPx * pace) % WIDTH);
  blit(ctx, picture, left, top);
  if (left < 0) blit(ctx, picture, left + WIDTH, top);
}

export function drawSky(ctx: Ctx, id: LandId, travelPx: number): void {
  drawStrip(ctx, sheetsOf(id).sky, 0);
  const { cloud } = PAPERS[id];
  if (!cloud) return;
  const lapPx = WIDTH + 140;
  times(3, (i) =>
    blit(ctx, cloudOf(cloud), WIDTH - ((170 + i * 390 + travelPx * (0.04 + i * 0.012)) % lapPx), 70 + i * 118),
  );
}

export function drawHorizon(ctx: Ctx, id: LandId, travelPx: number): void {
  drawStrip(ctx, sheetsOf(id).far, travelPx);
  drawStrip(ctx, sheetsOf(id).near, travelPx);
}

export const drawGround = (ctx: Ctx, id: LandId, travelPx: number): void =>
  drawStrip(ctx, sheetsOf(id).ground, travelPx);

/** A land painted straight on to a canvas, for a picture that is made only once. */
export function paintStill(ctx: Ctx, id: LandId): void {
  ctx.lineJoin = 'round';
  ctx.lineCap = 'round';
  for (const paint of [paintSky, paintFar, paintNear, paintGround]) paint(ctx, id);
}
