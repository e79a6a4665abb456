import { expect, test } from 'vitest';
import { dailyOf, specialOf } from '../../src/app/boards/daily';
import { findGame } from '../../src/games/catalog';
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
