import { afterEach, expect, test, vi } from 'vitest';
import { fakeContext, installFakeCanvas } from '../../tests/tools/fake-canvas';
import { discSprite } from './particle-sprites';
import { stillBurst } from './particles';
import { createRenderer } from './renderer';

installFakeCanvas();
afterEach(() => vi.restoreAllMocks());

const SPARK = stillBurst(discSprite(8, 3, { fill: '#fff' }), 10, 'grow');

/** A renderer of an empty field, so that all it draws is its own effects. */
function open(preferences = {}, art = {}) {
  const draw = vi.fn();
  const renderer = createRenderer(
    { field: { width: 100, height: 100 }, draw, sound: {}, ...art },
    { look: {}, preferences: () => ({ calm: false, shake: true, vibrate: false, options: {}, ...preferences }) },
  );
  function frame(ticks = 1) {
    for (let i = 0; i < ticks; i++) renderer.tick({});
    const ctx = fakeContext();
    renderer.draw(ctx, { state: {}, blend: 0, pointer: null, device: 'mouse' });
    return { sprites: ctx.calls.drawImage ?? 0, shaken: 'translate' in ctx.calls, flash: draw.mock.lastCall[2].flash };
  }
  return { react: (reaction) => renderer.react(reaction, { x: 50, y: 50 }), renderer, frame };
}

test.each([
  [{}, true],
  [{ shake: false }, false],
  [{ calm: true }, false],
])('with the preferences %o, whether the field shakes is %s', (preferences, shaken) => {
  const { react, frame } = open(preferences);
  react({ shakePx: 8 });
  expect(frame().shaken).toBe(shaken);
  expect(frame(60).shaken).toBe(false);
});

test.each([
  [{}, 30, 30],
  [{ calm: true }, 30, 10],
  [{}, 1000, 240],
])(
  'with the preferences %o, a burst of %i shows %i particles until their life is over',
  (preferences, count, shown) => {
    const { react, frame } = open(preferences);
    react({ bursts: [{ ...SPARK, count }] });
    expect(frame().sprites).toBe(shown);
    expect(frame(10).sprites).toBe(0);
  },
);

test('a flash too soon after another is dropped if plain, and waits its turn if tinted', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { react, frame } = open();
  react({ flash: { ticks: 2 } });
  expect(frame().flash).toBe(0.5);
  react({ flash: { ticks: 20 } });
  expect(frame().flash).toBe(0);
  now.mockReturnValue(1000);
  expect(frame().flash).toBe(0);

  react({ flash: { ticks: 1 } });
  react({ flash: { ticks: 20, tint: 'red' } });
  expect(frame().flash).toBe(0);
  now.mockReturnValue(2000);
  expect(frame()).toMatchObject({ flash: 1, sprites: 1 });
});

/** For each of 120 ticks of real time after a blow: how far the picture has got in the game's ticks, and its zoom. */
function afterBlow(blow, { preferences, art, state = {} } = {}) {
  const draw = vi.fn();
  const { react, renderer } = open(preferences, { ...art, draw });
  react({ blow });
  let ticks = 0;
  return Array.from({ length: 120 }, () => {
    if (renderer.tick(state)) ticks++;
    let zoom = 1;
    const ctx = fakeContext((name, scale) => name === 'transform' && (zoom = scale));
    renderer.draw(ctx, { state, blend: 0.5, pointer: null, device: 'mouse' });
    return { shown: ticks + draw.mock.lastCall[2].blend, zoom };
  });
}

const ticksLost = (frames) => frames.length + 0.5 - frames.at(-1).shown;
const mostZoom = (frames) => Math.max(...frames.map(({ zoom }) => zoom));

test('a hit holds the picture for four ticks, and leaves the camera alone', () => {
  const frames = afterBlow('hit');
  expect(frames.slice(0, 6).map(({ shown }) => shown)).toEqual([1, 1, 1, 1, 1.5, 2.5]);
  expect([ticksLost(frames), mostZoom(frames)]).toEqual([4, 1]);
});

test('a last blow slows the picture, which never goes back, and pushes the camera in and out again', () => {
  const frames = afterBlow('last');
  const steps = frames.slice(1).map(({ shown }, i) => shown - frames[i].shown);
  expect(Math.min(...steps)).toBe(0);
  expect(steps.slice(12, 30).every((step) => step > 0 && step < 0.4)).toBe(true);
  expect(ticksLost(frames)).toSatisfy((ticks) => ticks > 25 && ticks < 40);
  expect([mostZoom(frames), frames.at(-1).zoom]).toEqual([1.16, 1]);
});

test('the hit that ends a run is a last blow', () => {
  expect(afterBlow('hit', { state: { outcome: 'lost' } })).toEqual(afterBlow('last'));
});

test('a flurry of hits takes at most a seventh of the time', () => {
  const { react, renderer } = open();
  const due = Array.from({ length: 620 }, () => (react({ blow: 'hit' }), renderer.tick({})));
  expect(due.filter((isDue) => !isDue).length).toSatisfy((held) => held > 0 && held <= 620 / 7);
});

test.each([{ calm: true }, { shake: false }])('with the preferences %o, a blow has no weight', (preferences) => {
  const frames = afterBlow('last', { preferences });
  expect([ticksLost(frames), mostZoom(frames)]).toEqual([0, 1]);
});

test('a player who keeps time with a tune gets the push, and is not held up', () => {
  const frames = afterBlow('last', { art: { sound: { beatAt: () => ({ beat: 1, beatsPerTick: 0.03 }) } } });
  expect([ticksLost(frames), mostZoom(frames)]).toEqual([0, 1.16]);
});

test('the field and the world beyond it are pushed alike, towards the hit that caused a last blow', () => {
  const pushes = [];
  const ctx = fakeContext((name, ...values) => name === 'transform' && pushes.push(values));
  const renderer = createRenderer(
    { field: { width: 100, height: 100 }, sound: {}, draw() {}, drawBeyond() {} },
    { look: {}, preferences: () => ({ shake: true }), surround: { paint: (_field, _size, draw) => draw(ctx, {}) } },
  );
  renderer.react({ blow: 'hit' }, { x: 100, y: 0 });
  renderer.react({ blow: 'last' }, { x: 50, y: 50 });
  for (let i = 0; i < 20; i++) renderer.tick({});
  renderer.draw(ctx, { state: {}, blend: 0, pointer: null, device: 'touch', upright: true });
  const push = [1.16, 0, 0, 1.16, expect.closeTo(-16), expect.closeTo(0)];
  expect(pushes).toEqual([push, push]);
});
