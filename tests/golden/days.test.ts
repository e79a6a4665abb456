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

test('a fortnight of specials, before and after the presets were revised, keeps its tunings at every other preset', async () => {
  const fortnights = ['2026-12-01', '2027-02-01'].flatMap((first) =>
    Array.from({ length: 14 }, (_, i) => addDays(first, i)),
  );
  const hashes = ['gentle', 'easy', 'hard'].map(async (difficulty) =>
    hashContent((await Promise.all(fortnights.map((day) => specialOf(day, difficulty)))).map(described)),
  );
  expect(await Promise.all(hashes)).toEqual(['1941c48b104b864f', '367712f468373eac', 'e66571e4f7915971']);
});
