import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE, tapAt } from './input';
import { createRecorder, decodeReplay } from './replay';

const number = fc.oneof(fc.constant(0), fc.double({ min: -20_000, max: 20_000, noNaN: true }));
const wish = fc.record({
  held: number,
  pressed: number,
  stickX: number,
  stickY: number,
  pointer: fc.nat(3),
  pointerX: number,
  pointerY: number,
});

test('a replay gives back exactly the inputs that the rules were given', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(wish, fc.nat(200))), (spans) => {
      const recorder = createRecorder();
      const given = spans.flatMap(([input, ticks]) => Array.from({ length: ticks }, () => recorder.record(input)));
      expect(JSON.stringify(decodeReplay(recorder.bytes()))).toBe(JSON.stringify(given));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('format 1 is these bytes', () => {
  const recorder = createRecorder();
  for (const input of [IDLE, IDLE, tapAt(3, -70), IDLE]) recorder.record(input);
  expect([...recorder.bytes()]).toEqual([1, 4, 2, 0b10111, 6, 139, 1, 128, 1, 2, 0, 0b10011, 5, 140, 1, 1]);
});

test.each([
  [[], 'cutShort'],
  [[2, 0], 'newer'],
  [[1, 255, 255, 255, 1], 'tooLong'],
  [[1, 5, 0, 3, 2], 'cutShort'],
  [[1, 5, 0, 0], /damaged/],
])('%j is refused, with the cause', (bytes, cause) => {
  expect(() => decodeReplay(Uint8Array.from(bytes))).toThrow(cause);
});
