import { Button, DRAG_UNITS_PER_PX, isTap, Pointer, type Input } from '../../../sim/input';
import { clamp, distance, length, lerp, type Point } from '../../../sim/maths';
import { direction } from '../../../sim/steering';
import { REACH_PX, SLOW_PX_PER_TICK, WAKE_SHARE } from '../handling';
import { fallOf, MACHINES, shiftAt } from './motion';
import { swingPxOf } from './rides';
import { FIELD, inField, inSetPiece, REST_Y, type Rod, type WireState } from './state';
import { beatsPerTickOf, surgeSpeedOf } from './tips';

const POINTER_PX_PER_TICK = 24;
const KEYS_PX_PER_TICK = 3.8;
/** Keys climb this fast, or faster where that is needed to outrun the surge. */
const CLIMB_PX_PER_TICK = 2.8;
/** Sideways, keys start at the slow speed and reach the full one in this time, so that a tap is a nudge. */
const RUN_UP_TICKS = 16;
/** The wire scrolls a pixel a tick for each this many that the rod is held above `REST_Y`. */
export const THROTTLE_PX = 48;
/** The rod keeps between these heights in the field: there is always wire to read above it, and room for a thumb below. */
export const HIGHEST_Y = 290;
export const LOWEST_Y = 610;

export const restingRod = ({ x, y }: Point): Rod => ({
  x,
  y,
  last: { x, y },
  wake: { x, y },
  owed: { x: 0, y: 0 },
  held: null,
  grip: { x: 0, y: 0 },
  sidewaysTicks: 0,
});

export const pointsAt = (state: WireState, { pointer, pointerX, pointerY }: Input): boolean =>
  pointer === Pointer.place && distance(inField(state, state.rod), { x: pointerX, y: pointerY }) <= REACH_PX;

export const scrollOf = ({ top, rod }: WireState): number => Math.max(0, (REST_Y - (top - rod.y)) / THROTTLE_PX);

const drags = ({ staleTouch }: WireState, { pointer }: Input): boolean => pointer === Pointer.drag && !staleTouch;

function takeUp(state: WireState, input: Input, pushing: boolean): void {
  const { rod } = state;
  const resumed = (input.pressed & Button.resumed) !== 0;
  if (resumed) Object.assign(rod, { held: null, owed: { x: 0, y: 0 } });
  if (pushing || drags(state, input)) rod.held = 'direct';
  // In a post's room a passing mouse may take the rod. Anywhere tighter it would be swept into a wall.
  else if (rod.held !== 'mouse' && (resumed || isTap(input) || state.phase === 'waiting') && pointsAt(state, input)) {
    const at = inField(state, rod);
    rod.held = 'mouse';
    rod.grip = { x: at.x - input.pointerX, y: at.y - input.pointerY };
  }
}

function byKeys(state: WireState, input: Input, push: Point): Point {
  const slow = (input.held & Button.alt) !== 0;
  const sideways = lerp(SLOW_PX_PER_TICK, KEYS_PX_PER_TICK, slow ? 0 : state.rod.sidewaysTicks / RUN_UP_TICKS);
  const climb = slow ? SLOW_PX_PER_TICK : Math.max(CLIMB_PX_PER_TICK, surgeSpeedOf(state) + 0.8);
  // A fall takes the place of the climb: the two together would be too fast for keys to steer.
  const leftPx = Math.max(0, climb - Math.max(0, fallOf(state)));
  // Steering must not brake the climb, as it would on a diagonal of length 1.
  return { x: push.x * sideways, y: clamp(push.y * 1.42, -1, 1) * leftPx };
}

/** A ride gathers its swing gradually, and stands still while the rod waits at a post. */
function swing(state: WireState): void {
  const { motion } = state;
  if (!motion || state.phase !== 'running') return;
  motion.turn += beatsPerTickOf(state) / MACHINES[motion.kind].periodBeats;
  motion.px = lerp(motion.px, swingPxOf(state, inSetPiece(state)), 0.012);
}

/**
 * Scrolls the wire and moves the rod. A mouse or a finger holds the rod still in the field, so that it climbs as the
 * wire scrolls. Keys and stick move it along the wire, and a rod that nothing holds lies where it is on the wire.
 * A wire that swings or falls does so under any rod that is being steered.
 */
export function handle(state: WireState, input: Input): void {
  const { rod } = state;
  const push = direction(input);
  const pushing = push.x !== 0 || push.y !== 0;
  takeUp(state, input, pushing);
  rod.sidewaysTicks = push.x === 0 ? 0 : Math.min(RUN_UP_TICKS, rod.sidewaysTicks + 1);

  const from = inField(state, rod);
  const scrollPx = scrollOf(state);
  const dragging = !pushing && drags(state, input);
  const pointing = rod.held === 'mouse' && input.pointer === Pointer.place;
  const steered = pushing || dragging || pointing;
  const fallPx = steered && state.phase === 'running' ? fallOf(state) : 0;
  let wish = { x: 0, y: scrollPx };
  if (pushing) {
    const move = byKeys(state, input, push);
    wish = { x: move.x, y: move.y + scrollPx };
  } else if (dragging) {
    wish = { x: rod.owed.x + input.pointerX / DRAG_UNITS_PER_PX, y: rod.owed.y + input.pointerY / DRAG_UNITS_PER_PX };
  } else if (pointing) {
    wish = { x: input.pointerX + rod.grip.x - from.x, y: input.pointerY + rod.grip.y - from.y };
  }
  const x = clamp(from.x + wish.x, 0, FIELD.width) - from.x;
  const y = clamp(from.y + wish.y, HIGHEST_Y, LOWEST_Y) - from.y;
  const share = Math.min(1, POINTER_PX_PER_TICK / (length(x, y) || 1));
  rod.owed = dragging ? { x: x * (1 - share), y: y * (1 - share) } : { x: 0, y: 0 };
  const shiftPx = shiftAt(state, rod.y);
  swing(state);
  state.top += scrollPx + fallPx;
  rod.y += scrollPx + fallPx - y * share;
  rod.x += x * share - (steered ? shiftAt(state, rod.y) - shiftPx : 0);
  rod.wake.x = lerp(rod.wake.x, rod.x, WAKE_SHARE);
  rod.wake.y = lerp(rod.wake.y, rod.y, WAKE_SHARE);
}
