import { afterEach, expect, test, vi } from 'vitest';
import { fakeContext, installFakeCanvas } from '../../../../tests/tools/fake-canvas';
import { blit } from '../../../runtime/sprites';
import { hitBoxes } from '../rules';
import { gapCentre } from '../state';
import { begin, preset, tick, tickAt } from '../testing/flights';
import { draw } from './draw';
import { explainTuning } from './explanation';
import { DAWN, hourAt, NIGHT } from './hours';
import { result } from './result';
import { LAYERS } from './scenery';

vi.mock('../../../runtime/sprites', async (original) => ({ ...(await original()), blit: vi.fn(), stamp: vi.fn() }));
installFakeCanvas();
afterEach(() => vi.clearAllMocks());

const ctx = fakeContext();

/** Where a frame puts each sprite that it copies. */
function frame(state, view = {}) {
  blit.mockClear();
  draw(ctx, state, { blend: 1, clock: 0, calm: false, ...view });
  const copies = blit.mock.calls.map(([, { width, height }, x, y]) => ({ x, y, width, height }));
  // The first is a sheet being made ready out of sight.
  return copies.slice(state.score < NIGHT.from ? 1 : 0);
}

const layerLefts = (state, view?) => LAYERS.map(({ top }) => frame(state, view).find(({ y }) => y === top).x);

test('three layers move at their own speeds, but not for reduced motion, and stop at a crash', () => {
  const state = begin();
  for (let i = 0; i < 25; i++) tickAt(state, 170);
  expect(layerLefts(state)).toEqual([-8, -22, -50]);
  expect(layerLefts(state, { calm: true }).map(Math.abs)).toEqual([0, 0, 0]);
  while (!state.outcome) tick(state);
  const stopped = frame(state);
  for (let clock = 1; clock < 20; clock++) {
    tick(state);
    expect(frame(state, { clock, blend: 0.3 })).toEqual(stopped);
  }
});

test('a picture covers all of every hit box that the bird can reach', () => {
  const state = begin(preset('hard', { gap: 80, slideFrom: 1 }));
  while (state.score < 150) {
    const next = state.pipes.find((pipe) => pipe.number > state.score);
    tickAt(state, next ? gapCentre(next, state.tick) : 170);
    if (!next || state.tick % 40) continue;
    const pictures = frame(state).filter(({ x, width }) => width < 80 && x <= next.x && x + width >= next.x + 52);
    const { upper, lower } = hitBoxes(state, next);
    const covers = (top, bottom) => pictures.some(({ y, height }) => y <= top && y + height >= bottom);
    expect([covers(0, upper.y + upper.height), covers(lower.y, 360)]).toEqual([true, true]);
  }
});

test('the day turns from dawn to night as the score grows', () => {
  expect([hourAt(0), hourAt(40), hourAt(999)]).toEqual([DAWN, NIGHT, NIGHT]);
  expect(new Set([0, 5, 10, 20, 30, 40].map(hourAt)).size).toBe(6);
});

test('the result names the cause and the hour', () => {
  expect(result.words({ outcome: 'lost', score: 27, state: { crash: { into: 'lower' } } })).toEqual({
    title: 'Crumpled',
    cause: 'You clipped the lower pipe at sunset.',
  });
});

test('the workshop works the formula through', () => {
  expect(explainTuning(preset('normal')).caption).toMatch(
    /6\.50 × \(6\.50 \/ 0\.4 \+ 1\) \/ 2 = 56 px.* 40 px of the 120/,
  );
});
