import type { Rect } from '../../../sim/maths';
import { block, box, dice, disc, oval, shape, times } from '../../../runtime/drawing';
import { bandedSprite, blit, memoize, sprite, type Ctx } from '../../../runtime/sprites';
import { FIELD } from '../state';
import { hourAt, type Hour } from './hours';
import { CORAL, CREAM, cut, grain, INK, MUSTARD, star, TEAL } from './paper';

// What an upright screen shows above the field and below it. Each sheet repeats after one field's width.

const WIDTH = FIELD.width;
const DEPTH_PX = 520;
const FLAG_PX = 25;

const wave = (y: number, humps: number, toY: number): string =>
  `M${-WIDTH / humps} ${y}${`q${WIDTH / humps / 4} 14 ${WIDTH / humps / 2} 0t${WIDTH / humps / 2} 0`.repeat(humps + 2)}V${toY}H${-WIDTH / humps}Z`;

function paintHighSky(ctx: Ctx, { sky, stars }: Hour): void {
  box(ctx, 0, 0, WIDTH + 1, DEPTH_PX + 1, 0, { fill: sky[0] ?? CREAM });
  times(6, (i) => cut(ctx, wave(DEPTH_PX - 70 - i * 72, 1 + (i % 2), -20), '#3a2a8f12', 0.6));
  const roll = dice('high stars', 'paper');
  times(stars * 2, (i) => {
    const size = i % 5 ? roll(1.2, 2.4) : 4.5;
    shape(ctx, star(roll(0, WIDTH), roll(0, DEPTH_PX - 6), 4, size, size * 0.38), { fill: i % 3 ? CREAM : MUSTARD });
  });
  grain(ctx, WIDTH, DEPTH_PX);
}

function paintSoil(ctx: Ctx, { turf, wall }: Hour): void {
  box(ctx, 0, 0, WIDTH + 1, DEPTH_PX + 1, 0, { fill: turf[1] });
  box(ctx, 0, 0, WIDTH + 1, DEPTH_PX + 1, 0, { fill: '#24123f3c' });
  times(7, (i) => cut(ctx, wave(36 + i * 66, 2 + (i % 3), DEPTH_PX + 20), i % 2 ? '#24123f30' : '#ffb98a1c', 1.2));
  const roll = dice('soil', 'paper');
  times(70, () =>
    oval(ctx, roll(12, WIDTH - 12), roll(12, DEPTH_PX), roll(3, 9), roll(2, 5), { fill: '#ffffff1f' }, roll(-0.5, 0.5)),
  );
  for (const [x, y] of [
    [70, 66],
    [330, 196],
    [450, 84],
  ] as const) {
    shape(ctx, `M${x} ${y}q8-12 16 0t16 0 16-4`, { stroke: '#e79a9a', width: 7 });
    disc(ctx, x + 48, y - 5, 1.3, { fill: INK });
  }
  for (const [x, y] of [
    [210, 128],
    [480, 268],
    [90, 300],
  ] as const) {
    disc(ctx, x, y, 17, { fill: `${wall}44` });
    shape(ctx, `M${x} ${y}a3 3 0 0 1 6 0a7 7 0 0 1-14 0a11 11 0 0 1 22 0`, { stroke: '#24123f66', width: 2 });
  }
  grain(ctx, WIDTH, DEPTH_PX);
}

const sheetsFrom = memoize(3, (score: number) => {
  const hour = hourAt(score);
  return {
    sky: bandedSprite(WIDTH, DEPTH_PX, (ctx) => paintHighSky(ctx, hour)),
    soil: sprite(WIDTH, DEPTH_PX, (ctx) => paintSoil(ctx, hour)),
    cloud: sprite(150, 66, (ctx) => {
      ctx.scale(2, 1.6);
      cut(ctx, 'M6 37a11 11 0 0 1 13-12a16 16 0 0 1 31-3a12 12 0 0 1 19 15Z', hour.cloud, 1.2);
    }),
  };
});

const CLOUDS = [
  { x: 190, y: -130, pace: 0.08 },
  { x: 520, y: -220, pace: 0.11 },
  { x: 330, y: -320, pace: 0.14 },
];

export function drawSkyAndSoil(ctx: Ctx, hour: Hour, travelPx: number, calm: boolean, screen: Rect): void {
  const { sky, soil, cloud } = sheetsFrom(hour.from);
  block(ctx, screen.x, screen.y, screen.width, screen.height, hour.sky[0] ?? CREAM);
  blit(ctx, sky, 0, -DEPTH_PX);
  const lapPx = WIDTH + cloud.width;
  for (const { x, y, pace } of CLOUDS)
    blit(ctx, cloud, WIDTH - ((lapPx - x + (calm ? 0 : travelPx * pace)) % lapPx), y);
  for (const lap of [0, WIDTH]) blit(ctx, soil, lap - (calm ? 0 : travelPx % WIDTH), FIELD.height - 1);
}

/** Marks the field's top, which the bird cannot pass, and gives the score's pennant a line to hang from. */
export const bunting = sprite(WIDTH, 16, (ctx) => {
  times(WIDTH / FLAG_PX, (i) =>
    cut(ctx, `M${i * FLAG_PX + 4} 3h17l-8.500 11Z`, [CORAL, MUSTARD, TEAL, CREAM][i % 4] ?? CREAM, 0.6),
  );
  shape(ctx, `M0 2H${WIDTH}`, { stroke: INK, width: 2 });
});
