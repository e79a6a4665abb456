import type { Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { disc, oval, times } from '../../../../runtime/drawing';
import { sprite, stamp, type Ctx } from '../../../../runtime/sprites';
import { glow } from '../../view/fittings';
import { bolt, crackle } from '../../view/live';
import { CREAM, INK, RED } from '../../view/palette';
import type { Frame } from '../motion';
import { inField, type WireState } from '../state';
import { firefliesOf, radiusOf, tip } from '../tips';
import { lanesOf, partAt } from '../wire';
import { tipSprite } from './icons';

const firefly = sprite(44, 44, (ctx) => {
  stamp(ctx, glow(44, '#c8ff5a'), 22, 22);
  for (const x of [16, 28]) oval(ctx, x, 18, 5, 3.5, { fill: '#ffffffcc' });
  disc(ctx, 22, 24, 5, { fill: '#eaff9a', stroke: INK });
  disc(ctx, 22, 17, 3, { fill: INK });
});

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
  const radius = radiusOf(state);
  if (tip(state, 'phantom')) stamp(ctx, tipSprite('phantom'), rod.x - 22, rod.y + 20, 0, 0.36);
  times(state.bumpers, (i) => {
    disc(ctx, rod.x, rod.y, radius + 5 + i * 5, { stroke: RED, width: 3.5 });
    disc(ctx, rod.x, rod.y, radius + 5 + i * 5, { stroke: CREAM, width: 3.5, dash: [5, 9] });
  });
  // It shrinks as it runs out.
  if (state.bubbleTicks > 0)
    disc(ctx, rod.x, rod.y, radius + 2 + Math.min(18, state.bubbleTicks / 3), {
      fill: '#8fe0ff55',
      stroke: '#fff',
      width: 2,
    });
}
