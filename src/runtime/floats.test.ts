import { expect, test } from 'vitest';
import { createFloats } from './floats';

const FONT_PX = 20;
const STYLE = { font: `${FONT_PX}px sans-serif`, fill: '#fff' };
const VIEW = { width: 480, height: 800 };

/** Where each of these floats is put. */
function placed(...floats) {
  const place = createFloats();
  return floats.map(([x, y, tick]) => place('ALL DOWN', STYLE, { x, y }, VIEW, tick).slice(1));
}

const together = (count, y) => placed(...Array.from({ length: count }, (_, i) => [200 + i, y, i])).map(([, at]) => at);

test.each([
  ['in the open', 5, 100],
  ['at the top', 3, 10],
  ['at the bottom', 3, 790],
])('%s, %i floats at once each have a line of their own, in view and by their cause', (_, count, y) => {
  const ys = together(count, y);
  expect(ys[0]).toBe(y);
  for (const [i, each] of ys.entries()) {
    for (const other of ys.slice(0, i)) expect(Math.abs(each - other)).toBeGreaterThanOrEqual(FONT_PX);
    expect(Math.abs(each - y)).toBeLessThan(4 * FONT_PX);
    expect(each > 0 && each < VIEW.height).toBe(true);
  }
});

test('with every line taken, a float takes that of the oldest', () => {
  const ys = together(7, 100);
  expect(ys.slice(5)).toEqual(ys.slice(0, 2));
});

test('a float that covers no fresh one stays where it was earned', () => {
  expect(placed([100, 100, 0], [300, 100, 0], [100, 100, 30])).toEqual([
    [100, 100],
    [300, 100],
    [100, 100],
  ]);
});

test('a float at the side is moved in until its letters show', () => {
  const [[left], [right]] = placed([0, 100, 0], [VIEW.width, 100, 0]);
  const halfWidth = ('ALL DOWN'.length * FONT_PX * 0.6) / 2;
  for (const margin of [left, VIEW.width - right]) expect(margin - halfWidth).toSatisfy((px) => px >= 0 && px < 10);
});
