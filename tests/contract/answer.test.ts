import { expect, test } from 'vitest';
import { createBot } from '../../src/sim/bots';
import { Button, press, toInput } from '../../src/sim/input';
import { questionOf, startRun, stepRun } from '../../src/sim/run';
import { createClock } from '../../src/runtime/clock';
import { createRenderer } from '../../src/runtime/renderer';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { loadAll, setupFor } from '../tools/games';

installFakeCanvas();

const PRESSES = 25;

/** One tick from a copy of the run: its state, and all that the frame which ran it draws, on a 60 Hz screen. */
function frameAfter(game, run, input) {
  const copy = { ...run, state: structuredClone(run.state) };
  const renderer = createRenderer(game, { look: {}, preferences: () => ({ calm: false, shake: false, options: {} }) });
  const clock = createClock();
  clock.advance(0, 1);
  renderer.tick(copy.state);
  stepRun(copy, input, renderer.emit);
  const drawn = [];
  const ctx = fakeContext((...call) => drawn.push(call));
  renderer.draw(ctx, { state: copy.state, blend: clock.blend(), pointer: null, device: 'keyboard' });
  return { state: JSON.stringify(copy.state), drawn };
}

const same = (a, b) =>
  a.length === b.length && a.every((call, i) => call.length === b[i].length && call.every((x, k) => x === b[i][k]));

test.each(await loadAll())('$name: a press that does anything shows in the frame of its own tick', ({ info, game }) => {
  const mode = info.modes.at(-1).id;
  // Bots steer by pointer, so the left key is tried against the right for them.
  const steers = game.controls(mode).pointer === 'steer';
  const run = startRun(game, setupFor(game, mode, 'easy', 'answer'));
  const bot = createBot(game, 'expert', 'answer');
  const unanswered = [];
  let presses = 0;
  while (presses < PRESSES && !run.state.outcome && run.ticks < 20_000) {
    const input = bot(run.state);
    const tried = steers && run.ticks % 200 === 100 ? press(Button.left) : input;
    // A pick is answered by the page, and not by the field.
    if (tried.pressed && !questionOf(run.state)) {
      const quiet = toInput({ ...input, pressed: 0, held: input.held & ~input.pressed });
      const [pressed, unpressed] = [tried, tried === input ? quiet : press(Button.right)].map((each) =>
        frameAfter(game, run, each),
      );
      if (pressed.state !== unpressed.state && ++presses && same(pressed.drawn, unpressed.drawn))
        unanswered.push(run.ticks);
    }
    stepRun(run, input);
  }
  expect(presses).toBeGreaterThan(0);
  expect(unanswered).toEqual([]);
});
