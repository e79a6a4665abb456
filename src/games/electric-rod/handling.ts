import { Button, isTap, Pointer, type Input } from '../../sim/input';
import { distance, lerp, type Point } from '../../sim/maths';
import { direction, steer } from '../../sim/steering';
import { FIELD } from './course';
import type { Rod } from './state';

export const POINTER_PX_PER_TICK = 40;
export const KEYS_PX_PER_TICK = 3.6;
export const SLOW_PX_PER_TICK = 1.2;
/** A click this near the rod's middle picks it up. */
export const REACH_PX = 28;
/** The share of its distance from the rod that the wake makes up each tick. */
export const WAKE_SHARE = 0.15;

/** Keys start at the slow speed and reach the full one in this time, so that a tap is a nudge. */
const RUN_UP_TICKS = 14;
const BOUNDS = { x: 0, y: 0, ...FIELD };

export const restingRod = ({ x, y }: Point): Rod => ({
  x,
  y,
  aimX: x,
  aimY: y,
  last: { x, y },
  wake: { x, y },
  held: null,
  grip: { x: 0, y: 0 },
  armed: false,
  pushTicks: 0,
});

export const pointsAt = (rod: Rod, input: Input): boolean =>
  input.pointer === Pointer.place && distance(rod, { x: input.pointerX, y: input.pointerY }) <= REACH_PX;

function take(rod: Rod, held: Rod['held']): void {
  rod.held = held;
  rod.aimX = rod.x;
  rod.aimY = rod.y;
}

/** Picks the rod up or moves it. `afresh` marks the first tick after a break, in which the hand may have gone anywhere. */
export function handle(rod: Rod, input: Input, afresh: boolean): void {
  const push = direction(input);
  const pushing = push.x !== 0 || push.y !== 0;
  const steering = pushing || input.pointer === Pointer.drag;
  const placed = input.pointer === Pointer.place;
  if (afresh) take(rod, null);
  if (afresh || !steering) rod.armed = true;

  if (rod.held !== 'mouse' && (afresh || isTap(input)) && pointsAt(rod, input)) {
    take(rod, 'mouse');
    rod.grip = { x: rod.x - input.pointerX, y: rod.y - input.pointerY };
  } else if (rod.held !== 'direct' && ((steering && rod.armed) || (!placed && input.pressed & ~Button.resumed))) {
    take(rod, 'direct');
  }

  rod.pushTicks = pushing ? Math.min(RUN_UP_TICKS, rod.pushTicks + 1) : 0;
  if (rod.held === 'mouse' ? placed : rod.held && !(placed && !pushing)) {
    const grip = rod.held === 'mouse' ? rod.grip : { x: 0, y: 0 };
    const runUp = input.held & Button.alt ? 0 : rod.pushTicks / RUN_UP_TICKS;
    steer(
      rod,
      { ...input, pointerX: input.pointerX + grip.x, pointerY: input.pointerY + grip.y },
      {
        bounds: BOUNDS,
        pointerPxPerTick: POINTER_PX_PER_TICK,
        keysPxPerTick: lerp(SLOW_PX_PER_TICK, KEYS_PX_PER_TICK, runUp),
      },
    );
  }
  rod.wake.x = lerp(rod.wake.x, rod.x, WAKE_SHARE);
  rod.wake.y = lerp(rod.wake.y, rod.y, WAKE_SHARE);
}
