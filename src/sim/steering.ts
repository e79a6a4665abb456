import { Button, DRAG_UNITS_PER_PX, Pointer, STICK_MAX, type Input } from './input';
import { clamp, length, type Point, type Rect } from './maths';

/** Something that the player moves about. */
export interface Steered extends Point {
  /** Where it is heading. A fast drag runs ahead of the body, which then catches up. */
  aimX: number;
  aimY: number;
}

export interface Steering {
  /** Where its middle may go. A height of 0 keeps it on a line. */
  bounds: Rect;
  pointerPxPerTick: number;
  keysPxPerTick: number;
}

/** The direction that keys or stick ask for, no longer than 1. A tap shorter than a tick still counts. */
export function direction(input: Input): Point {
  const buttons = input.held | input.pressed;
  const axis = (less: number, more: number): number => (buttons & more ? 1 : 0) - (buttons & less ? 1 : 0);
  const x = axis(Button.left, Button.right) || input.stickX / STICK_MAX;
  const y = axis(Button.up, Button.down) || input.stickY / STICK_MAX;
  const size = Math.max(1, length(x, y));
  return { x: x / size, y: y / size };
}

/** Moves the body one tick by any device, at a finite speed. Collide along the line from its old place to its new one. */
export function steer(body: Steered, input: Input, { bounds, pointerPxPerTick, keysPxPerTick }: Steering): void {
  const push = direction(input);
  let limit = pointerPxPerTick;
  if (push.x !== 0 || push.y !== 0) {
    limit = keysPxPerTick;
    body.aimX = body.x + push.x * limit;
    body.aimY = body.y + push.y * limit;
  } else if (input.pointer === Pointer.place) {
    body.aimX = input.pointerX;
    body.aimY = input.pointerY;
  } else if (input.pointer === Pointer.drag) {
    body.aimX += input.pointerX / DRAG_UNITS_PER_PX;
    body.aimY += input.pointerY / DRAG_UNITS_PER_PX;
  } else if (input.pressed & Button.resumed) {
    body.aimX = body.x;
    body.aimY = body.y;
  }
  body.aimX = clamp(body.aimX, bounds.x, bounds.x + bounds.width);
  body.aimY = clamp(body.aimY, bounds.y, bounds.y + bounds.height);
  const distance = length(body.aimX - body.x, body.aimY - body.y);
  if (distance <= limit) {
    body.x = body.aimX;
    body.y = body.aimY;
  } else {
    body.x += ((body.aimX - body.x) * limit) / distance;
    body.y += ((body.aimY - body.y) * limit) / distance;
  }
}
