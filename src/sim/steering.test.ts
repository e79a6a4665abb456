import { expect, test } from 'vitest';
import { Button, DRAG_UNITS_PER_PX, IDLE, Pointer, press, toInput } from './input';
import { distance, length } from './maths';
import { direction, steer } from './steering';

const STEERING = { bounds: { x: 0, y: 0, width: 100, height: 100 }, pointerPxPerTick: 10, keysPxPerTick: 4 };
const START = { x: 50, y: 50 };

const drag = (px) => toInput({ pointer: Pointer.drag, pointerX: px * DRAG_UNITS_PER_PX });

function after(...inputs) {
  const body = { ...START, aimX: START.x, aimY: START.y };
  for (const input of inputs) steer(body, input, STEERING);
  return { x: body.x, y: body.y };
}

test('keys move at their own speed, and no faster on a diagonal', () => {
  expect(after(press(Button.left))).toEqual({ x: 46, y: 50 });
  expect(distance(START, after(toInput({ held: Button.right | Button.down })))).toBeCloseTo(4);
});

test('the body follows a far pointer at a finite speed', () => {
  expect(after(toInput({ pointer: Pointer.place, pointerX: 80, pointerY: 90 }))).toEqual({ x: 56, y: 58 });
});

test('the body catches up with a fast drag, as far as its bounds', () => {
  expect(after(drag(25), IDLE, IDLE, IDLE).x).toBe(75);
  expect(after(drag(80), ...Array(9).fill(IDLE)).x).toBe(100);
});

test('resuming forgets the rest of a drag', () => {
  expect(after(drag(25), press(Button.resumed), IDLE).x).toBe(60);
});

test('a diagonal direction is no longer than a straight one', () => {
  const { x, y } = direction(toInput({ held: Button.left | Button.up }));
  expect(length(x, y)).toBeCloseTo(1);
});
