import { expect, test } from 'vitest';
import { starsFor } from '../sim/stars';
import { pointsFor } from './goal';

const gather = { kind: 'gather', of: 'score', stars: [3, 7, 20], seconds: 30 };
const reach = { kind: 'reach', of: 'score', count: 8, cost: 'seconds', stars: [40, 25, 18], seconds: 60 };
const rises = (points) => points.every((each, i) => i === 0 || each > points[i - 1]);

test('a count takes a star exactly at each tier, and one more always ranks higher', () => {
  expect([0, 2, 3, 6, 7, 19, 20, 99].map((count) => starsFor(pointsFor(gather, count, 0)))).toEqual([
    0, 0, 1, 1, 2, 2, 3, 3,
  ]);
  expect(rises(Array.from({ length: 40 }, (_, count) => pointsFor(gather, count, 0)))).toBe(true);
});

test('a goal that is reached takes stars by its cost, and a lower cost always ranks higher', () => {
  const costs = [40.02, 40, 25.02, 25, 18.02, 18, 5];
  expect(costs.map((cost) => starsFor(pointsFor(reach, 8, cost)))).toEqual([0, 1, 1, 2, 2, 3, 3]);
  expect(rises(costs.map((cost) => pointsFor(reach, 8, cost)))).toBe(true);
});

test('one that is not reached takes none, and ranks by how near it came', () => {
  const points = [0, 3, 7].map((count) => pointsFor(reach, count, 1));
  expect([rises(points), starsFor(points.at(-1))]).toEqual([true, 0]);
});
