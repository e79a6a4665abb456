import { TAU } from '../../../sim/maths';
import { box, dice, disc, oval, shape } from '../../../runtime/drawing';
import { at, blit, memoize, sprite, type Ctx } from '../../../runtime/sprites';
import { FIELD, GROUND_Y } from '../state';
import { hourAt, type Hour } from './hours';
import { CORAL, CREAM, cut, grain, MUSTARD, round, star } from './paper';

const WIDTH = FIELD.width;
/** The mountains hide all below this. */
const SKY_HEIGHT = 272;

type Ridge = (x: number) => number;

/** A rolling line that meets itself after one field's width. */
const ridge =
  (y: number, height: number, humps: number, shift: number): Ridge =>
  (x) =>
    y + height * (Math.sin((TAU * humps * x) / WIDTH + shift) + 0.4 * Math.sin((TAU * (humps + 1) * x) / WIDTH));

/** All that lies below a line, in the short straight snips of scissors. */
function below(line: Ridge, snipPx = 11): string {
  let data = `M${-snipPx} ${FIELD.height + 20}`;
  for (let x = -snipPx; x <= WIDTH + snipPx; x += snipPx) data += `L${x} ${line(x)}`;
  return `${data}V${FIELD.height + 20}Z`;
}

function paintSky(ctx: Ctx, { sky, sun, stars }: Hour): void {
  sky.forEach((fill, i) => cut(ctx, below(ridge(i ? i * 46 - 4 : -30, 6, 1 + (i % 2), i * 2)), fill, 1.2));
  const roll = dice('stars', 'paper');
  for (let i = 0; i < stars; i++) {
    const size = i % 5 ? roll(1.2, 2.4) : 4.5;
    shape(ctx, star(roll(0, WIDTH), roll(4, 190), 4, size, size * 0.38), { fill: i % 3 ? CREAM : MUSTARD });
  }
  for (const radius of [76, 58]) disc(ctx, sun.x, sun.y, radius, { fill: `${sun.fill}${stars ? '14' : '38'}` });
  if (stars) {
    cut(ctx, `M${sun.x + 8} ${sun.y - 30}a31 31 0 1 0 20 44a25 25 0 0 1-20-44Z`, sun.fill);
  } else {
    cut(ctx, star(sun.x, sun.y, 18, 47, 36), MUSTARD, 1.5);
    cut(ctx, round(sun.x, sun.y, 31), sun.fill, 1.5);
  }
}

function paintMountains(ctx: Ctx, { mountains, cloud }: Hour): void {
  const peak = (x: number, y: number, fill: string): void => {
    cut(ctx, `M${x} ${y}l34 30 14 4 92 96h-280l86-88 16-5Z`, fill, 2.5);
    if (y < 205) shape(ctx, `M${x} ${y}l22 19.400-11-2-6 9-8-9-9 6-1-6-8 3Z`, { fill: cloud });
    shape(ctx, `M${x} ${y}l34 30 14 4 92 96h-118l-18-62 9-28Z`, { fill: '#24123f14' });
  };
  for (const lap of [-WIDTH, 0, WIDTH]) {
    for (const [x, y] of [
      [70, 178],
      [190, 198],
      [315, 212],
      [470, 186],
    ] as const)
      peak(x + lap, y, mountains[0]);
  }
  cut(ctx, below(ridge(250, 12, 3, 1), 25), mountains[1], 3);
}

function cottage(ctx: Ctx, x: number, y: number, { wall, window, woods }: Hour): void {
  cut(ctx, `M${x - 9} ${y + 4}v-15h18v15ZM${x + 4} ${y - 12}v-9h3v9Z`, wall, 1);
  cut(ctx, `M${x - 12} ${y - 10}l6-8h12l6 8Z`, '#c9605c', 1);
  box(ctx, x - 6, y - 7, 5, 5, 1, { fill: window });
  box(ctx, x + 2, y - 7, 4, 9, 1, { fill: woods[1] });
}

function windmill(ctx: Ctx, x: number, y: number, { wall, window }: Hour): void {
  cut(ctx, `M${x - 9} ${y + 4}l4-30h10l4 30Z`, wall, 1);
  cut(ctx, `M${x - 7} ${y - 25}q7-14 14 0Z`, '#c9605c', 1);
  box(ctx, x - 2, y - 10, 4, 7, 2, { fill: window });
  at(ctx, x, y - 26, 0.6, 1, () => {
    for (let sail = 0; sail < 4; sail++) {
      ctx.rotate(TAU / 4);
      cut(ctx, 'M-.6 0v-22h7v16h-5.500v6Z', wall, 1);
    }
  });
  disc(ctx, x, y - 26, 2, { fill: '#c9605c' });
}

function paintHills(ctx: Ctx, hour: Hour): void {
  const [back, front] = [ridge(280, 11, 2, 2.6), ridge(303, 9, 2, 5.6)];
  windmill(ctx, 215, back(215), hour);
  for (const x of [60, 74, 280, 420, 436, 449])
    cut(ctx, `M${x - 6} ${back(x) + 3}l6-${17 + (x % 7)} 6 ${17 + (x % 7)}Z`, hour.hills[1], 1);
  cut(ctx, below(back), hour.hills[0], 3);
  for (const x of [92, 118, 352, 500]) cottage(ctx, x, front(x), hour);
  cut(ctx, below(front), hour.hills[1], 3);
  ctx.setLineDash([4, 5]);
  for (const down of [7, 15])
    shape(
      ctx,
      below((x) => front(x) + down),
      { stroke: '#ffffff38' },
    );
}

function paintWoods(ctx: Ctx, { woods, hills, stars }: Hour): void {
  const line = ridge(337, 5, 3, 0);
  const roll = dice('woods', 'paper');
  for (const x of [28, 54, 168, 262, 290, 316, 410, 470, 520]) {
    const y = line(x) - roll(12, 24);
    if (x % 4) {
      cut(ctx, round(x, y, 14), woods[0], 1.5);
      shape(ctx, `M${x} ${y - 6}v36m0-22l-6-6m6 1l6-6`, { stroke: woods[1], width: 1.8 });
    } else {
      cut(ctx, `M${x} ${y - 20}l9 16h-4l9 14h-5l9 18h-36l9-18h-5l9-14h-4Z`, woods[1], 1.5);
      shape(ctx, `M${x} ${y - 20}v48h-18l9-18h-5l9-14h-4Z`, { fill: woods[0] });
    }
  }
  cut(ctx, below(line), woods[0], 3);
  const hedge = Array.from({ length: 23 }, (_, i) => round(i * 25, 358, 14 + (((i % 22) * 7) % 5)));
  cut(ctx, hedge.join(''), woods[1]);
  for (let x = 10; x < WIDTH - 5; x += 13)
    disc(ctx, x, roll(stars ? 312 : 346, 355), 1.2, { fill: stars ? '#f2ff9c' : hills[0] });
}

function paintGround(ctx: Ctx, { turf, wall }: Hour): void {
  box(ctx, -5, GROUND_Y, WIDTH + 10, 50, 0, { fill: turf[1] });
  cut(ctx, below(ridge(391, 2, 5, 0)), '#24123f30', 1);
  const roll = dice('ground', 'paper');
  for (let x = 14; x < WIDTH - 10; x += 29)
    oval(ctx, x, roll(382, 396), roll(2, 5), 2, { fill: '#ffffff2b' }, roll(-0.4, 0.4));
  cut(ctx, `M-22 ${GROUND_Y}v13${'q11 12 22 0'.repeat(27)}v-13Z`, turf[0]);
  box(ctx, -5, GROUND_Y, WIDTH + 10, 2, 0, { fill: '#ffffff55' });
  for (let x = 33; x < WIDTH; x += 44) {
    const y = roll(367, 371);
    shape(ctx, star(x, y, 6, 4.2, 2.4), { fill: x % 3 ? wall : CORAL });
    disc(ctx, x, y, 1.4, { fill: MUSTARD });
  }
}

/** Each is only as tall as what shows of it. `pace` is its share of the pipes' speed. */
export const LAYERS = [
  { top: 172, bottom: 298, pace: 0.08, paint: paintMountains },
  { top: 214, bottom: 346, pace: 0.22, paint: paintHills },
  { top: 284, bottom: GROUND_Y + 1, pace: 0.5, paint: paintWoods },
];
const GROUND = { top: GROUND_Y, bottom: FIELD.height + 1, pace: 1, paint: paintGround };

const strip = (hour: Hour, top: number, bottom: number, paint: (ctx: Ctx, hour: Hour) => void) =>
  sprite(WIDTH, bottom - top, (ctx) => {
    at(ctx, 0, -top, 0, 1, () => paint(ctx, hour));
    grain(ctx, WIDTH, bottom - top);
  });

/** Play needs three times of day at most: the last, this one and the next. */
const sheetsFrom = memoize(3, (score: number) => {
  const hour = hourAt(score);
  return {
    sky: strip(hour, 0, SKY_HEIGHT, paintSky),
    cloud: sprite(96, 44, (ctx) => {
      cut(ctx, 'M30 30a14 14 0 0 1 14-17a13 13 0 0 1 24 3a12 12 0 0 1 20 14Z', `${hour.cloud}aa`, 1);
      cut(ctx, 'M6 37a11 11 0 0 1 13-12a16 16 0 0 1 31-3a12 12 0 0 1 19 15Z', hour.cloud, 1.5);
    }),
    strips: [...LAYERS, GROUND].map((layer) => ({
      ...layer,
      picture: strip(hour, layer.top, layer.bottom, layer.paint),
    })),
  };
});

const CLOUDS = [
  { x: 130, y: 38, pace: 0.04 },
  { x: 330, y: 104, pace: 0.06 },
  { x: 560, y: 56, pace: 0.05 },
];

/** The whole field but for the pipes and the bird. With `calm`, only the ground moves. */
export function drawScenery(ctx: Ctx, hour: Hour, travelPx: number, calm: boolean): void {
  const { sky, cloud, strips } = sheetsFrom(hour.from);
  const movedPx = (pace: number): number => (calm && pace < 1 ? 0 : travelPx * pace);
  blit(ctx, sky, 0, 0);
  const lapPx = WIDTH + cloud.width;
  for (const { x, y, pace } of CLOUDS) blit(ctx, cloud, WIDTH - ((lapPx - x + movedPx(pace)) % lapPx), y);
  for (const { picture, top, pace } of strips) {
    const left = -(movedPx(pace) % WIDTH);
    blit(ctx, picture, left, top);
    blit(ctx, picture, left + WIDTH, top);
  }
}

/** The land painted straight on to a canvas, for a picture that is made only once. */
export function paintStill(ctx: Ctx, hour: Hour): void {
  ctx.lineJoin = 'round';
  for (const { paint } of [{ paint: paintSky }, ...LAYERS, GROUND]) {
    ctx.save();
    paint(ctx, hour);
    ctx.restore();
  }
  grain(ctx, WIDTH, FIELD.height);
}
