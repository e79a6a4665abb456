import { expect, test } from 'vitest';
import { createClock } from './clock';
import { createFlashLimiter } from './flash';

/** Timestamps are rounded, as browsers round them. */
function ticksByFrame(perSecond, seconds, speed = 1) {
  const clock = createClock();
  return Array.from({ length: perSecond * seconds + 1 }, (_, frame) =>
    clock.advance(Math.round((frame * 10_000) / perSecond) / 10, speed),
  );
}

const sum = (values) => values.reduce((total, value) => total + value);

test.each([30, 60, 75, 144, 240])('a minute at %i frames a second is 3,600 ticks after the first', (perSecond) => {
  expect(sum(ticksByFrame(perSecond, 60))).toBe(3601);
});

test('at 60 frames a second every frame has exactly one tick', () => {
  expect(new Set(ticksByFrame(60, 60))).toEqual(new Set([1]));
});

test('half speed gives half the ticks, and a long stall gives a tenth of a second’s', () => {
  expect(sum(ticksByFrame(60, 10, 0.5))).toBe(301);
  const clock = createClock();
  clock.advance(0, 1);
  expect(clock.advance(60_000, 1)).toBe(6);
});

test('no second holds more than three flashes', () => {
  const limiter = createFlashLimiter();
  const flashes = Array.from({ length: 5000 }, (_, ms) => ms).filter((ms) => limiter.allow(ms));
  expect(flashes.length).toBeGreaterThan(10);
  expect(flashes.filter((ms, i) => flashes[i + 3] - ms <= 1000)).toEqual([]);
});
