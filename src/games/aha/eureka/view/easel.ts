import { clamp, lerp } from '../../../../sim/maths';
import { TICKS_PER_SECOND } from '../../../../sim/ticks';
import type { View } from '../../../../runtime/art';
import { box, easeBack } from '../../../../runtime/drawing';
import { at, blit, sprite, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { CANVAS } from '../../view/marks';
import { ALL_LAYERS, canvasSeed, paintFrame, painting } from '../../view/painting';
import { BLUE, GOLD, GREEN, INK, PAPER, RED, sketch } from '../../view/pen';
import { commissionOf, easelOf, isPainted, middleOf, padOf, quotaOf, EASEL } from '../commissions';
import { muse } from '../muses';
import { COUNTDOWN_TICKS } from '../rules';
import { ticksLeft, type EurekaState } from '../state';
import { isFull, LONG_TRAIN, PANIC_TICKS, worthOf } from '../train';
import { words } from '../words';
import { arrow, paintLink, sketchpad } from './cast';
import { tag } from './lettering';

const SCALE = EASEL.width / CANVAS.width;
const PAINT_TICKS = 30;
const CLOCK = { x: 24, y: 16, width: 384 };

const frame = sprite(196, 142, (ctx) => at(ctx, 17, 17, 0, SCALE, () => paintFrame(ctx)));

const plate = sprite(132, 36, (ctx) => {
  sketch(ctx, 'M3 3H128V32H3Z', PAPER, INK, 1.8);
  at(ctx, 19, 19, 0, 1, () => paintLink(ctx, false));
});

const priceTag = sprite(152, 36, (ctx) => sketch(ctx, 'M3 3H148V32H3Z', PAPER, INK, 1.8));

const pencilTip = sprite(30, 20, (ctx) => {
  sketch(ctx, 'M2 3L26 10 2 17Z', '#f6dcb0', INK, 1.5);
  sketch(ctx, 'M19 8L27 10 19 12Z', INK, INK, 1.5);
});

/** The painting, how many bulbs it still wants, and what the train would fetch. */
export function drawEasel(ctx: Ctx, state: EurekaState, view: View, now: number): void {
  const { stage, train, paint } = state;
  const easel = easelOf(state);
  const middle = middleOf(easel);
  const quota = quotaOf(state);
  const share = clamp((now - state.deliveredAt) / PAINT_TICKS, 0, 1);
  const layersFor = (bulbs: number): number => Math.min(ALL_LAYERS, Math.floor((ALL_LAYERS * bulbs) / quota));
  const layers = lerp(layersFor(state.paintBefore), layersFor(paint), share);
  zoomed(ctx, easel.x, easel.y, SCALE, () => blit(ctx, painting(canvasSeed(state.seed, stage), layers), 0, 0));
  if (layers === ALL_LAYERS) {
    const spring = state.paintBefore < quota ? easeBack((now - state.deliveredAt - PAINT_TICKS) / 14) : 1;
    stamp(ctx, frame, middle.x, middle.y, 0, 1.3 - 0.3 * spring);
  }
  if (muse(state, 'wanderlust')) stamp(ctx, sketchpad, middleOf(padOf(state)).x, middleOf(padOf(state)).y);
  if (state.closedAt !== null || state.outcome) return;
  const late = ticksLeft(state) <= COUNTDOWN_TICKS;
  if (!isPainted(state)) {
    stamp(ctx, plate, middle.x, easel.y + easel.height + 13);
    stamp(ctx, tag(words.signs.of({ paint, quota }), 24, late ? RED : INK), middle.x + 12, easel.y + easel.height + 13);
  }
  if (train.length === 0) return;
  stamp(ctx, priceTag, middle.x, easel.y - 26);
  const worth = words.signs.pays({ points: Math.round(worthOf(state) * state.acclaim) });
  stamp(ctx, tag(worth, 26, isFull(state) ? BLUE : INK), middle.x, easel.y - 26);
  if (train.length >= LONG_TRAIN && state.acclaim < state.traits.topAcclaim)
    stamp(ctx, tag(`×${state.acclaim + 1}!`, 24, GREEN), middle.x + 100, easel.y - 26);
  if (late || isFull(state) || (stage === 0 && paint === 0))
    stamp(ctx, arrow, middle.x, easel.y - 70 + (view.calm ? 0 : Math.sin(view.clock / 6) * 5));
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
