import { expect, test } from 'vitest';
import { words } from '../words';
import { BREEDS } from './bestiary';

test('every beast’s name and title are in the catalogue', () => {
  const beasts = Object.values(BREEDS).flatMap(({ beast }) => beast ?? []);
  expect(beasts).toHaveLength(6);
  const { syllables, titles } = words.names;
  expect(beasts.filter(({ name, title }) => !syllables[name[0]] || !titles[title])).toEqual([]);
});
