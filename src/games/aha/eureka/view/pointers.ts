import { clamp, distance, type Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { disc, shape } from '../../../../runtime/drawing';
import { centred, stamp, type Ctx } from '../../../../runtime/sprites';
import { BLUE, GOLD, INK, sketch } from '../../view/pen';
import { easelOf, middleOf } from '../commissions';
import { FIELD, isInspired, type EurekaState } from '../state';

// The first lessons again, for one who cannot read them.

const hand = centred(60, 84, (ctx) =>
  sketch(ctx, 'M-16 6V-32a6 6 0 0 1 12 0V-8q8-6 10 2 8-5 10 3 9-3 9 7V20Q24 36 6 36H-4Q-14 34-26 10q2-9 10 2Z', '#fff'),
);

export const isGathering = ({ train }: EurekaState): boolean => train.length < 2;

/** Until the first train is in, dots lead to the nearest bulb and then to the easel. */
function drawWay(ctx: Ctx, state: EurekaState, head: Point, { clock, calm }: View): void {
  const [nearest] = state.bulbs.toSorted((a, b) => distance(head, a) - distance(head, b));
  const to = isGathering(state) ? nearest : middleOf(easelOf(state));
  if (!to) return;
  const lengthPx = distance(head, to);
  for (let px = 40 + (calm ? 0 : clock % 24); px < lengthPx - 24; px += 24) {
    const [x, y] = [head.x + ((to.x - head.x) * px) / lengthPx, head.y + ((to.y - head.y) * px) / lengthPx];
    disc(ctx, x, y, 4.5, { fill: BLUE, stroke: '#fff', width: 2 });
  }
}

/** Until the first dash, a finger beside a full ring presses and lifts. */
function drawLift(ctx: Ctx, head: Point, { clock, calm }: View): void {
  const liftPx = calm ? 16 : clamp((clock % 60) - 24, 0, 8) * 3;
  const [x, y] = [head.x + (head.x < FIELD.width / 2 ? 76 : -96), Math.min(head.y, FIELD.height - 100)];
  disc(ctx, x, y, 12, { fill: GOLD, stroke: INK, width: 2 });
  if (liftPx > 0) shape(ctx, `M${x} ${y - 18}v-12m-15 17l-9-9m39 9l9-9`, { stroke: BLUE, width: 4 });
  stamp(ctx, hand, x + 10 + liftPx / 2, y + 34 + liftPx);
}

export function drawPointers(ctx: Ctx, state: EurekaState, head: Point, view: View): void {
  // One who holds a muse has met all this, and a card's picture is not the place for it.
  if (Object.keys(state.offers.held).length > 0) return;
  if (state.stage === 0 && state.paint === 0) drawWay(ctx, state, head, view);
  if (state.cuts === 0 && isInspired(state) && (view.device === 'touch' || view.device === 'mouse'))
    drawLift(ctx, head, view);
}
