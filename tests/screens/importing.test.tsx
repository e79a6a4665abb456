import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { currentPlayer } from '../../src/app/players/players';
import { useSettings } from '../../src/app/settings/settings';
import { MAX_NAME_LENGTH } from '../../src/formats/rows';
import { saveDraft } from '../../src/storage/creations';
import { db } from '../../src/storage/database';
import { addRuns, deleteRun, loadRun } from '../../src/storage/runs';
import { backupOf, botRun, playerRecord } from '../tools/runs';
import { egg, open, press } from './app';

const by = (id, name, more = {}) => botRun(egg, { id: `${id}-run`, playerId: id, playerName: name, ...more });
const names = async (table) => (await db[table].toArray()).map((row) => row.name ?? row.playerName);

async function bring(runs, rest = {}) {
  const { user } = open('/backup');
  const file = new File([JSON.stringify(backupOf(runs, rest))], 'backup.json', { type: 'application/json' });
  await user.upload(await screen.findByLabelText(/Choose a backup/), file);
  await screen.findByText(/^Imported/);
  return user;
}

test('players of one name are joined, and the report says so', async () => {
  await db.players.put(playerRecord('here', 'Mira'));
  await addRuns([by('here', 'Mira')]);
  await bring([by('there', 'mira')], { players: [playerRecord('there', 'mira')] });
  expect(screen.getByText(/same name here: Mira/)).toBeVisible();
  expect((await db.runs.toArray()).map(({ playerId }) => playerId)).toEqual(['here', 'here']);
});

test.each([
  ['a later change wins', 1, 'New'],
  ['an unchanged one loses', 0, 'Old'],
  ['an earlier one loses', -1, 'Old'],
])('for a player, a run’s owner and a creation, %s', async (_, later, kept) => {
  await db.players.bulkPut([playerRecord('p', 'Old', { updated: 5 }), playerRecord('q', 'Other')]);
  await addRuns([by('p', 'Old', { given: 5 })]);
  const content = by('p', 'Old').row.tuning;
  const { creation } = await saveDraft({ kind: 'tuning', game: 'crack-the-egg', name: 'Old', content });
  await bring([by('q', 'Other', { id: 'p-run', given: 5 + later })], {
    players: [playerRecord('p', 'New', { updated: 5 + later })],
    creations: [{ ...creation, name: 'New', updated: creation.updated + later }],
  });
  expect([await names('players'), await names('creations')]).toEqual([[kept, 'Other'], [kept]]);
  expect((await db.runs.get('p-run')).playerId).toBe(later > 0 ? 'q' : 'p');
});

test('what had been deleted here is named, and Undo import takes all of it back', async () => {
  await addRuns([by('p', 'Ann'), botRun(egg)]);
  await deleteRun('p-run');
  const remaps = { flappy: { action: { keys: ['KeyQ'] } } };
  const user = await bring([by('p', 'Ann'), by('q', 'Bo')], { settings: { remaps } });
  expect(screen.getByText(/had been deleted here: a run of \d+ in Crack the Egg/)).toBeVisible();
  expect(useSettings.getState().remaps).toEqual(remaps);
  await press(user, 'Undo import');
  await waitFor(() => expect(useSettings.getState().remaps).toEqual({}));
  expect([await names('runs'), await names('players')]).toEqual([[''], []]);
});

test('a run that is here without its replay gains it', async () => {
  const run = botRun(egg);
  await addRuns([{ badges: [], row: { ...run.row, check: 'unchecked' } }]);
  await bring([run]);
  await waitFor(async () => expect((await loadRun(run.row.id)).row.check).toBe('checked'));
  expect([...(await loadRun(run.row.id)).replay]).toEqual([...run.replay]);
});

test('names are tidied and cut, and an empty device plays as whoever has played most', async () => {
  const long = 'x'.repeat(99);
  await bring([by('p', '  Ann   Lee '), by('p', 'Ann', { id: 'again' }), by('q', long)], {
    players: [playerRecord('p', '  Ann   Lee '), playerRecord('q', long)],
  });
  expect(await names('players')).toEqual(['Ann Lee', long.slice(0, MAX_NAME_LENGTH)]);
  expect(screen.getByText(/You are now playing as/).parentElement).toHaveTextContent('as Ann Lee');
  await waitFor(() => expect(currentPlayer().name).toBe('Ann Lee'));
});

test('another Guest’s runs are told of, and can be given a name', async () => {
  await addRuns([botRun(egg, { id: 'mine' })]);
  const user = await bring([botRun(egg, { id: 'theirs' })]);
  expect(screen.getByText(/1 run played as Guest joined/)).toBeVisible();
  await user.type(screen.getByLabelText('Whose are they?'), 'Bo{Enter}');
  await screen.findByText('They are now Bo’s.');
  expect(await names('runs')).toEqual(['', 'Bo']);
});

test('an item nested past the limit is refused by name, and its neighbours come in', async () => {
  let deep = {};
  for (let i = 0; i < 500; i++) deep = { deep };
  await bring([botRun(egg, { id: 'good' }), botRun(egg, { id: 'deep', look: deep })], { settings: { deep } });
  expect(screen.getByText(/Run 2 \(deep\).*nest/)).toBeVisible();
  expect(screen.getByText(/^Settings.*nest/)).toBeVisible();
  expect(await db.runs.toCollection().primaryKeys()).toEqual(['good']);
});
