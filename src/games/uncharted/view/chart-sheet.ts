import { distance, TAU, type Point } from '../../../sim/maths';
import { box, dice, disc, label, shape, times, type Roll } from '../../../runtime/drawing';
import type { Job } from '../../../runtime/jobs';
import { placed, slicedSprite, type Ctx, type Sprite } from '../../../runtime/sprites';
import type { Chart } from '../chart';
import { nth } from '../lists';
import { FRAME_PX, type Circle } from '../routes';
import { words } from '../words';
import { paintIsland } from './land';
import { islandName, seaName } from './names';
import { CREAM, INK, inked, line, PAPER, RED, SEPIA, textFont } from './palette';
import { compassRose, parchment, ribbon, twinRule, weather } from './paper';

const RIPPLE = 'M-34 9q4 4 8 0q4 4 8 0q4 4 8 0q4 4 8 0q4 4 8 0q4 4 8 0q4 4 8 0q4 4 8 0';

/** What a chart maker puts in empty water: a serpent, a whale, a wreck and a whirlpool. */
const ORNAMENTS: readonly ((ctx: Ctx) => void)[] = [
  (ctx) => {
    shape(
      ctx,
      'M-4 9C-4-10 14-10 14 9H8C8-2 2-2 2 9ZM19 9Q20-2 31-6Q25 1 25 9ZM-18 9Q-14-4-20-9L-31-7-27-11-33-14Q-20-24-13-14Q-7-4-10 9Z',
      inked('#7f9f6a', 1),
    );
    shape(ctx, 'M-16-18l4-4 1 6 5-1-3 5 5 2-4 3M0-4l1-6 4 4 4-4 1 6', inked(RED, 0.7));
    disc(ctx, -21, -14, 1.2, { fill: INK });
  },
  (ctx) => {
    shape(ctx, 'M-28 9C-32-14 0-12 12 2Q20 4 21-5L15-12 23-10 30-14 26-4Q26 6 20 9Z', inked('#8496a3', 1));
    shape(ctx, 'M-28 3Q-18 7-12 2M-16-10v-8q-3-7-8-3m8 3q3-7 8-3M-6-4l-3 7M-1-3l-3 7M4 0l-3 6', line(0.8));
    disc(ctx, -17, -1, 1.2, { fill: INK });
  },
  (ctx) => {
    shape(ctx, 'M-20 9L-26-6-16-8 12 9Z', inked('#a5784a', 1));
    shape(ctx, 'M-6-2L8-24M-3-22L14-11M-22 0L-6 8', line(1.3));
    shape(ctx, 'M-2-21L13-11 7-3 5-8 1-7 0-12-6-12Z', inked(CREAM, 0.8));
  },
  (ctx) => shape(ctx, 'M0-4c4-3 7 3 0 4c-11 1-11-9 0-9c16 0 16 13 0 13c-22 0-22-18 0-18q16 0 22 8', line(1, SEPIA)),
];

function* paintSea(ctx: Ctx, roll: Roll, { width, height, compass, islands, routes }: Chart): Job {
  box(ctx, 0, 0, width, height, 0, { fill: '#8fb5a544' });
  times(32, (i) =>
    placed(
      ctx,
      compass.x,
      compass.y,
      () => shape(ctx, 'M40 0H1100', line(0.6, i % 4 ? '#70492a38' : '#b3261a48')),
      1,
      1,
      (i * TAU) / 32,
    ),
  );
  yield;
  const taken: Circle[] = [compass, ...islands];
  const isClear = (at: Point, px: number): boolean => taken.every((other) => distance(at, other) > other.radius + px);
  const course = routes.slice(0, -1).flat();
  let ornaments = 0;
  times(400, () => {
    const at = { x: roll(66, width - 66), y: roll(74, height - 60), radius: 34 };
    if (ornaments === ORNAMENTS.length || !isClear(at, 30) || course.some((point) => distance(at, point) < 34)) return;
    const ornament = nth(ORNAMENTS, ornaments++);
    taken.push({ ...at, radius: 70 });
    placed(ctx, at.x, at.y, () => {
      ornament(ctx);
      shape(ctx, RIPPLE, line(0.9, SEPIA));
    });
  });
  let strokes = '';
  for (let y = FRAME_PX + 6; y < height; y += 9) {
    for (let x = roll(0, 30); x < width; x += roll(20, 58)) {
      if (distance({ x, y }, compass) < compass.radius) continue;
      strokes += `M${x} ${y + roll(-2, 2)}${roll(0, 1) < 0.16 ? 'q3 3 6-1q3 4 6 1' : `h${roll(4, 13)}`}`;
    }
  }
  shape(ctx, strokes, line(0.7, '#3f625e66'));
}

function paintFrame(ctx: Ctx, { width, height }: Chart): void {
  box(ctx, 0, 0, width, height, 0, line(2 * FRAME_PX, PAPER));
  twinRule(ctx, width, height, FRAME_PX - 7, 7);
  ctx.save();
  ctx.lineCap = 'butt';
  ctx.setLineDash([20, 20]);
  const inset = FRAME_PX - 3;
  box(ctx, inset, inset, width - 2 * inset, height - 2 * inset, 0, line(3, SEPIA));
  ctx.restore();
  for (const x of [inset, width - inset]) {
    for (const y of [inset, height - inset]) {
      disc(ctx, x, y, 10, inked(CREAM));
      shape(ctx, `M${x} ${y - 8}l2 6 6 2-6 2-2 6-2-6-6-2 6-2Z`, { fill: RED });
    }
  }
}

/** All of a chart that does not change as it is sailed. */
export const chartSheet = (chart: Chart): Sprite =>
  slicedSprite(chart.width, chart.height, function* (ctx) {
    const { width, height, compass, islands } = chart;
    const roll = dice(chart.seed);
    parchment(ctx, width, height);
    yield* paintSea(ctx, roll, chart);
    for (const island of islands) {
      yield;
      paintIsland(ctx, island);
    }
    yield;
    placed(ctx, compass.x, compass.y, () => compassRose(ctx));
    for (const island of islands) {
      const { x, lobes } = island;
      const foot = Math.max(...lobes.map((lobe) => lobe.y + lobe.short));
      label(ctx, islandName(island), x, foot + 13, textFont(11.5), { fill: INK, stroke: '#e6dcb0cc', width: 3.5 });
    }
    paintFrame(ctx, chart);
    yield;
    weather(ctx, roll, width, height);
    const title = ribbon(words.names.sea({ name: seaName(chart) }), 22);
    placed(ctx, (width - title.width) / 2, 0, () => title.paint(ctx));
  });
