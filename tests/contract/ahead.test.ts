import { afterEach, expect, test, vi } from 'vitest';
import { fromBase64 } from '../../src/formats/base64';
import { readReplay } from '../../src/sim/replay';
import { questionOf, startRun, stepRun } from '../../src/sim/run';
import { createRenderer } from '../../src/runtime/renderer';
import { dropSprites } from '../../src/runtime/sprite-store';
import { readGolden } from '../golden/store';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { fakeTasks } from '../tools/fake-tasks';
import { loadAll } from '../tools/games';

installFakeCanvas();
afterEach(() => void vi.useRealTimers().restoreAllMocks().unstubAllGlobals());

/** Of the field's area. */
const LARGE = 0.4;
const MOST_TICKS = 8000;
const EVERY_TICKS = 15;

/** Aha! paints a coat on the last for each idea that is caught, which cannot be foreseen. */
const PARTS = (await loadAll()).filter(({ name }) => name !== 'aha');

test.each(PARTS)('$name: no large sprite is first painted within a frame of play', ({ name, game }) => {
  dropSprites();
  fakeTasks();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const [{ setup, replay }] = readGolden(name)
    .filter((run) => run.name.includes(' normal.'))
    .toSorted((a, b) => b.result.ticks - a.result.ticks);
  const [run, reader, ctx] = [startRun(game, setup), readReplay(fromBase64(replay)), fakeContext()];
  const preferences = () => ({ calm: false, shake: false, vibrate: false, options: {} });
  const renderer = createRenderer(game, { look: {}, preferences, paintsAhead: true });
  const canvases = vi.spyOn(document, 'createElement');
  function frame() {
    canvases.mockClear();
    renderer.draw(ctx, { state: run.state, blend: 1, pointer: null, device: 'mouse' });
    const made = canvases.mock.results.map(({ value }) => value);
    vi.runAllTimers();
    return made.filter(({ width, height }) => width * height > LARGE * game.field.width * game.field.height);
  }
  frame();
  const late = [];
  while (run.ticks < Math.min(reader.ticks, MOST_TICKS) && !run.state.outcome) {
    renderer.tick(run.state);
    stepRun(run, reader.next(), renderer.emit);
    if (run.ticks % EVERY_TICKS === 0 || questionOf(run.state))
      late.push(...frame().map(({ width, height }) => ({ size: `${width}×${height}`, tick: run.ticks })));
  }
  // Nor can the style in which Uncharted's monarch keels over.
  expect(late.length, JSON.stringify(late)).toBeLessThanOrEqual(name === 'uncharted' ? 1 : 0);
});
