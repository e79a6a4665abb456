import type { View } from '../../runtime/art';
import { box, disc, faded, ink, shape } from '../../runtime/drawing';
import { at, centred, centredSprites, stamp, type Ctx } from '../../runtime/sprites';
import { between, distance, type Point, type Size } from '../../sim/maths';
import type { Ask } from '../lesson';
import { CREAM, GOLD, INK, stopwatch } from './icons';

// The ghost that shows a lesson's move: a hand or a mouse, and where to. The play screen shows a key or a pad's button.

const ROUND_TICKS = 70;
const RING_PX = 36;

/** The fingertip is at the middle. */
export const hand = centred(130, 170, (ctx) => {
  const outline =
    'M-7 38V2a7 7 0 0 1 14 0v22a6.500 6.500 0 0 1 13 2 6.500 6.500 0 0 1 13 3 6 6 0 0 1 12 4v19q0 12-8 22H2Q-10 60-22 43a7 7 0 0 1 11-9Z';
  shape(ctx, outline, { stroke: '#fff', width: 8 });
  shape(ctx, outline, { fill: '#fff', stroke: INK, width: 3.5 });
  shape(ctx, 'M7 24v12M20 26v11M33 29v9', { stroke: INK, width: 2.5 });
  box(ctx, -1, 71, 41, 11, 3, { fill: '#0f8aa3', stroke: INK, width: 3 });
});

/** The arrow's tip is at the middle. */
const mouse = centredSprites(2, 140, 170, (ctx, isDown: boolean) => {
  shape(ctx, 'M0 0v34l9-8 7 14 7-3-7-14h12Z', { fill: '#fff', stroke: INK, width: 3 });
  box(ctx, 28, 30, 36, 50, 17, { stroke: '#fff', width: 8 });
  box(ctx, 28, 30, 36, 50, 17, { fill: '#fff' });
  if (isDown) shape(ctx, 'M46 30V52H28V47A17 17 0 0 1 46 30Z', { fill: '#e8541e' });
  shape(ctx, 'M46 30V52M28 52H64', { stroke: INK, width: 2.5 });
  box(ctx, 28, 30, 36, 50, 17, { stroke: INK, width: 3.5 });
});

function ring(ctx: Ctx, { x, y }: Point, radius: number, dash?: number[]): void {
  disc(ctx, x, y, radius, { stroke: INK, width: 8, dash });
  disc(ctx, x, y, radius, { stroke: GOLD, width: 4, dash });
}

/** Dots that run from one place up to an arrowhead at the ring around another, so that no moment reads as a press. */
function drawWay(ctx: Ctx, part: 'dots' | 'head', from: Point, to: Point, scale: number, clock: number): void {
  const headPx = distance(from, to) / scale - RING_PX - 12;
  if (headPx < 10) return;
  at(ctx, from.x, from.y, Math.atan2(to.y - from.y, to.x - from.x), scale, () => {
    if (part === 'head')
      return shape(ctx, `M${headPx + 14} 0l-30-19 7 19-7 19Z`, { fill: GOLD, stroke: INK, width: 3.5 });
    for (let px = 22 + ((clock * 0.6) % 18); px < headPx - 10; px += 18)
      disc(ctx, px, 0, 5, { fill: CREAM, stroke: INK, width: 2.5 });
  });
}

/** Sprites are sized for a field of about 450 px across, so that a hand is as large on any. */
const sizeFor = ({ width, height }: Size): number => Math.max(0.7, Math.min(width, height * 1.1) / 450);

export interface Coaching {
  ask: Ask;
  /** A hold is under way. */
  isHeld: boolean;
  /** The run has not begun, and only a press begins it. */
  isReady: boolean;
  /** Where the hand is, for a move that may be made anywhere. */
  pressAt?: Point;
  size: Size;
  place(point: Point): Point;
}

export function drawCoach(ctx: Ctx, coaching: Coaching, view: View): void {
  const { ask, pressAt, size, place } = coaching;
  const scale = sizeFor(size);
  const to = 'at' in ask ? place(ask.at) : pressAt ? place(pressAt) : { x: size.width * 0.62, y: size.height * 0.62 };
  const from =
    ask.kind === 'steer' ? place(ask.from) : ask.kind === 'tap' && ask.sights ? place(ask.sights) : undefined;
  const isPointing = view.device === 'touch' || view.device === 'mouse';

  if ('at' in ask) ring(ctx, to, (RING_PX + (view.calm ? 0 : 4 * Math.sin(view.clock / 8))) * scale);
  const start = ask.kind === 'steer' || !isPointing ? from : undefined;
  if (start) drawWay(ctx, 'dots', start, to, scale, view.calm ? 0 : view.clock);
  if (isPointing) drawPointer(ctx, coaching, from, to, view);
  // Over the hand, which would hide it on a way that leads up.
  if (start) drawWay(ctx, 'head', start, to, scale, 0);
}

function drawPointer(ctx: Ctx, coaching: Coaching, from: Point | undefined, to: Point, view: View): void {
  const { ask, isHeld, isReady, size } = coaching;
  const [beat, scale] = [(view.clock % ROUND_TICKS) / ROUND_TICKS, sizeFor(size)];
  const isSliding = ask.kind === 'steer' && from && (view.device === 'touch' || !isReady);
  const isDown = isSliding ? view.device === 'touch' : ask.kind === 'hold' || (beat > 0.3 && beat < 0.55);
  // A sliding hand never rests at its goal, where it would seem to press.
  const tip = isSliding ? between(from, to, Math.max(0, beat * 1.2 - 0.2)) : ask.kind === 'steer' && from ? from : to;
  // The finger and its ripple keep to the rim of what is to be tapped, and so leave it in sight.
  const rimPx = ask.kind === 'tap' ? 24 * scale : 0;
  if (ask.kind === 'hold') {
    // A finger that never lifts, beside a watch, cannot be taken for a tap at any moment.
    stamp(ctx, stopwatch, tip.x + 56 * scale, tip.y - 26 * scale, 0, 0.75 * scale);
    disc(ctx, tip.x, tip.y, 28 * scale, { fill: '#ffd23e66', stroke: INK, width: 12 });
    ctx.beginPath();
    ctx.arc(tip.x, tip.y, 28 * scale, -Math.PI / 2, (isHeld ? 1 : beat) * 2 * Math.PI - Math.PI / 2);
    ink(ctx, { stroke: GOLD, width: 7 });
  } else if (!isSliding && beat > 0.3)
    faded(ctx, (1 - beat) / 0.7, () => ring(ctx, tip, rimPx * 1.2 + (beat - 0.2) * 70 * scale));
  const lift = isDown || view.device === 'mouse' ? 0 : 12;
  faded(ctx, isHeld ? 0.55 : 0.95, () =>
    stamp(
      ctx,
      view.device === 'touch' ? hand : mouse(isDown),
      tip.x + (rimPx + lift) / 2,
      tip.y + rimPx + lift,
      0,
      scale * (lift ? 1.08 : 0.96),
    ),
  );
}
