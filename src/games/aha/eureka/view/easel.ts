import { between, clamp, lerp, type Point } from '../../../../sim/maths';
import { TICKS_PER_SECOND } from '../../../../sim/ticks';
import type { View } from '../../../../runtime/art';
import { box, dice, easeOut, shape, times } from '../../../../runtime/drawing';
import { at, blit, sprite, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { CANVAS } from '../../view/marks';
import { ALL_LAYERS, canvasSeed, paintFrame, painting } from '../../view/painting';
import { blob, GOLD, INK, PAPER, RED, sketch } from '../../view/pen';
import { commissionOf, easelOf, isPainted, middleOf, padOf, quotaOf, EASEL } from '../commissions';
import { muse } from '../muses';
import { COUNTDOWN_TICKS } from '../rules';
import { ticksLeft, type EurekaState } from '../state';
import { isFull, PANIC_TICKS } from '../train';
import { arrow, sketchpad } from './cast';
import { tag } from './lettering';
import { isGathering } from './pointers';
import { drawSubject } from './subjects';

const SCALE = EASEL.width / CANVAS.width;
const PAINT_TICKS = 45;
const SHOWN = { x: 240, y: 410, scale: 0.7 };
const CLOCK = { x: 24, y: 16, width: 384 };

const frame = sprite(196, 142, (ctx) => at(ctx, 17, 17, 0, SCALE, () => paintFrame(ctx)));

const bigFrame = sprite(430, 304, (ctx) => at(ctx, 26, 26, 0, SHOWN.scale, () => paintFrame(ctx)));

const smudge = sprite(130, 130, (ctx) => {
  const roll = dice('smudge');
  shape(ctx, blob(roll, 65, 65, 34, 9, 18), { fill: '#5e4a35dd' });
  times(9, () => shape(ctx, blob(roll, roll(12, 118), roll(12, 118), roll(3, 9), 1, 9), { fill: '#5e4a35dd' }));
});

const pencilTip = sprite(30, 20, (ctx) => {
  sketch(ctx, 'M2 3L26 10 2 17Z', '#f6dcb0', INK, 1.5);
  sketch(ctx, 'M19 8L27 10 19 12Z', INK, INK, 1.5);
});

/** Bulbs on the canvas, while the last train's are still going on. */
const shownPaint = (state: EurekaState, now: number): number =>
  lerp(state.paintBefore, state.paint, clamp((now - state.deliveredAt) / PAINT_TICKS, 0, 1));

function drawCanvas(ctx: Ctx, state: EurekaState, { x, y }: Point, scale: number, now: number): void {
  const layers = Math.min(ALL_LAYERS, (ALL_LAYERS * shownPaint(state, now)) / quotaOf(state));
  zoomed(ctx, x - (CANVAS.width * scale) / 2, y - (CANVAS.height * scale) / 2, scale, () => {
    blit(ctx, painting(canvasSeed(state.seed, state.stage), layers), 0, 0);
    // The subject takes the last strokes.
    drawSubject(ctx, commissionOf(state).id, clamp(layers - ALL_LAYERS + 1, 0, 1));
    times(state.smudges, (i) =>
      stamp(ctx, smudge, 80 + ((i * 0.755 + 0.8) % 1) * 380, 70 + ((i * 0.57 + 0.7) % 1) * 220, i * 2),
    );
  });
}

/** The frame is the gauge: it closes round the canvas as bulbs arrive, and shows in green what the train would add. */
function drawGilding(ctx: Ctx, state: EurekaState, now: number): void {
  const { x, y, width, height } = easelOf(state);
  const aroundPx = 2 * (width + height + 24);
  const gild = (bulbs: number, stroke: string, thickPx: number): void => {
    const dash = [(aroundPx * bulbs) / quotaOf(state), aroundPx];
    if (bulbs > 0) box(ctx, x - 6, y - 6, width + 12, height + 12, 0, { stroke, width: thickPx, dash });
  };
  gild(quotaOf(state), INK, 14);
  gild(quotaOf(state), PAPER, 11);
  gild(state.paint + state.train.length, '#7fdc5a', 11);
  gild(shownPaint(state, now), '#d9a032', 11);
  gild(shownPaint(state, now), '#ffe9a0', 3);
}

export function drawEasel(ctx: Ctx, state: EurekaState, view: View, now: number): void {
  const { stage, train, paint } = state;
  const middle = middleOf(easelOf(state));
  if (muse(state, 'wanderlust')) stamp(ctx, sketchpad, middleOf(padOf(state)).x, middleOf(padOf(state)).y);
  if (isShown(state)) return;
  drawCanvas(ctx, state, middle, SCALE, now);
  if (isPainted(state)) stamp(ctx, frame, middle.x, middle.y);
  else drawGilding(ctx, state, now);
  if (state.outcome || train.length === 0) return;
  if (ticksLeft(state) <= COUNTDOWN_TICKS || isFull(state) || (stage === 0 && paint === 0 && !isGathering(state)))
    stamp(ctx, arrow, middle.x, EASEL.y - 44 + (view.calm ? 0 : Math.sin(view.clock / 6) * 5));
}

export const isShown = (state: EurekaState): boolean => state.closedAt !== null && isPainted(state);

/** The finished painting leaves the easel, and takes its last strokes in the middle of the page. */
export function drawShowing(ctx: Ctx, state: EurekaState, view: View, now: number): void {
  const share = view.calm ? 1 : easeOut((now - (state.closedAt ?? now)) / 26);
  const [place, scale] = [between(middleOf(easelOf(state)), SHOWN, share), lerp(SCALE, SHOWN.scale, share)];
  // It is painted at one size and stretched, or each frame of its flight would paint it afresh.
  at(ctx, place.x, place.y, 0, scale / SHOWN.scale, () => {
    drawCanvas(ctx, state, { x: 0, y: 0 }, SHOWN.scale, now);
    stamp(ctx, bigFrame, 0, 0);
  });
}

/** The time left is a pencil that wears down. */
export function drawClock(ctx: Ctx, state: EurekaState): void {
  const left = ticksLeft(state);
  const lengthPx = (CLOCK.width * left) / (commissionOf(state).seconds * TICKS_PER_SECOND);
  const late = left <= (muse(state, 'panic') ? PANIC_TICKS : COUNTDOWN_TICKS);
  box(ctx, CLOCK.x - 12, CLOCK.y, 16, 14, 4, { fill: '#f58fb8', stroke: INK, width: 1.5 });
  box(ctx, CLOCK.x, CLOCK.y, lengthPx, 14, 0, { fill: late ? RED : GOLD, stroke: INK, width: 1.5 });
  box(ctx, CLOCK.x, CLOCK.y + 3, lengthPx, 2.5, 0, { fill: '#ffffff88' });
  blit(ctx, pencilTip, CLOCK.x + lengthPx - 2, CLOCK.y - 3);
  stamp(ctx, tag(`${Math.ceil(left / TICKS_PER_SECOND)}`, 26, late ? RED : INK), 456, CLOCK.y + 7);
}
