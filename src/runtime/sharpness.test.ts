import { expect, test, vi } from 'vitest';
import { isWorthTiming, pixelRatio, sharpness, weighFrame } from './sharpness';

/** The ratio after each of the frames, which come at the next refresh after `costOf` has passed. */
function play(screenRatio, costOf, refreshMs = 1000 / 60, length = 60) {
  vi.stubGlobal('devicePixelRatio', screenRatio);
  sharpness.setState(sharpness.getInitialState());
  let nowMs = 0;
  return Array.from({ length }, (_, frame) => {
    const costMs = costOf(pixelRatio(), frame);
    if (isWorthTiming(nowMs)) weighFrame(costMs);
    nowMs += Math.ceil(costMs / refreshMs) * refreshMs;
    return pixelRatio();
  });
}

test.each([
  ['a device that keeps up', 3, () => 8, 2],
  ['a screen that has no more to give', 1.5, () => 8, 1.5],
  ['one with no room for a busy scene', 3, (ratio) => 3 * ratio ** 2, 1.4],
  ['a slow device', 3, (ratio) => 4.5 * ratio ** 2, 1.4],
  ['a very slow one', 3, (ratio) => 10 * ratio ** 2, 1],
  ['one that nothing helps', 3, () => 90, 1],
  ['a long frame now and then', 3, (_, frame) => (frame % 8 === 0 ? 200 : 8), 2],
])('%s settles on its ratio within a few frames', (_, screenRatio, costOf, ratio) => {
  expect(new Set(play(screenRatio, costOf).slice(20))).toEqual(new Set([ratio]));
});

test('a very slow device goes straight to its ratio, and a tight one knows its own within ten frames', () => {
  expect(new Set(play(3, (ratio) => 10 * ratio ** 2))).toEqual(new Set([2, 1]));
  expect(play(3, (ratio) => 3 * ratio ** 2)[9]).toBe(1.4);
});

test.each([
  [12, 1],
  [30, 1.4],
])('a lowered device that loses one frame in %d ends at %d', (every, wanted) => {
  const costOf = (ratio, frame) => (frame % every === every - 1 ? 20 : 6 * ratio ** 2);
  expect(play(3, costOf, 1000 / 60, 200).at(-1)).toBe(wanted);
});

test('a battery saver’s 30 frames a second cost no sharpness', () => {
  expect(play(3, () => 8, 1000 / 30).at(-1)).toBe(2);
});

test.each([60, 30])(
  'at %d frames a second it recovers from a slow spell, and a slow device stays down',
  (perSecond) => {
    const ratios = (costOf) => play(3, costOf, 1000 / perSecond, 900);
    const spell = ratios((ratio, frame) => (frame < 30 ? 40 : ratio ** 2));
    expect([spell[29], spell.at(-1)]).toEqual([1, 2]);
    expect(new Set(ratios((ratio) => 10 * ratio ** 2).slice(20))).toEqual(new Set([1]));
  },
);
