import type { AhaState } from '../../../games/aha/state';
import { layoutOf } from '../../../games/aha/view/layout';
import { BLUE, INK, PAPER, RED, sketch } from '../../../games/aha/view/pen';
import type { View } from '../../../runtime/art';
import { disc, faded, shape } from '../../../runtime/drawing';
import { at, centred, stamp, type Ctx } from '../../../runtime/sprites';
import { between, clamp, distance, type Point } from '../../../sim/maths';
import { ADMIRING_TICKS, dotAfter, slanted, type PictureId } from './pages';

// What Aha!'s stops draw on its page.

export type Doodle = (ctx: Ctx, state: AhaState, view: View) => void;

const lineThrough = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;

/** Each picture's colour, and how far up it its face is. */
const COLOURED: Record<PictureId, [string, number]> = {
  star: ['#ffd23e', 10],
  fish: ['#ff9a3c', 150],
  heart: ['#f0567c', 10],
  rocket: ['#7cc7f5', 110],
  butterfly: ['#b88cf0', 10],
};

function drawFinished(ctx: Ctx, { good, tick, goodAt }: AhaState, place: (point: Point) => Point): void {
  const { id, dots } = dotAfter(good - 1);
  const [[fill, upPx], outline] = [COLOURED[id], `${lineThrough(dots.map(place))}Z`];
  const face = place(slanted(upPx, 0));
  faded(ctx, clamp((ADMIRING_TICKS - tick + goodAt) / 12, 0, 1), () => {
    shape(ctx, outline, { stroke: PAPER, width: 16 });
    shape(ctx, outline, { fill: `${fill}99`, stroke: INK, width: 7 });
    at(ctx, face.x, face.y, Math.PI / 4, 1, () => {
      for (const x of [-34, 34]) {
        disc(ctx, x, -16, 20, { fill: '#fff', stroke: INK, width: 4 });
        disc(ctx, x, -13, 9, { fill: INK });
      }
      shape(ctx, 'M-34 24Q0 74 34 24Z', { fill: RED, stroke: INK, width: 5 });
    });
  });
}

export const dots: Doodle = (ctx, state, view) => {
  const { toView } = layoutOf(view.upright);
  const { dots: all, joined } = dotAfter(state.good);
  if (joined === 0 && state.tick - state.goodAt < ADMIRING_TICKS) return drawFinished(ctx, state, toView);
  const [done, head] = [all.slice(0, joined).map(toView), toView(between(state.from, state.player, view.blend))];
  const last = done.at(-1);
  // The line stops short of the face.
  const tip = last && between(last, head, Math.max(0, 1 - 34 / Math.max(1, distance(last, head))));
  shape(ctx, `${lineThrough(all.map(toView))}Z`, { stroke: `${BLUE}99`, width: 5, dash: [5, 13] });
  if (tip) {
    shape(ctx, lineThrough([...done, tip]), { stroke: PAPER, width: 14 });
    shape(ctx, lineThrough([...done, tip]), { stroke: BLUE, width: 7 });
  }
  for (const [i, { x, y }] of all.map(toView).entries())
    if (i !== joined) disc(ctx, x, y, 10, { fill: i < joined ? BLUE : INK, stroke: PAPER, width: 4 });
};

/** About a bulb's middle. `stride` is from −1 to 1. */
export function paintLegs(ctx: Ctx, stride: number): void {
  const legs = [-1, 1].map(
    (side) => `M${side * 4} 24l${side * (4 + stride * 9)} ${15 + side * stride * 5}h${side * 9}`,
  );
  shape(ctx, legs.join(''), { stroke: PAPER, width: 9 });
  shape(ctx, legs.join(''), { stroke: INK, width: 4.5 });
  for (const x of [-7, 7]) {
    disc(ctx, x, -8, 6.5, { fill: '#fff', stroke: INK, width: 1.6 });
    disc(ctx, x, -7, 2.6, { fill: INK });
  }
}

export const legs: Doodle = (ctx, { ideas, speedPxPerTick, outcome }, view) => {
  const lagPx = speedPxPerTick * (1 - view.blend);
  for (const { x, y, paceX, paceY } of ideas.filter(({ good }) => good && !outcome)) {
    const shown = layoutOf(view.upright).toView({ x: x + paceX * lagPx, y: y - paceY * lagPx });
    const stride = view.calm ? 0.5 : Math.sin(view.clock / (Math.hypot(paceX, paceY) > 0.7 ? 2 : 6));
    at(ctx, shown.x, shown.y, 0, 1, () => paintLegs(ctx, stride));
  }
};

export const tongue: Doodle = (ctx, { ideas, outcome }, view) => {
  const head = ideas.find(({ good }) => !good);
  if (!head || outcome) return;
  const { toView } = layoutOf(view.upright);
  const [from, to] = [toView(head), toView({ x: head.x - (head.paceX || 1e-6), y: head.y + head.paceY })];
  at(ctx, from.x, from.y, Math.atan2(to.y - from.y, to.x - from.x), 1, () => {
    const forked = `M22 0h${view.calm ? 18 : 18 + 6 * Math.sin(view.clock / 5)}m12-9l-12 9 12 9`;
    shape(ctx, forked, { stroke: PAPER, width: 10 });
    shape(ctx, forked, { stroke: RED, width: 5 });
    for (const y of [-12, 12]) {
      disc(ctx, 4, y, 13, { fill: '#ffe066', stroke: INK, width: 2.5 });
      shape(ctx, `M-1 ${y}h14`, { stroke: INK, width: 5 });
    }
  });
};

export const bin = centred(70, 60, (ctx) => {
  shape(ctx, 'M-28-20H28L20 22H-20Z', { stroke: PAPER, width: 8 });
  sketch(ctx, 'M-28-20H28L20 22H-20Z', '#9fb4c8');
  shape(ctx, 'M-14-14l3 30M0-14v30M14-14l-3 30', { stroke: INK, width: 2 });
  sketch(ctx, 'M-31-25H31v8H-31Z', '#d5dde6');
});

export const binHat: Doodle = (ctx, { from, player }, view) => {
  const { x, y } = layoutOf(view.upright).toView(between(from, player, view.blend));
  stamp(ctx, bin, x, y - 30, 0, 0.9);
};
