import { expect, test } from 'vitest';
import { loadEncores, loadGames } from '../tools/games';
import { measureMode, orderFaults } from './balance';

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
