import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jumpHeight, jumpSpeed, levelCurve } from './formulas';
import { canonicalJson, hashContent } from './hash';
import { atan2, cos, sin } from './maths';
import { createRandom, randomInt, randomUnit } from './random';

fc.configureGlobal({ seed: 1, numRuns: 2000 });

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);

function flownHeight(speed, gravity) {
  let height = 0;
  for (; speed > 0; speed -= gravity) height += speed;
  return height;
}

test('sine, cosine and angle are within 1e-9 of the true ones', () => {
  fc.assert(
    fc.property(between(-1000, 1000), between(-1000, 1000), (x, y) => {
      const errors = [sin(x) - Math.sin(x), cos(x) - Math.cos(x), atan2(y, x) - Math.atan2(y, x)];
      return errors.every((error) => Math.abs(error) < 1e-9);
    }),
  );
});

test('jump height is exact when gravity divides speed, and otherwise low by at most an eighth of gravity', () => {
  expect([jumpHeight(10, 1), jumpHeight(12, 2)]).toEqual([55, 42]);
  fc.assert(
    fc.property(between(1, 30), between(0.05, 3), (speed, gravity) => {
      const short = flownHeight(speed, gravity) - jumpHeight(speed, gravity);
      return (
        short > -1e-7 &&
        short < gravity / 8 + 1e-7 &&
        Math.abs(jumpSpeed(jumpHeight(speed, gravity), gravity) - speed) < 1e-9
      );
    }),
  );
});

test('the level curve gives the worked values', () => {
  const curve = { first: 1, last: 30, min: 60, max: 9000 };
  expect([1, 2, 15, 30].map((level) => levelCurve(level, curve).toFixed(2))).toEqual([
    '60.00',
    '368.28',
    '4375.86',
    '9000.00',
  ]);
});

test('random numbers are even, and differ by seed and by stream', () => {
  const random = createRandom('seed', 'world');
  const counts = Array(10).fill(0);
  for (let i = 0; i < 100_000; i++) counts[randomInt(random, 0, 9)]++;
  expect(counts.filter((count) => Math.abs(count - 10_000) > 400)).toEqual([]);
  const firsts = Array.from({ length: 5000 }, (_, i) => randomUnit(createRandom(`${i >> 1}`, i & 1 ? 'a' : 'b')));
  expect(new Set(firsts).size).toBe(5000);
});

test('content hashes ignore key order, and never change', () => {
  expect(canonicalJson({ b: [1, { d: 2, c: 3 }], a: undefined })).toBe('{"b":[1,{"c":3,"d":2}]}');
  expect(hashContent({ b: 2, a: 1 })).toMatchInlineSnapshot(`"5daed724f0807059"`);
});
