import { expect, onTestFinished, test, vi } from 'vitest';
import { hashContent } from '../../sim/hash';
import { currentPreset } from '../../sim/tuning';
import { blit, sprite } from '../../runtime/sprites';
import { fakeContext } from '../../../tests/tools/fake-canvas';
import { game } from './index';
import { coat } from './view/marks';
import { easelOf, layerOf, UNSKETCHED_LAYERS, ALL_LAYERS } from './view/painting';
import { sceneOf, titleOf } from './view/scene';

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
  const layersOf = (seed) => Array.from({ length: ALL_LAYERS }, (_, i) => layerOf(seed, i));
  const first = layersOf(SEEDS[0]);
  const paintings = SEEDS.map((seed) => layersOf(seed));
  expect(new Set(paintings.map((layers) => hashContent(layers[0]))).size).toBe(SEEDS.length);
  expect(new Set(SEEDS.map((seed) => titleOf(sceneOf(seed)))).size).toBeGreaterThan(6);
  for (const layers of paintings) {
    expect(layers.map((marks) => marks.length > 40)).toEqual(Array(10).fill(true));
    expect(layers.findIndex((marks) => marks.some((mark) => 'path' in mark))).toBe(UNSKETCHED_LAYERS);
    expect(JSON.stringify(layers)).not.toMatch(/NaN|null|undefined/);
  }
  // By now the first has left the cache.
  expect(layerOf(SEEDS[0], 0)).not.toBe(first[0]);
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

test('a coat paints each stroke once as it goes on, and starts afresh when a replay goes back', () => {
  const canvases = [];
  const getContext = () => canvases[canvases.push(fakeContext()) - 1];
  vi.stubGlobal('document', { createElement: () => ({ getContext }) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const dab = { x: 1, y: 1, radians: 0, lengthPx: 9, widthPx: 2, colour: '#123456' };
  const bare = sprite(1, 1, () => {});
  const upTo = coat(() => bare, Array(100).fill(dab));
  const strokes = [0.25, 0.5, 0.5, 1, 1, 0.25].map((share) => {
    blit(fakeContext(), upTo(share), 0, 0);
    return canvases.flatMap((ctx) => ctx.calls.stroke ?? []);
  });
  expect(strokes).toEqual([[25], [50], [50], [100], [100], [100, 25]]);
});
