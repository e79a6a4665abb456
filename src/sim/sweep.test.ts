import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Button, Pointer, pointAt, toInput } from './input';
import { steer } from './steering';
import { distanceToBox, sweepBox, sweepCircle } from './sweep';

const point = fc.record({ x: fc.integer({ min: -120, max: 120 }), y: fc.integer({ min: -120, max: 120 }) });
const BOX = { x: -30, y: -10, width: 60, height: 20 };

test.each([
  ['a circle', (from, move) => sweepCircle(from, move, { x: 0, y: 0 }, 25), ({ x, y }) => Math.hypot(x, y) - 25],
  ['a box', (from, move) => sweepBox(from, move, 9, BOX), (at) => distanceToBox(at, BOX) - 9],
])('a sweep finds the first touch of %s, and misses none', (_, sweep, gap) => {
  fc.assert(
    fc.property(point, point, (from, to) => {
      const move = { x: to.x - from.x, y: to.y - from.y };
      const gapAt = (share) => gap({ x: from.x + move.x * share, y: from.y + move.y * share });
      const hit = sweep(from, move);
      const clearBefore =
        hit === 0 || Array.from({ length: 200 }, (_, i) => gapAt((i / 200) * (hit ?? 1))).every((each) => each > -1e-6);
      return clearBefore && (hit === null || gapAt(hit) < 1e-6);
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test('steering is finite and bounded by every device', () => {
  const steering = { bounds: { x: 0, y: 0, width: 100, height: 100 }, pointerPxPerTick: 10, keysPxPerTick: 4 };
  const after = (...inputs) => {
    const body = { x: 50, y: 50, aimX: 50, aimY: 50 };
    for (const input of inputs) steer(body, toInput(input), steering);
    return [body.x, body.y];
  };
  expect(after(pointAt(5000, 50))).toEqual([60, 50]);
  expect(after(...Array(9).fill(pointAt(5000, 50)))).toEqual([100, 50]);
  expect(after({ pointer: Pointer.drag, pointerY: -120 }, {})).toEqual([50, 35]);
  expect(after({ held: Button.left })).toEqual([46, 50]);
  expect(after({ stickX: 8 })).toEqual([52, 50]);
  expect(after(pointAt(100, 50), { pressed: Button.resumed })).toEqual([60, 50]);
});
