import { expect, test } from 'vitest';
import { createFloats } from './floats';

const STYLE = { font: '20px sans-serif', fill: '#fff' };
const VIEW = { width: 480, height: 800 };

/** Where each of these floats is put. */
function placed(...floats) {
  const place = createFloats();
  return floats.map(([x, y, tick]) => place('ALL DOWN', STYLE, { x, y }, VIEW, tick).slice(1).map(Math.round));
}

test('floats at one place and time are stacked, three lines deep at most', () => {
  const ys = placed(...Array.from({ length: 4 }, (_, i) => [200 + i, 100, i])).map(([, y]) => y);
  expect(ys).toEqual([100, 122, 145, 145]);
});

test('a float that covers no fresh one stays where it was earned', () => {
  expect(placed([100, 100, 0], [300, 100, 0], [100, 100, 30])).toEqual([
    [100, 100],
    [300, 100],
    [100, 100],
  ]);
});

test('a float stays inside the view', () => {
  expect(placed([0, 790, 0], [0, 790, 0], [480, 100, 0])).toEqual([
    [52, 790],
    [52, 790],
    [428, 100],
  ]);
});
