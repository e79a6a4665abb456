import { beforeAll, describe, expect, test, vi } from 'vitest';
import { catalog } from '../../src/games/catalog';
import { outfitsOf, outfitsUnlocked } from '../../src/games/outfits';
import { pictureView } from '../../src/runtime/art';
import { outfitsFrom } from '../../src/runtime/outfits';
import { dropSprites, spriteStore } from '../../src/runtime/sprite-store';
import { resultOf, startRun, stepRun } from '../../src/sim/run';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { loadAll, setupFor } from '../tools/games';

installFakeCanvas();

/** Those whose hero is in the picture of a run that is still going, and those that draw no ghost. */
const IN_RESULT = 'crack-the-egg rush-hour aha eureka odyssey flappy journey vertical-shooter armada'.split(' ');
const NO_GHOST = ['crack-the-egg', 'rush-hour'];

/** The path data of all that `draw` paints, in sprites or not. */
function pathsIn(draw) {
  dropSprites();
  const [paths, Real] = [new Set(), Path2D];
  globalThis.Path2D = function Path2D(data) {
    if (typeof data === 'string') paths.add(data);
    return new Real(data);
  };
  draw(fakeContext());
  globalThis.Path2D = Real;
  return paths;
}

const stringsIn = (value) => (typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [value]);

describe.each(await loadAll())('$name', async ({ id, name, info, game }) => {
  const { outfits } = await import(`../../src/games/${id}/view/outfits.ts`);
  const { hero } = (await info.load()).game.menu;
  const { mode } = game.menu.demo;
  const run = startRun(game, setupFor(game, mode, 'normal', 'outfits'));
  const states = [];
  while (run.ticks < 2400 && !run.state.outcome) {
    if (run.ticks % 40 === 0 || run.state.phase !== states.at(-1).phase) states.push(structuredClone(run.state));
    stepRun(run, game.bot(run.state));
  }
  const ending = { ...resultOf(run), outcome: 'quit', mode, state: run.state };
  const places = {
    portrait: (ctx, view) => hero.draw(ctx, view),
    play: (ctx, view) => states.forEach((state) => game.draw(ctx, state, view)),
    ...(!NO_GHOST.includes(name) && {
      ghost: (ctx, view) => states.forEach((state) => game.drawGhost(ctx, state, state, view)),
    }),
    ...(IN_RESULT.includes(name) && { result: (ctx, view) => game.result.draw(ctx, ending, view) }),
  };
  const drawn = (place, look) => pathsIn((ctx) => places[place](ctx, pictureView(600, look, true)));

  beforeAll(async () => {
    drawn('portrait', { outfit: 'any' });
    await vi.waitFor(() => expect(spriteStore.getState().outfits.size).toBe(spriteStore.getState().askedOutfits.size));
  });

  test('the outfits that can be unlocked are those that have art', () => {
    expect(outfitsOf(id).map((outfit) => outfit.id)).toEqual(Object.keys(outfits));
  });

  test.each(Object.keys(places))('each outfit shows in the %s, and an unknown one as the usual hero', (place) => {
    const usual = drawn(place, {});
    for (const [outfit, art] of Object.entries(outfits)) {
      const added = [...drawn(place, { outfit })].filter((path) => !usual.has(path));
      expect(stringsIn(art).filter((path) => added.includes(path)).length, outfit).toBeGreaterThan(1);
    }
    expect(drawn(place, { outfit: 'constructor' })).toEqual(usual);
  });
});

test.each(catalog)('$id unlocks an outfit at 4, 12 and 24 stars', ({ id }) => {
  expect([0, 3, 4, 11, 12, 23, 24, 32].map((stars) => outfitsUnlocked(id, stars).length)).toEqual([
    0, 0, 1, 1, 2, 2, 3, 3,
  ]);
  expect(outfitsUnlocked(id, 13, 10)).toEqual([outfitsOf(id)[1]]);
  expect(outfitsUnlocked(id, 14, 12)).toEqual([]);
});

test('outfits load only when one is worn, and once; if they cannot, the hero is the usual one', async () => {
  const load = vi.fn(() => Promise.reject(new Error('offline')));
  const worn = outfitsFrom(load);
  expect([worn({}), worn({ outfit: '' })]).toEqual([undefined, undefined]);
  expect(load).not.toHaveBeenCalled();
  worn({ outfit: 'hat' });
  await new Promise((resolve) => setTimeout(resolve));
  expect(worn({ outfit: 'hat' })).toBeUndefined();
  expect(load).toHaveBeenCalledTimes(1);
  spriteStore.getState().askedOutfits.delete(load);
});
