import { afterEach, expect, test, vi } from 'vitest';
import { fakeContext, installFakeCanvas } from '../../tests/tools/fake-canvas';
import { discSprite } from './particle-sprites';
import { stillBurst } from './particles';
import { createRenderer } from './renderer';

installFakeCanvas();
afterEach(() => vi.restoreAllMocks());

const SPARK = stillBurst(discSprite(8, 3, { fill: '#fff' }), 10, 'grow');

/** A renderer of an empty field, so that all it draws is its own effects. */
function open(preferences = {}) {
  const draw = vi.fn();
  const renderer = createRenderer(
    { field: { width: 100, height: 100 }, draw },
    { look: {}, preferences: () => ({ calm: false, shake: true, vibrate: false, options: {}, ...preferences }) },
  );
  function frame(ticks = 1) {
    for (let i = 0; i < ticks; i++) renderer.tick();
    const ctx = fakeContext();
    renderer.draw(ctx, { state: {}, blend: 0, pointer: null, device: 'mouse' });
    return { sprites: ctx.calls.drawImage ?? 0, shaken: 'translate' in ctx.calls, flash: draw.mock.lastCall[2].flash };
  }
  return { effects: renderer.effects, frame };
}

test.each([
  [{}, true],
  [{ shake: false }, false],
  [{ calm: true }, false],
])('with the preferences %o, whether the field shakes is %s', (preferences, shaken) => {
  const { effects, frame } = open(preferences);
  effects.shake(8);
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
    const { effects, frame } = open(preferences);
    effects.burst({ ...SPARK, count }, 50, 50);
    expect(frame().sprites).toBe(shown);
    expect(frame(10).sprites).toBe(0);
  },
);

test('a flash too soon after another is dropped if plain, and waits its turn if tinted', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { effects, frame } = open();
  effects.flash(2);
  expect(frame().flash).toBe(0.5);
  effects.flash(20);
  expect(frame().flash).toBe(0);
  now.mockReturnValue(1000);
  expect(frame().flash).toBe(0);

  effects.flash(1);
  effects.flash(20, 'red');
  expect(frame().flash).toBe(0);
  now.mockReturnValue(2000);
  expect(frame()).toMatchObject({ flash: 1, sprites: 1 });
});
