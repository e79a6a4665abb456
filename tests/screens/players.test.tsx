import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { changePlayer, currentPlayer, usePlayers } from '../../src/app/players/players';
import { MAX_NAME_LENGTH } from '../../src/formats/rows';
import { db } from '../../src/storage/database';
import { writeCurrentPlayer } from '../../src/storage/current-player';
import { writeNote } from '../../src/storage/journal';
import { deletePlayer } from '../../src/storage/players';
import { addRuns } from '../../src/storage/runs';
import { saveRun } from '../../src/storage/save-run';
import { useSettings } from '../../src/app/settings/settings';
import { botRun, playerRecord } from '../tools/runs';
import {
  afterFrames,
  armed,
  egg,
  finish,
  goTo,
  marked,
  open,
  press,
  reload,
  runFrames,
  start,
  untilMarked,
} from './app';

const [ann, bo] = [playerRecord('ann', 'Ann'), playerRecord('bo', 'Bo')];
const by = ({ id, name }, run, more = {}) => botRun(egg, { id: run, playerId: id, playerName: name, ...more });
const owners = async () => (await db.runs.toArray()).map(({ playerName }) => playerName);
const expectOwners = (names) => waitFor(async () => expect(await owners()).toEqual(names));

async function seed() {
  await db.players.bulkPut([ann, bo]);
  await addRuns([by(ann, 'a'), by(bo, 'b')]);
  writeCurrentPlayer(ann);
}

async function atResult() {
  const opened = await start();
  await finish();
  await armed();
  return opened;
}

test('any two players are merged, and Undo parts them', async () => {
  await seed();
  const { user } = open('/players');
  await press(user, 'Edit Bo');
  await press(user, 'Merge Bo');
  await press(user, /^Merge into\s?Ann/);
  await expectOwners(['Ann', 'Ann']);
  await press(user, 'Undo');
  await expectOwners(['Ann', 'Bo']);
  await screen.findByRole('button', { name: 'Play as Bo' });
});

test('Rename focuses its field', async () => {
  await seed();
  const { user } = open('/players');
  await press(user, 'Edit Bo');
  await press(user, 'Rename Bo');
  await user.keyboard('Mira{Enter}');
  await screen.findByText('Renamed to Mira.');
});

test('a player added while storage fails is told so', async () => {
  const { user } = open('/players');
  const field = await screen.findByLabelText('New player');
  vi.spyOn(db, 'transaction').mockRejectedValue(new DOMException('Full', 'QuotaExceededError'));
  await user.type(field, 'Mira{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('Mira can play, but has not been saved');
});

test('the first name signed is offered the Guest’s runs, once', async () => {
  await addRuns([botRun(egg)]);
  const { user } = await atResult();
  await user.keyboard('Mira{Enter}');
  await press(user, 'Bring them along');
  await expectOwners(['Mira', 'Mira']);
  await user.click(within(screen.getByLabelText('Notices')).getByRole('button', { name: 'Undo' }));
  await waitFor(async () => expect((await owners()).toSorted()).toEqual(['', 'Mira']));
  await waitFor(() => expect(screen.queryByText(/runs are now/)).toBeNull());
  reload('/players');
  await screen.findByRole('button', { name: 'Edit Mira' });
  expect(screen.queryByText(/Bring them along/)).toBeNull();
});

test('the hall’s plus leads straight to the name; of two new players, each is asked about the Guest’s runs on their own turn', async () => {
  await addRuns([botRun(egg)]);
  const { user } = open('/');
  await press(user, 'New player', 'link');
  await waitFor(() => expect(screen.getByRole('textbox', { name: 'New player' })).toHaveFocus());
  await user.keyboard('Mira{Enter}Tom{Enter}');
  await screen.findByRole('button', { name: 'Rename Tom' });
  expect(screen.queryByRole('button', { name: 'Rename Mira' })).toBeNull();
  const notices = screen.getByLabelText('Notices');
  await waitFor(() => expect(notices).toHaveTextContent(/along to.*Tom/));
  await press(user, 'Play as Guest');
  expect(notices).toBeEmptyDOMElement();
  await press(user, 'Play as Mira');
  await waitFor(() => expect(notices).toHaveTextContent(/along to.*Mira/));
  await press(user, 'Bring them along');
  await expectOwners(['Mira']);
});

test('a daily’s result gives its date as people write it, and leads back to the day’s games', async () => {
  await start('?daily=today');
  await finish();
  const date = new Date().toLocaleDateString('en-US', { dateStyle: 'medium' });
  expect(await screen.findAllByText(`Classic · Normal · Daily ${date}`)).not.toEqual([]);
  expect(screen.getByRole('link', { name: 'Today’s games' })).toHaveAttribute('href', '#/daily');
});

test('a run that is resumed after a reload takes the ready screen’s place in the history', async () => {
  writeNote({ ...botRun(egg, { maxTicks: 60, outcome: 'quit' }), from: 0 }, 'left');
  const { user } = open('/games/crack-the-egg/play');
  const pushed = vi.spyOn(history, 'pushState');
  await afterFrames(() => screen.getByRole('link', { name: 'Resume run' }));
  const replaced = vi.spyOn(history, 'replaceState');
  await press(user, 'Resume run', 'link');
  expect(replaced.mock.calls[0][2]).toContain('resume=');
  expect(replaced.mock.invocationCallOrder[0]).toBeLessThan(pushed.mock.invocationCallOrder[0] ?? Infinity);
});

test('a player deleted in another tab does not come back from this one, nor does their cut-short run', async () => {
  await seed();
  writeNote({ ...by(ann, 'cut', { outcome: 'quit' }), from: 0 }, 'left');
  open('/players');
  await screen.findByRole('link', { name: 'Resume run' });
  const deleting = deletePlayer(ann);
  changePlayer({ speed: 70 });
  await deleting;
  await waitFor(() => expect(usePlayers.getState().all.map(({ name }) => name)).toEqual(['', 'Bo']));
  await waitFor(() => expect(screen.queryByRole('link', { name: 'Resume run' })).toBeNull());
  expect(await db.players.toArray()).toEqual([bo]);
});

test('an offer to resume goes once another tab has ended the run, which stays that tab’s', async () => {
  await seed();
  writeNote({ ...by(ann, 'cut', { outcome: 'quit', score: 1 }), from: 0 }, 'left');
  open('/');
  const keep = await screen.findByRole('button', { name: 'Keep score' });
  await saveRun(by(bo, 'cut', { score: 50 }));
  fireEvent.click(keep);
  await waitFor(() => expect(keep).not.toBeInTheDocument());
  reload('/leaderboards/crack-the-egg');
  await waitFor(() => expect(document.querySelector('[data-run=cut]')).toHaveTextContent(/Bo.*50/));
  expect(await db.runs.count()).toBe(3);
  expect(screen.queryByRole('link', { name: 'Resume run' })).toBeNull();
});

test('an old run is given away by a button that says so, with Undo, and who is playing stays', async () => {
  await seed();
  const { user } = open('/runs/a');
  await press(user, /^Give to\s?Bo/);
  await expectOwners(['Bo', 'Bo']);
  expect(currentPlayer().name).toBe('Ann');
  await press(user, 'Undo');
  await expectOwners(['Ann', 'Bo']);
});

test.each([
  ['Back', 'Mira', () => goTo('/')],
  ['a reload', 'Mira', () => fireEvent(window, new Event('pagehide'))],
  ['being too long', 'M'.repeat(MAX_NAME_LENGTH + 9), () => goTo('/')],
])('a name typed on the result outlasts %s', async (_, name, leave) => {
  const { user } = await atResult();
  await user.type(screen.getByLabelText('Your name'), name);
  leave();
  await expectOwners([name.slice(0, MAX_NAME_LENGTH)]);
});

test('a name typed before its field is clicked fires no shortcut', async () => {
  const { user } = await atResult();
  const settings = useSettings.getState();
  await user.keyboard('marf{Enter}');
  await expectOwners(['marf']);
  expect([marked('outcome'), useSettings.getState()]).toEqual(['lost', settings]);
});

test('the Enter that ends a composition does not end the name', async () => {
  const { user } = await atResult();
  const field = screen.getByLabelText('Your name');
  await user.type(field, '海');
  fireEvent.keyDown(field, { key: 'Enter', keyCode: 229 });
  expect(field).toHaveFocus();
});

test('a reload during the ending leads to the result', async () => {
  await start();
  while (marked('phase') !== 'over') runFrames(1, 10);
  await waitFor(async () => expect(await db.runs.count()).toBe(1));
  // A page that is reloaded gets no time to tidy up.
  const kept = Object.fromEntries(Object.entries(sessionStorage));
  const address = location.hash;
  reload('/');
  Object.assign(sessionStorage, kept);
  reload(address);
  await untilMarked('outcome', 'lost');
});
