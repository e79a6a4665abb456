import { expect, test } from 'vitest';
import { loadAll } from '../tools/games';
import { measureMode, orderFaults } from './balance';

// The quick form of `npm run balance`: each game's default mode, on few seeds. An encore's runs are long, so fewer.
test.each(await loadAll())('$name: Hard is harder than Normal, and Normal than Easy', ({ info, game, encore }) => {
  expect(orderFaults(measureMode(game, info.modes[0].id, encore ? 8 : 24))).toEqual([]);
});

test('the check notices presets that are the wrong way round, or alike', () => {
  const trial = (ticks) => ({ winShare: 0, ticks, longestTicks: 99 });
  expect(orderFaults({ novice: { gentle: trial(3), easy: trial(1), normal: trial(2), hard: trial(2) } })).toEqual([
    'the novice finds easy harder than normal',
    'no bot tells easy from normal',
    'no bot tells normal from hard',
  ]);
});
