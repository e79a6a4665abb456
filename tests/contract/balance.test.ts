import { expect, test } from 'vitest';
import { EVENT_TICKS } from '../../src/formats/turn-id';
import { pointAt } from '../../src/sim/input';
import { parOf, playFlawlessly } from '../../src/sim/par';
import { loadEncores, loadGames, setupFor } from '../tools/games';
import { measureMode, orderFaults } from './balance';
import { harmfulGifts } from './targets';

// The quick forms of `npm run balance`, on few seeds.
test.each(await loadGames())(
  '$name: in its default mode, each preset is harder than the one before',
  ({ info, game }) => {
    expect(orderFaults(measureMode(game, info.modes[0].id, 10, ['novice', 'casual']))).toEqual([]);
  },
);

// A few runs of an encore have too few wins to compare.
test.each(await loadEncores())(
  '$name: the beginner’s run is shorter on each preset than on the one before',
  ({ name, game }) => {
    const lengths = Object.values(measureMode(game, name, 9, ['beginner']).beginner).map(({ ticks }) => ticks);
    expect(lengths.filter((ticks, i) => ticks >= lengths[i - 1])).toEqual([]);
  },
);

test('the check notices presets that are the wrong way round, or alike', () => {
  const trial = (ticks) => ({ winShare: 0, ticks, longestTicks: 99 });
  expect(orderFaults({ novice: { gentle: trial(3), easy: trial(1), normal: trial(2), hard: trial(2) } })).toEqual([
    'the novice finds easy harder than normal',
    'no bot tells easy from normal',
    'no bot tells normal from hard',
  ]);
});

test('the check of gifts notices a game that pays for a shaky hand, and passes one that pays for a steady one', () => {
  const gameOf = (pay) => ({
    tuning: { presets: { normal: {} } },
    start: () => ({ score: 0, outcome: null }),
    stats: () => ({}),
    bot: () => pointAt(0, 0),
    step: (state, { pointerX }) => void (state.score += pay * Math.abs(pointerX)),
  });
  expect(harmfulGifts(gameOf(1), 'any', 'normal', 20, 600)).toEqual(['better aim']);
  expect(harmfulGifts(gameOf(-1), 'any', 'normal', 20, 600)).toEqual([]);
});

test.each(await loadGames())(
  '$name: a flawless turn in its cup mode is worth half as much again as any par',
  ({ info, game }) => {
    const mode = info.modes.find(({ id }) => id === info.cupMode) ?? info.modes[0];
    expect(mode.rankBy).toBe('score');
    // The highest par is the expert's, and Gentle has the lowest ceilings.
    const setup = setupFor(game, mode.id, 'gentle', 'par');
    const { score } = parOf(game, setup, 'expert', EVENT_TICKS);
    expect(score).toBeGreaterThan(0);
    expect(playFlawlessly(game, setup, EVENT_TICKS).score / score).toBeGreaterThanOrEqual(1.5);
  },
);
