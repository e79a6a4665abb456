import { rowOf } from '../../../../sim/encore';
import { between, type Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, dice, disc, label, shape, times } from '../../../../runtime/drawing';
import { blit, placed, sprite, sprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { nth } from '../../lists';
import { mountain, palm } from '../../view/land';
import { shortName } from '../../view/names';
import { CREAM, GOLD, INK, inked, line, PAPER, RED, SAND, SEPIA, titleFont } from '../../view/palette';
import { compassRose, ribbon, twinRule, wobbly } from '../../view/paper';
import { drawShip } from '../../view/ship';
import { BEAST_ROW, columnsFrom } from '../seas';
import { columnOf, FIELD, SAIL_TICKS, type Odyssey } from '../state';
import { seaTitle, titleOf } from './captions';
import { roundel } from './icons';

const { width, height } = FIELD;
const WASHES = ['#8fc0b055', '#8fb0d866', '#d8785044', '#8fb06055', '#9098a066', '#a080c044'];
const SHORES = [SAND, '#f2f8f6', '#8a6a5c', '#7f9f54', '#8c9498', '#e6dcc4'];

/** Row −1 is where the ship enters the sea. The chart keeps to the top, clear of the choices. */
const placeOf = (row: number, column: number): Point => ({
  x: 240 + (column - 1) * 142,
  y: row === BEAST_ROW ? 108 : 426 - row * 76 - (column === 1 ? 0 : 14),
});

const leg = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;
const onward = (row: number, column: number): number[] => (row + 1 === BEAST_ROW ? [1] : columnsFrom(column));

const sheet = sprites(2, width, height, (ctx, sea: number) => {
  const roll = dice(sea, 'chart');
  box(ctx, 0, 0, width + 1, height + 1, 0, { fill: PAPER });
  box(ctx, 12, 12, width - 24, height - 24, 0, { fill: nth(WASHES, sea) });
  times(90, () => shape(ctx, `M${roll(20, 440)} ${roll(24, 776)}q4-5 8 0q4-5 8 0`, line(0.8, '#3f625e55')));
  for (const [x, y] of [
    [76, 104],
    [404, 104],
    [84, 540],
    [396, 548],
    [96, 690],
    [380, 716],
  ] as const) {
    placed(ctx, x, y, () => {
      const coast = wobbly(roll, 48, 22, 0.25);
      shape(ctx, coast, line(12, '#5c847d44'));
      shape(ctx, coast, inked(nth(SHORES, sea)));
      placed(ctx, -8, 4, () => mountain(ctx, 1.6), 0.75);
      placed(ctx, 22, 8, () => (sea % 3 === 0 ? palm(ctx) : mountain(ctx, 2)), 0.5);
    });
  }
  placed(ctx, 240, 680, () => compassRose(ctx), 1.3);
  twinRule(ctx, width, height, 10, 4);
  ctx.setLineDash([1, 7]);
  for (let row = -1; row < BEAST_ROW; row++) {
    for (const column of row < 0 ? [1] : [0, 1, 2]) {
      for (const next of onward(row, column))
        shape(ctx, leg(placeOf(row, column), placeOf(row + 1, next)), line(2.2, SEPIA));
    }
  }
});

const tag = sprites(16, 110, 26, (ctx, text: string) =>
  label(ctx, text, 55, 13, titleFont(21), { fill: INK, stroke: CREAM, width: 5 }, 104),
);
const halo = sprite(80, 80, (ctx) => disc(ctx, 40, 40, 35, line(8, GOLD)));

function shipPlace({ route, phase, ticks }: Odyssey, blend: number): Point {
  const at = (row: number): Point => placeOf(row, route[row] ?? 1);
  const row = route.length - 1;
  return phase === 'sail' ? between(at(row - 1), at(row), Math.min(1, (ticks + blend) / (SAIL_TICKS - 8))) : at(row);
}

export function drawChartShip(ctx: Ctx, state: Odyssey, view: View): void {
  const { x, y } = shipPlace(state, view.blend);
  zoomed(ctx, x, y + 22, 0.36, () => drawShip(ctx, view));
}

export function drawChart(ctx: Ctx, state: Odyssey, view: View): void {
  const { chart, route, phase } = state;
  blit(ctx, sheet(rowOf(state)), 0, 0);
  const here = route.length - 1;
  const open = phase === 'chart' ? columnsFrom(columnOf(state)) : [];
  const sailed = route.map((column, row) => leg(placeOf(row - 1, route[row - 1] ?? 1), placeOf(row, column)));
  if (here >= 0) shape(ctx, sailed.join(''), line(4, RED));
  for (const column of open) shape(ctx, leg(shipPlace(state, 0), placeOf(here + 1, column)), line(4, GOLD));
  chart.forEach((stops, row) =>
    stops.forEach(({ kind, monster }, column) => {
      const { x, y } = placeOf(row, row === BEAST_ROW ? 1 : column);
      const bound = phase === 'sail' && row === here && (row === BEAST_ROW || column === columnOf(state));
      ctx.globalAlpha = row > here || bound ? 1 : 0.3;
      if (row === here + 1 && open.includes(column)) stamp(ctx, halo, x, y);
      zoomed(ctx, x, y, row === BEAST_ROW ? 1.3 : 1, () => stamp(ctx, roundel(`to-${kind}`), 0, 0));
      stamp(ctx, tag(row === BEAST_ROW ? shortName(monster) : titleOf(kind)), x, y + (row === BEAST_ROW ? 40 : 32));
      ctx.globalAlpha = 1;
    }),
  );
  stamp(ctx, ribbon(seaTitle(state), 26), width / 2, 44);
  drawChartShip(ctx, state, view);
}
