import { TAU, type Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { disc, ink, oval, times } from '../../../../runtime/drawing';
import { centred, memoize, sprite, stamp, type Ctx } from '../../../../runtime/sprites';
import { glow } from '../../view/fittings';
import { bolt, crackle } from '../../view/live';
import { CREAM, INK, RED, SPARK, STEEL } from '../../view/palette';
import { isIcy } from '../charging';
import type { Frame } from '../motion';
import { inField, type WireState } from '../state';
import { firefliesOf, radiusOf, sparkPxOf, tip } from '../tips';
import { lanesOf, partAt, trace } from '../wire';
import { chevron, mote } from './cast';
import { tipSprite } from './icons';

const bumper = memoize(12, (radius: number) =>
  centred(2 * radius + 6, 2 * radius + 6, (ctx) => {
    disc(ctx, 0, 0, radius, { stroke: RED, width: 3.5 });
    disc(ctx, 0, 0, radius, { stroke: CREAM, width: 3.5, dash: [5, 9] });
  }),
);

const coilTurn = memoize(7, (radius: number) =>
  centred(2 * radius + 4, 12, (ctx) => oval(ctx, 0, 0, radius, 4, { stroke: '#ff9a4a', width: 2.5 })),
);

const firefly = sprite(44, 44, (ctx) => {
  stamp(ctx, glow(44, '#c8ff5a'), 22, 22);
  for (const x of [16, 28]) oval(ctx, x, 18, 5, 3.5, { fill: '#ffffffcc' });
  disc(ctx, 22, 24, 5, { fill: '#eaff9a', stroke: INK });
  disc(ctx, 22, 17, 3, { fill: INK });
});

/** The tips that change what a wall gives each show where, or how much. */
function drawWallTips(ctx: Ctx, state: WireState, frame: Frame, rod: Point, { calm }: View): void {
  const [radius, y] = [radiusOf(state), frame.top - rod.y];
  const { contact, wallSide, alongPx, furthestY } = state;
  if (tip(state, 'brush'))
    disc(ctx, rod.x, rod.y, radius + sparkPxOf(state), { stroke: SPARK, width: 2, dash: [2, 7] });
  // Motes line the walls that pay more.
  const icy = isIcy(state);
  if (icy || tip(state, 'southpaw'))
    for (const row of trace(state.parts).rows.filter((each, i) => i % 4 === 0 && Math.abs(each.y - y) < 110))
      for (const x of icy ? [row.left - 14, row.right + 14] : [row.left - 14]) {
        const at = inField(frame, { x, y: row.y });
        stamp(ctx, mote(true), at.x, at.y);
      }
  if (tip(state, 'coil') && contact)
    times(Math.min(7, alongPx / 30), (i) => stamp(ctx, coilTurn(13 + i * 2), rod.x, rod.y + 14 + i * 6));
  if (tip(state, 'flywheel'))
    times(6, (i) => {
      const radians = (i * TAU) / 6 + (calm ? 0 : furthestY / 30);
      ctx.beginPath();
      ctx.arc(rod.x, rod.y, radius + 14, radians, radians + 0.6);
      ink(ctx, { stroke: STEEL[1], width: 3 });
    });
  if (tip(state, 'tuning-fork') && wallSide !== 0)
    for (const outPx of [22, 36]) stamp(ctx, chevron, rod.x - wallSide * outPx, rod.y, (-wallSide * TAU) / 4, 0.7);
}

/** What the tips put on the wire and round the rod. */
export function drawTricks(ctx: Ctx, state: WireState, frame: Frame, rod: Point, view: View): void {
  for (const { a, b, ticksLeft } of state.bolts)
    bolt(ctx, { a: inField(frame, a), b: inField(frame, b) }, crackle(view), 0.6 + ticksLeft / 6, 7);
  times(firefliesOf(state), (i) => {
    const y = frame.top - rod.y + 44 - i * 30 + (view.calm ? 0 : Math.sin(view.clock / 13 + i * 2) * 10);
    const { x, half } = lanesOf(partAt(state.parts, y), y);
    const on = (insidePx: number): Point => inField(frame, { x: x + (i % 2 ? -1 : 1) * (half - insidePx), y });
    bolt(ctx, { a: on(0), b: on(16) }, crackle(view) + i, 0.9, 3);
    stamp(ctx, firefly, on(16).x, on(16).y);
  });
  drawWallTips(ctx, state, frame, rod, view);
  const radius = radiusOf(state);
  if (tip(state, 'phantom')) stamp(ctx, tipSprite('phantom'), rod.x - 22, rod.y + 20, 0, 0.36);
  times(state.bumpers, (i) => stamp(ctx, bumper(Math.round(radius) + 5 + i * 5), rod.x, rod.y));
  // It shrinks as it runs out.
  if (state.bubbleTicks > 0)
    disc(ctx, rod.x, rod.y, radius + 2 + Math.min(18, state.bubbleTicks / 3), {
      fill: '#8fe0ff55',
      stroke: '#fff',
      width: 2,
    });
}
