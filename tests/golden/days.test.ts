import { expect, test } from 'vitest';
import { dailyOf, specialOf } from '../../src/app/boards/daily';
import { addDays } from '../../src/formats/days';
import { findGame } from '../../src/games/catalog';
import { hashContent } from '../../src/sim/hash';
import { days, games } from './days.json';

// A year of dailies and specials as they were released. Each day names its games by their place in `games`.

const described = ({ info, setup }) => ({ game: info.id, ...setup });

test('every day of 2026 keeps its dailies and its special', async () => {
  expect(days).toHaveLength(365);
  for (const { day, seed, dailies, special } of days) {
    for (const daily of dailies.map((index) => games[index]))
      expect(described(await dailyOf(findGame(daily.game), day)), day).toEqual({ ...daily, seed });
    expect(described(await specialOf(day)), day).toEqual({ ...games[special], seed });
  }
});

test.each([
  ['before', '2026-12-01', ['4a42e6b15e6dfae0', '188e329fdf00792d', 'e1d5e1de4c5e7c93']],
  ['after', '2027-02-01', ['db0eec401b0836c7', '01dcbf1ec9c3d944', 'a732e4650b216263']],
])(
  'a fortnight of specials %s the presets were revised keeps its tunings at every other preset',
  async (_, first, pinned) => {
    const fortnight = Array.from({ length: 14 }, (_day, i) => addDays(first, i));
    const hashes = ['gentle', 'easy', 'hard'].map(async (difficulty) =>
      hashContent((await Promise.all(fortnight.map((day) => specialOf(day, difficulty)))).map(described)),
    );
    expect(await Promise.all(hashes)).toEqual(pinned);
  },
);
