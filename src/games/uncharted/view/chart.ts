import type { Picture, View } from '../../../runtime/art';
import { disc, ink, label, shape } from '../../../runtime/drawing';
import { blit, memoize, placed, sprite, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { createChart, type Chart } from '../chart';
import { nth } from '../lists';
import { alongRoute } from '../routes';
import { SAIL_STEPS_PER_TICK } from '../state';
import { chartSheet } from './chart-sheet';
import { drawFlag } from './flag';
import { CREAM, inked, line, RED, titleFont } from './palette';
import { drawShip } from './ship';

const sheetOf = memoize(4, chartSheet);

const unknown = sprite(30, 38, (ctx) => {
  shape(ctx, 'M15 36L8 25A13 13 0 1 1 22 25Z', inked(CREAM));
  disc(ctx, 15, 14.5, 10.3, line(0.7, RED));
  label(ctx, '?', 15, 15.5, titleFont(21), { fill: RED });
});

const cross = sprite(30, 30, (ctx) => {
  for (const pen of [line(8, CREAM), line(4.5, RED)]) shape(ctx, 'M6 6Q16 13 24 24M24 5Q13 14 6 24', pen);
});

/** `steps` along the route that leaves island `leg`. */
export function drawChartShip(ctx: Ctx, chart: Chart, leg: number, steps: number, view: View): void {
  const route = nth(chart.routes, leg);
  const { x, y } = alongRoute(route, steps);
  const facing = alongRoute(route, steps + 5).x < alongRoute(route, steps - 5).x ? -1 : 1;
  const roll = view.calm ? 0 : Math.sin(view.clock / 14) * 0.07;
  placed(ctx, x, y + 4, () => zoomed(ctx, 0, 0, 0.34, () => drawShip(ctx, view)), facing, 1, roll);
}

/** The chart with its trail inked as far as the ship, and the first `claimed` islands flying the player's flag. */
export function drawChart(ctx: Ctx, chart: Chart, leg: number, steps: number, claimed: number, view: View): void {
  blit(ctx, sheetOf(chart), 0, 0);
  ctx.beginPath();
  chart.routes.slice(0, leg + 1).forEach((route, i) => {
    const sailed = i < leg ? route : [...route.slice(0, Math.max(0, Math.ceil(steps))), alongRoute(route, steps)];
    for (const { x, y } of sailed) ctx.lineTo(x, y);
  });
  ink(ctx, { ...line(2.4, RED), dash: [7, 5] });
  chart.islands.forEach(({ x, y }, i) => {
    const dock = nth(nth(chart.routes, i), 0);
    if (i <= leg) disc(ctx, dock.x, dock.y, 3.5, inked(CREAM));
    if (i === chart.islands.length - 1) stamp(ctx, cross, x + 4, y + 10);
    if (i < claimed) {
      shape(ctx, `M${x} ${y}v-32`, line(1.8));
      zoomed(ctx, x, y - 32, 0.42, () => drawFlag(ctx, view));
    } else stamp(ctx, unknown, x, y - 18 - (i === claimed && !view.calm ? 6 * Math.abs(Math.sin(view.clock / 11)) : 0));
  });
  drawChartShip(ctx, chart, leg, steps, view);
}

const MENU_SIZE = { width: 864, height: 540 };
const menuChart = memoize(1, (seed: string) => createChart(seed, 8, MENU_SIZE));

/** The ship goes round and round, and never stops. */
export const menuScene: Picture = {
  ...MENU_SIZE,
  draw(ctx, view) {
    const chart = menuChart('menu');
    const lap = chart.routes.reduce((sum, route) => sum + route.length - 1, 0);
    let steps = (24 + view.clock * SAIL_STEPS_PER_TICK * 0.5) % lap;
    let leg = 0;
    for (; steps > nth(chart.routes, leg).length - 1; leg++) steps -= nth(chart.routes, leg).length - 1;
    drawChart(ctx, chart, leg, steps, leg + 1, view);
  },
};
