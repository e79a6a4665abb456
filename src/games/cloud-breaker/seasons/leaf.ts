import { Button, DRAG_UNITS_PER_PX, Pointer, type Input } from '../../../sim/input';
import { approach } from '../../../sim/maths';
import { direction, steer } from '../../../sim/steering';
import { LEAF_Y, LEFT_WALL_X, RIGHT_WALL_X } from '../state';
import { planted } from './seeds';
import { at, type SeasonsEmit, type SeasonsState } from './state';

export const LEAF_PX_PER_TICK = 22;
const CURL_TICKS = 24;
const CURLED_SCALE = 0.66;
const CHILLED_SCALE = 0.76;
/** A thumb that moves up this far in a tick, and more up than across, has flicked. */
const SWIPE_PX = 6;
/** A flick with the ladybird further off than this costs nothing, so that a thumb may be lifted and put back. */
const NEAR_TICKS = 30;

export const wantsFlick = ({ pressed, pointer, pointerX, pointerY }: Input): boolean =>
  (pressed & (Button.action | Button.pointer)) !== 0 ||
  (pointer === Pointer.drag && -pointerY >= Math.max(SWIPE_PX * DRAG_UNITS_PER_PX, Math.abs(pointerX)));

export const isFlicking = ({ tick, leaf, traits }: SeasonsState): boolean => tick - leaf.flickedAt < traits.flickTicks;

/** How far from the leaf's middle its heart reaches. Only the heart smashes. */
export const heartOf = ({ leaf, traits }: SeasonsState): number => leaf.width * traits.heartShare;

export const isCurled = (state: SeasonsState): boolean => state.leaf.committed && !isFlicking(state);

/** Flicks the leaf unless it is still busy with the last flick, and says whether it did. */
export function flick(state: SeasonsState, emit: SeasonsEmit): boolean {
  const { leaf, ladybird } = state;
  if (leaf.committed || isFlicking(state)) return false;
  leaf.flickedAt = state.tick;
  const near = ladybird.dy > 0 && LEAF_Y - ladybird.y < NEAR_TICKS * ladybird.dy * state.speedPxPerTick;
  leaf.committed = near && state.phase === 'playing' && planted(state, 'foxglove') < 2;
  emit({ type: 'flick', ...at(leaf) });
  return true;
}

export function moveLeaf(state: SeasonsState, input: Input, emit: SeasonsEmit): void {
  const { leaf, traits, tick } = state;
  const sinceFlick = tick - leaf.flickedAt - traits.flickTicks;
  if (leaf.committed && sinceFlick === 0) emit({ type: 'curl', ...at(leaf) });
  if (sinceFlick >= CURL_TICKS) leaf.committed = false;
  const scale = isCurled(state) ? CURLED_SCALE : tick < leaf.chilledUntil ? CHILLED_SCALE : 1;
  leaf.width = approach(leaf.width, 2 * Math.round((traits.leafPx * scale) / 2), 8);

  // Keys start slowly, so that a tap aims finely and a hold still reaches the rain.
  const sideways = { ...input, stickY: 0 };
  const way = Math.sign(direction(sideways).x);
  leaf.pushTicks = way * leaf.pushTicks > 0 ? leaf.pushTicks + way : way;
  const margin = LEFT_WALL_X + leaf.width / 2;
  leaf.fromX = leaf.x;
  steer(leaf, sideways, {
    bounds: { x: margin, y: LEAF_Y, width: RIGHT_WALL_X + LEFT_WALL_X - 2 * margin, height: 0 },
    pointerPxPerTick: LEAF_PX_PER_TICK,
    keysPxPerTick: Math.min(15, 3 + 1.6 * Math.abs(leaf.pushTicks)),
  });
}

/** Whether the leaf passed under something of this radius at any moment of this tick. */
export function covers({ leaf }: SeasonsState, x: number, radius: number): boolean {
  const reach = leaf.width / 2 + radius;
  return x >= Math.min(leaf.x, leaf.fromX) - reach && x <= Math.max(leaf.x, leaf.fromX) + reach;
}
