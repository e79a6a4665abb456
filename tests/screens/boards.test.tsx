import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { db } from '../../src/storage/database';
import { addRuns, deleteRun } from '../../src/storage/runs';
import { botRun } from '../tools/runs';
import { egg, open } from './app';

const listed = () => [...document.querySelectorAll('tr[data-run]')].map((row) => row.getAttribute('data-run'));
const expectListed = (ids) => waitFor(() => expect(listed()).toEqual(ids));

async function seed(count) {
  await db.players.bulkPut(
    ['Ann', '<img src=x>'].map((name, i) => ({ v: 1, id: `p${i}`, name, speed: 100, games: {}, updated: 1 })),
  );
  const runs = Array.from({ length: count }, (_, i) =>
    botRun(egg, { id: `r${i}`, score: 100 - i, playerId: `p${i % 2}`, device: i % 3 ? 'mouse' : 'touch' }),
  );
  await addRuns(runs.map((run, i) => ({ ...run, badges: i === 0 ? ['spotless'] : [] })));
  return runs.map(({ row }) => row.id);
}

test('a board pages, filters by its address, shows names as text and charts its history', async () => {
  const ids = await seed(30);
  const { user } = open('/leaderboards/crack-the-egg');
  await expectListed(ids.slice(0, 25));
  await waitFor(() => expect(document.querySelector('[data-run=r1]')).toHaveTextContent('<img src=x>'));
  await screen.findByRole('img', { name: /latest 30 runs.*to 100/ });
  await user.click(screen.getByRole('link', { name: 'Next page' }));
  await expectListed(ids.slice(25));
  expect(document.querySelector('[data-run=r25] td')).toHaveTextContent('26');
  await user.click(screen.getByRole('button', { name: 'Filters' }));
  await user.selectOptions(screen.getByLabelText('Show'), 'bests');
  await user.selectOptions(screen.getByLabelText('Device'), 'mouse');
  await expectListed(['r1', 'r2']);
  expect(location.hash).toBe('#/leaderboards/crack-the-egg?show=bests&device=mouse');
});

test('a deleted run comes back with its replay on undo', async () => {
  const ids = await seed(3);
  const { user } = open('/leaderboards/crack-the-egg');
  await user.click(await screen.findByRole('button', { name: 'Delete run 2' }));
  await expectListed(['r0', 'r2']);
  await user.click(await screen.findByRole('button', { name: 'Undo' }));
  await expectListed(ids);
  expect(await db.replays.count()).toBe(3);
});

test('a double click deletes one run, and every deletion can be undone, after an export too', async () => {
  const ids = await seed(3);
  const { user } = open('/leaderboards/crack-the-egg');
  await user.click(await screen.findByRole('button', { name: 'Delete run 1' }));
  await expectListed(['r1', 'r2']);
  fireEvent.click(screen.getByRole('button', { name: 'Delete run 1' }), { detail: 2 });
  await user.click(screen.getByRole('button', { name: 'Delete run 2' }));
  await screen.findByText(/run of 98, and 1 run before it/);
  await expectListed(['r1']);
  await user.click(screen.getByRole('button', { name: 'Export CSV' }));
  await screen.findByText('Exported 1 run.');
  await user.click(screen.getByRole('button', { name: 'Undo' }));
  await screen.findByText(/Deleted the run of 100/);
  await user.click(screen.getByRole('button', { name: 'Undo' }));
  await expectListed(ids);
});

test('ranks on a later page follow a deletion on an earlier one', async () => {
  await seed(30);
  const { user } = open('/leaderboards/crack-the-egg');
  await user.click(await screen.findByRole('link', { name: 'Next page' }));
  await deleteRun('r0');
  await waitFor(() => expect(document.querySelector('[data-run=r25] td')).toHaveTextContent('25'));
});

test('the overview leads with the records that have been set', async () => {
  await seed(2);
  open('/leaderboards');
  expect(await screen.findByRole('link', { name: /Ann.*100/ })).toHaveAttribute(
    'href',
    '#/leaderboards/crack-the-egg?board=crack-the-egg%7Eclassic%7Enormal.1',
  );
});

test('players are added, renamed and, after a confirmation, deleted with their runs', async () => {
  await seed(4);
  const { user } = open('/players');
  await user.click(await screen.findByRole('button', { name: 'Play as Ann' }));
  expect(await screen.findAllByRole('img', { name: 'Earned' })).toHaveLength(1);
  await user.type(screen.getByLabelText('New player'), `${'👩‍👩‍👧'.repeat(25)}{Enter}`);
  expect(screen.getByRole('alert')).toHaveTextContent('at most 24 characters');
  await user.clear(screen.getByLabelText('New player'));
  await user.type(screen.getByLabelText('New player'), 'ANN{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('already has that name');
  for (const [name, refusal] of [
    ['guest', 'already has that name'],
    ['\u3164\u200b', 'Type a name first'],
  ]) {
    await user.clear(screen.getByLabelText('New player'));
    await user.type(screen.getByLabelText('New player'), `${name}{Enter}`);
    expect(screen.getByRole('alert')).toHaveTextContent(refusal);
  }
  await user.click(screen.getByRole('button', { name: 'Edit Ann' }));
  await user.click(screen.getByRole('button', { name: 'Rename Ann' }));
  await user.type(screen.getByLabelText('New name'), 'ика{Enter}');
  await user.click(await screen.findByRole('button', { name: 'Delete Annика' }));
  await user.click(screen.getByRole('button', { name: 'Cancel' }));
  expect(await db.runs.count()).toBe(4);
  await user.click(screen.getByRole('button', { name: 'Delete Annика' }));
  await user.click(screen.getByRole('button', { name: 'Delete player' }));
  await waitFor(() => expect(screen.queryByRole('heading', { name: 'Annика' })).toBeNull());
  expect([await db.runs.toCollection().primaryKeys(), await db.players.count()]).toEqual([['r1', 'r3'], 1]);
});
