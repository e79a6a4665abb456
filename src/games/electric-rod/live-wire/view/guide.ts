import type { Picture, View } from '../../../../runtime/art';
import { box, label } from '../../../../runtime/drawing';
import { stamp, type Ctx } from '../../../../runtime/sprites';
import type { Legend } from '../../../contract';
import { LEGEND_SIZE, postcard } from '../../../legend';
import { BRASS, font, GOLD, INK } from '../../view/palette';
import type { RideId } from '../rides';
import type { words } from '../words';
import { paintPattern } from './board';
import { bulb, postOf } from './cast';
import { drawRod, drawSparks, drawSurge } from './draw';
import { drawHazard } from './hazards';
import { PAINTWORK } from './paintwork';

/** A straight length of wire, with a lane between each pair of edges. */
function onWire(id: RideId, lanes: [number, number][], paint: (ctx: Ctx, view: View) => void): Picture {
  function paintBoard(ctx: Ctx): void {
    paintPattern(ctx, id, 0, 0, LEGEND_SIZE.width, LEGEND_SIZE.height);
    for (const [left, right] of lanes) {
      box(ctx, left - 7, -4, right - left + 14, 120, 0, { fill: BRASS[1], stroke: INK, width: 2 });
      box(ctx, left, 0, right - left, 120, 0, { fill: PAINTWORK[id].floor });
    }
  }
  return postcard(paintBoard, (ctx, view) => {
    ctx.lineCap = ctx.lineJoin = 'round';
    paint(ctx, view);
  });
}

const skimming = onWire('helter', [[70, 170]], (ctx, view) => {
  const nearness = 0.55 + 0.3 * Math.sin(view.clock / 25);
  const rod = { x: 77 + (1 - nearness) * 22, y: 44 };
  drawSparks(ctx, rod, { x: 70, y: 44, nearness }, view);
  drawRod(ctx, rod, 7, -0.3, false);
});

const banking = onWire('windmills', [[50, 190]], (ctx, { clock }) => {
  stamp(ctx, postOf('no'), 120, 36);
  drawRod(ctx, { x: 120, y: 72 + Math.sin(clock / 25) * 14 }, 7, 0, false);
});

const passing = onWire('teacups', [[50, 190]], (ctx, { clock }) => {
  stamp(ctx, postOf('no'), 120, 55);
  label(ctx, '×2', 78, 55, font(22), { fill: GOLD });
  drawRod(ctx, { x: 164, y: 50 + Math.sin(clock / 25) * 24 }, 8, 0, true);
});

const forking = onWire(
  'mirrors',
  [
    [26, 118],
    [164, 208],
  ],
  (ctx) => {
    for (const y of [18, 50]) stamp(ctx, bulb, 186, y);
    drawRod(ctx, { x: 186, y: 80 }, 7, 0, false);
  },
);

const timing = onWire('dodgems', [[28, 212]], (ctx, view) => {
  drawHazard(
    ctx,
    { kind: 'car', x: 120, y: 0, side: 1, phase: 0, arm: 1 },
    view.clock,
    { top: 34, motion: null },
    view,
  );
  drawRod(ctx, { x: 120, y: 78 }, 7, 0, false);
});

const fleeing = onWire('boats', [[70, 170]], (ctx, view) => {
  drawSurge(ctx, 78 + Math.sin(view.clock / 30) * 6, false, view);
  drawRod(ctx, { x: 120, y: 22 }, 7, 0, false);
});

export const legend: Legend<typeof words> = {
  skimBrass: skimming,
  bankAt: banking,
  orLet: passing,
  tightRich: forking,
  touchNothing: timing,
  outrunSurge: fleeing,
};
