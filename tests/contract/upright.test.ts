import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/sim/bots';
import { Button, IDLE, toInput } from '../../src/sim/input';
import { startRun, stepRun } from '../../src/sim/run';
import { turnDirections } from '../../src/runtime/lens';
import { createRenderer } from '../../src/runtime/renderer';
import { traceOf } from '../../src/runtime/tracing';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { loadAll, setupFor } from '../tools/games';

installFakeCanvas();

const SCREEN = { x: 0, y: -200, width: 600, height: 1300 };
const games = await loadAll();
const preferences = () => ({ calm: false, shake: true, vibrate: false, options: {} });

describe.each(games.filter(({ game }) => game.upright || game.drawBeyond))('$name, upright', ({ info, game }) => {
  test('it draws a whole run cheaply, and changes nothing', () => {
    const setup = setupFor(game, info.modes.at(-1).id, 'normal', 'upright');
    const [watched, plain] = [startRun(game, setup), startRun(game, setup)];
    const bot = createBot(game, 'novice', 'upright');
    const ctx = fakeContext();
    const paint = (_field, _size, draw) => {
      // It is traced before it is painted, where it can read nothing back.
      traceOf(1, (listing) => draw?.(listing, SCREEN));
      draw?.(ctx, SCREEN);
    };
    const renderer = createRenderer(game, { look: {}, preferences, surround: { paint } });
    for (let tick = 0; tick < 2400 && watched.endingTicks <= game.endingTicks; tick++) {
      const ghost = { state: plain.state, look: {} };
      if (tick % 17 === 0)
        renderer.draw(ctx, { state: watched.state, ghost, blend: 0.5, pointer: null, device: 'touch', upright: true });
      const input = watched.state.outcome ? IDLE : bot(watched.state);
      renderer.tick(watched.state);
      stepRun(watched, input, renderer.emit);
      stepRun(plain, input);
    }
    expect(ctx.calls.drawImage).toBeGreaterThan(0);
    expect(Object.keys(ctx.calls).filter((name) => /Gradient|shadowBlur|filter/.test(name))).toEqual([]);
    expect(JSON.stringify(watched.state)).toBe(JSON.stringify(plain.state));
  });
});

describe.each(games.filter(({ game }) => game.upright))('$name’s upright view', ({ info, game }) => {
  const { size, toView, toField } = game.upright;
  const start = () => startRun(game, setupFor(game, info.modes.at(-1).id, 'normal', 'upright'));

  test('a touch anywhere lands on the place that shows there', () => {
    const run = start();
    for (let i = 0; i < 900 && !run.state.outcome; i++) {
      const touch = { x: (i * 37) % size.width, y: (i * 91) % size.height };
      const shown = toView(toField(touch, run.state), run.state);
      expect(Math.hypot(shown.x - touch.x, shown.y - touch.y)).toBeLessThan(1e-6);
      stepRun(run, game.bot(run.state));
    }
  });

  test.each([
    ['left', -1, 0],
    ['right', 1, 0],
    ['up', 0, -1],
    ['down', 0, 1],
  ])('a key or a stick pushed %s moves that way on the screen', (name, x, y) => {
    const { state } = start();
    const bits = Button[name] | Button.action;
    const wish = toInput({ held: bits, pressed: bits, stickX: x * 16, stickY: y * 16 });
    const { held, pressed, stickX, stickY } = turnDirections(wish, { size, toField: (at) => toField(at, state) });
    const from = toView({ x: 300, y: 200 }, state);
    expect(toView({ x: 300 + stickX, y: 200 + stickY }, state)).toEqual({
      x: expect.closeTo(from.x + x * 16),
      y: expect.closeTo(from.y + y * 16),
    });
    const sticks = stickX ? (stickX < 0 ? Button.left : Button.right) : stickY < 0 ? Button.up : Button.down;
    expect([held, pressed]).toEqual([sticks | Button.action, sticks | Button.action]);
  });
});
