import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { marksOn } from '../../src/app/boards/medals';
import { writeLocal } from '../../src/storage/local';
import { addRuns, deleteRun } from '../../src/storage/runs';
import { botRun } from '../tools/runs';
import { egg, goTo, open, press, reload, untilMarked } from './app';

const by = (playerName, score, date, more = {}) =>
  botRun(egg, {
    maxTicks: 5,
    id: `${playerName}${score}`,
    playerId: playerName || 'guest',
    playerName,
    score,
    date,
    ...more,
  });

async function passes() {
  await waitFor(() => expect(document.querySelector('.aim')).toBeVisible());
  return [...document.querySelectorAll('.news li a > :first-child > :first-child')].map((line) => line.textContent);
}

test('the leaderboards say who passed whom since this player last looked, and only once', async () => {
  await addRuns([by('Ann', 30, 1), by('', 20, 2), by('Bo', 10, 3)]);
  open('/leaderboards');
  expect(await passes()).toEqual([]);
  goTo('/settings');
  await screen.findByRole('heading', { name: 'Settings' });
  // Ann only raises her lead. Cy's run was played long ago, and has only now come.
  await addRuns([by('Ann', 90, 4), by('Bo', 25, 5), by('Cy', 22, 0)]);
  goTo('/leaderboards');
  expect(await passes()).toEqual(['Bo passed Guest', 'Cy passed Guest']);
  reload();
  expect(await passes()).toEqual([]);
});

test('a run that is signed with another name has passed nobody, and a damaged note of the last look is passed over', async () => {
  await addRuns([by('', 30, 2), by('Bo', 10, 1)]);
  writeLocal('looked:guest', { [by('', 0, 0).row.board]: [7] });
  open('/leaderboards');
  expect(await passes()).toEqual(['Guest passed Bo']);
  goTo('/settings');
  await screen.findByRole('heading', { name: 'Settings' });
  await deleteRun('30');
  await addRuns([by('Ann', 30, 2, { id: '30' })]);
  reload('/leaderboards');
  expect(await passes()).toEqual([]);
});

test('at a first look, one who has led all along has passed nobody', async () => {
  await addRuns([by('Ann', 30, 1), by('', 20, 2), by('Ann', 90, 3), by('Bo', 25, 4)]);
  open('/leaderboards');
  expect(await passes()).toEqual(['Bo passed Guest']);
});

test('the nearest place that was taken is one tap from a race', async () => {
  const easy = { difficulty: 'easy' };
  await addRuns([by('', 20, 1), by('Ann', 60, 2), by('Bo', 30, 2), by('', 99, 5, easy), by('Cy', 100, 4, easy)]);
  const { user } = open('/leaderboards');
  await waitFor(() => expect(document.querySelector('.aim')).toHaveTextContent('Catch Bo: 30 to your 20'));
  await press(user, 'Race', 'link');
  await untilMarked('phase', 'ready');
  expect(location.hash).toBe(`#/games/${egg.id}/play?rival=Bo30`);
});

test('one who is ahead only by having got there first is to be passed, not caught', async () => {
  await addRuns([by('Ann', 20, 1), by('', 20, 2)]);
  open('/leaderboards');
  await waitFor(() => expect(document.querySelector('.aim')).toHaveTextContent('Pass Ann: you both have 20'));
});

test('with nobody to catch, they offer the next medal', async () => {
  const [bronze, silver] = marksOn(by('', 0, 0).row.board).map(({ value }) => value);
  await addRuns([by('', bronze, 1)]);
  open('/leaderboards');
  await waitFor(() => expect(document.querySelector('.aim')).toHaveTextContent(`Goal: silver (${silver})`));
  expect(screen.getByRole('link', { name: 'Race' }).href).toContain('mark=silver');
});

test('two friends who gave no name are told apart, from each other and from the guest, wherever they are named', async () => {
  await addRuns([by('', 9, 1), ...['a', 'b'].map((id, i) => by('', 5 + i, 1, { playerId: `friend:guest-${id}` }))]);
  const names = (selector) =>
    [...document.querySelectorAll(selector)].map((name) => name.textContent).toSorted((a, b) => a.localeCompare(b));
  open(`/leaderboards/${egg.id}`);
  await waitFor(() => expect(new Set(names('tr[data-run] bdi')).size).toBe(3));
  const [guest, ...friends] = names('tr[data-run] bdi');
  expect([guest, ...friends]).toEqual([
    'Guest',
    expect.stringMatching(/^Guest \d{4}$/),
    expect.stringMatching(/^Guest \d{4}$/),
  ]);
  goTo('/players');
  await waitFor(() => expect(names('a[href*=friend] bdi')).toEqual(friends));
});
