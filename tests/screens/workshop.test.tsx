import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { db } from '../../src/storage/database';
import { open, stat } from './app';

async function type(user, label, text) {
  const field = await screen.findByRole('textbox', { name: new RegExp(`^${label}`) });
  await user.clear(field);
  await user.type(field, `${text}{Enter}`);
}

test('typed values take a decimal comma, out of range says the range, and a saved difficulty is in the options', async () => {
  const { user } = open('/workshop/crack-the-egg');
  await type(user, 'Lives', '0');
  expect(screen.getByRole('alert')).toHaveTextContent('Lives must be from 1 to 9.');
  await type(user, 'Lives', '2');
  await type(user, 'Starting speed', '3,5');
  await type(user, 'Name', 'Rush');
  await screen.findByRole('link', { name: 'Play Rush' });
  expect(await db.creations.toArray()).toMatchObject([{ kind: 'tuning', content: { lives: 2, startSpeed: 3.5 } }]);
  location.hash = '/games/crack-the-egg/options';
  await user.click(await screen.findByRole('radio', { name: 'Rush' }));
  await user.click(screen.getByRole('link', { name: 'Play' }));
  await screen.findByText('Classic · Rush');
  expect(stat('lives')).toBe(2);
});

test('a number that is out of range is never saved as its first digits, and an empty board plays its own difficulty', async () => {
  const { user } = open('/workshop/crack-the-egg');
  await type(user, 'Lives', '30');
  await type(user, 'Name', 'Few');
  expect(await screen.findAllByText('Lives must be from 1 to 9.')).toHaveLength(2);
  expect(screen.getByRole('slider', { name: 'Lives slider' })).toHaveValue('6');
  expect(await db.creations.count()).toBe(0);
  await type(user, 'Lives', '3');
  await type(user, 'Name', 'Few');
  await user.click(await screen.findByRole('link', { name: 'Board Few' }));
  await user.click(await screen.findByRole('link', { name: 'Play' }));
  await screen.findByText('Classic · Few');
  expect(stat('lives')).toBe(3);
});

test('ramps are plotted, and a tuning that cannot be played is refused with the reason', async () => {
  const { user } = open('/workshop/crack-the-egg');
  await user.selectOptions(await screen.findByLabelText('Mode'), 'overtime');
  await user.click(screen.getByText('Every number'));
  expect(
    screen.getByRole('img', { name: /Belt speed: from 2 px a tick at egg 0 to 5.5 px a tick at egg 600/ }),
  ).toBeVisible();
  await type(user, 'Starting speed', '7');
  await type(user, 'Name', 'Backwards');
  expect(await screen.findAllByText(/belts would slow to a stop/)).toHaveLength(2);
  expect([screen.queryByRole('link', { name: 'Test play' }), await db.creations.count()]).toEqual([null, 0]);
});

test.each([
  ['2.4', '50', 'Between Normal and Hard.'],
  ['2', '50', 'This is Normal.'],
  ['1', '120', 'Between Gentle and Easy.'],
])('the bots place speed %s with stages of %s as: %s', async (speed, stage, verdict) => {
  const { user } = open('/workshop/crack-the-egg');
  await type(user, 'Starting speed', speed);
  await type(user, 'Length of a stage', stage);
  expect(await screen.findByText(verdict)).toBeVisible();
});
