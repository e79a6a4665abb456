import { expect, test } from 'vitest';
import { hashContent } from '../../sim/hash';
import { currentPreset } from '../../sim/tuning';
import { game } from './index';
import { easelOf, layersOf } from './view/painting';
import { sceneOf } from './view/scene';

const SEEDS = Array.from({ length: 12 }, (_, i) => `seed ${i}`);

test.each([
  [0, 0, { index: 0, layers: 0, smears: 0 }],
  [0, -30, { index: 0, layers: 0, smears: 3 }],
  [50, 20, { index: 0, layers: 5, smears: 3 }],
  [50, 40, { index: 0, layers: 5, smears: 1 }],
  [100, 100, { index: 0, layers: 10, smears: 0 }],
  [110, 110, { index: 1, layers: 1, smears: 0 }],
])('a peak of %d and a balance of %d show on the easel', (peak, balance, easel) => {
  expect(easelOf(peak, balance)).toEqual(easel);
});

test('each seed has its own painting, the same every time, and every good idea adds to it', () => {
  const first = layersOf(SEEDS[0]);
  const paintings = SEEDS.map((seed) => layersOf(seed));
  expect(new Set(paintings.map((layers) => hashContent(layers[0]))).size).toBe(SEEDS.length);
  expect(new Set(SEEDS.map((seed) => sceneOf(seed).title)).size).toBeGreaterThan(6);
  for (const layers of paintings) {
    expect(layers.map((marks) => marks.length > 40)).toEqual(Array(10).fill(true));
    expect(JSON.stringify(layers)).not.toMatch(/NaN|null|undefined/);
  }
  // By now the first has left the cache.
  expect(layersOf(SEEDS[0])).not.toBe(first);
  expect(layersOf(SEEDS[0])).toEqual(first);
});

test.each([
  ['won', 1, 'Masterpiece!'],
  ['lost', 0, 'Piece of Crap'],
])('a run that is %s has its own screen, with the time spent brainstorming', (outcome, paintings, title) => {
  const state = game.start({ mode: 'classic', seed: 'x', tuning: currentPreset(game.tuning, 'normal') });
  expect(game.result.words({ outcome, ticks: 65 * 60 + 59, stats: { paintings }, state }, {})).toEqual({
    title,
    cause: expect.stringContaining('You brainstormed for 01:05'),
  });
});
