import { render, screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { OfferCard } from '../../src/app/field/OfferCard';
import { changeSettings } from '../../src/app/settings/settings';
import { loadAll } from '../tools/games';
import { framesWanted } from './app';

const [{ game }] = await loadAll(['armada']);

function show(choice, held = {}) {
  const { container, unmount } = render(<OfferCard game={game} choice={choice} held={held} />);
  onTestFinished(unmount);
  return container;
}

test('a card is marked with what it combines with, of all that is held', () => {
  show({ id: 'wings' }, { ram: 1 });
  show({ id: 'refinery' }, { wings: 1 });
  expect(screen.queryByRole('img')).toBeNull();
  show({ id: 'lance' }, { wings: 2, ram: 1 });
  expect(screen.getByRole('img')).toHaveAccessibleName('Works well with Wing Guns.');
});

test('a price that only the moment knows looks like any other', () => {
  const prices = show({ id: 'lance', price: 'Costs 5 gold' }).querySelectorAll('em');
  expect([...prices].map((price) => price.textContent)).toEqual(['Fires half as often.', 'Costs 5 gold']);
});

test.each([
  [false, 1],
  [true, 0],
])('with still scenes set to %s, a card asks for %i frames', (stillScenes, frames) => {
  changeSettings({ stillScenes });
  const before = framesWanted();
  show({ id: 'lance' });
  expect(framesWanted() - before).toBe(frames);
});
