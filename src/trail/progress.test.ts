import { expect, test } from 'vitest';
import { isOpen, nextAfter, nextStop } from './progress';
import { lessonOf, STRETCHES, WALK } from './walk';

const won = (places, stars = 1) => new Map(places.map(({ id }) => [id, { stars, difficulty: 'easy' }]));
const GAMES = [...new Set(WALK.map(({ game }) => game))];

test('there are 14 lessons and 70 stops in seven stretches, each ending in another game’s showpiece', () => {
  const count = (game, isLesson) =>
    WALK.filter((place) => place.game === game && (place.kind === 'lesson') === isLesson).length;
  expect(GAMES.map((game) => [count(game, true), count(game, false)])).toEqual(
    Array.from({ length: 7 }, () => [2, 10]),
  );
  expect(new Set(WALK.map(({ id }) => id)).size).toBe(84);
  const showpieces = STRETCHES.map((places) => places.at(-1)).filter(({ kind }) => kind === 'showpiece');
  expect(new Set(showpieces.map(({ game }) => game)).size).toBe(7);
  for (const game of GAMES) expect(WALK.find((place) => place.game === game)).toBe(lessonOf(game, false));
});

test('a star at every stop opens the next stretch, and so do the stops of all games but one', () => {
  for (let stretch = 1; stretch < STRETCHES.length; stretch++) {
    const before = STRETCHES.slice(0, stretch).flat();
    expect(isOpen(won(before), { stretch })).toBe(true);
    expect(isOpen(won(before.slice(1)), { stretch })).toBe(false);
    for (const game of GAMES)
      expect(
        isOpen(
          won(
            before.filter((place) => place.game !== game),
            2,
          ),
          { stretch },
        ),
      ).toBe(true);
  }
});

test('a stop that was skipped holds nobody up, and comes round again when the rest of what is open is passed', () => {
  const [first] = STRETCHES;
  expect(nextStop(won([first[1]]))).toBe(first[2]);
  expect(nextStop(won(first.slice(1)))).toBe(first[0]);
});

test('a locked stop that a link opened does not lead on to another', () => {
  const far = WALK.at(-2);
  expect([nextAfter(won([far]), far), nextStop(won([far]))]).toEqual([WALK[0], WALK[0]]);
});

test('after the end comes the hunt for stars, and after that nothing', () => {
  expect(nextStop(new Map([...won(WALK, 3), ...won([WALK[40]], 2)]))).toBe(WALK[40]);
  expect(nextStop(won(WALK, 3))).toBeUndefined();
});
