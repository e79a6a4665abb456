import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { currentPlayer } from '../../src/app/players/players';
import { checkImportedRuns, useChecking } from '../../src/app/runs/checking';
import { changeSettings, useSettings } from '../../src/app/settings/settings';
import { MAX_NAME_LENGTH } from '../../src/formats/rows';
import { reviseCreation, saveDraft } from '../../src/storage/creations';
import { addCup, changeCup } from '../../src/storage/cups';
import { allTallies } from '../../src/storage/boards';
import { savePlayer } from '../../src/storage/players';
import { revised } from '../../src/formats/roster';
import { edited } from '../../src/formats/versions';
import { createCup } from '../../src/app/rivals/cup';
import { fillStorage } from './full-storage';
import { db } from '../../src/storage/database';
import { addRuns, countPending, deleteRun, loadRun } from '../../src/storage/runs';
import { backupOf, botRun, playerRecord } from '../tools/runs';
import { egg, goTo, open, press, reload } from './app';

const by = (id, name, more = {}) => botRun(egg, { id: `${id}-run`, playerId: id, playerName: name, ...more });
const names = async (table) => (await db[table].toArray()).map((row) => row.name ?? row.playerName);

async function choose(user, content, name = 'backup.json') {
  const input = await screen.findByLabelText(/Choose a backup/);
  await user.upload(input, new File([JSON.stringify(content)], name, { type: 'application/json' }));
  await screen.findByText(name, { selector: 'bdi' });
  await waitFor(() => expect(input).toBeEnabled());
}

async function bring(runs, rest = {}) {
  const { user } = open('/backup');
  await choose(user, backupOf(runs, rest));
  return user;
}

async function undo(user) {
  await press(user, 'Undo import');
  return (await screen.findByText(/is undone/)).parentElement.textContent;
}

const runIds = () => db.runs.toCollection().primaryKeys();
const owners = async () => (await db.runs.toArray()).map(({ playerId }) => playerId);
const tuningWith = (lives) => ({ ...botRun(egg, { maxTicks: 1 }).row.tuning, lives });
const creationWith = (lives) => ({
  v: 1,
  id: 'made',
  kind: 'tuning',
  game: 'crack-the-egg',
  name: 'Rush',
  content: tuningWith(lives),
  updated: 1,
});
const creations = async () =>
  (await db.creations.toArray())
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, content }) => [name, content.lives]);
const otherSam = backupOf([by('there', 'Sam')], { players: [playerRecord('there', 'Sam')] });

async function withSamHere() {
  await db.players.put(playerRecord('here', 'Sam', { updated: 2 }));
  await addRuns([by('here', 'Sam')]);
  const { user } = open('/backup');
  await choose(user, otherSam);
  return user;
}

test.each([
  ['Different people', ['Sam', 'Sam 2'], ['here', 'there']],
  ['The same person', ['Sam'], ['here', 'here']],
])('two players of one name stay two until “%s” is answered, which is asked once', async (answer, players, holders) => {
  await withSamHere();
  expect(await owners()).toEqual(['here', 'there']);
  await press(reload().user, answer);
  await screen.findByRole('button', { name: 'Undo' });
  const { user } = reload();
  await choose(user, otherSam);
  expect([await names('players'), await owners()]).toEqual([players, holders]);
  expect(screen.queryByRole('button', { name: answer })).toBeNull();
  await undo(user);
  expect([await db.players.toArray(), await owners()]).toEqual([
    [playerRecord('here', 'Sam', { updated: 2 })],
    ['here'],
  ]);
});

test('namesakes who are known to be two are numbered, and not asked about again', async () => {
  await press(await withSamHere(), 'Different people');
  await screen.findByRole('button', { name: 'Undo' });
  await choose(reload().user, backupOf([], { players: [playerRecord('there', 'Sam', { updated: Date.now() + 5 })] }));
  expect(await names('players')).toEqual(['Sam', 'Sam 2']);
});

test('Undo import leaves what has been changed since, and says so', async () => {
  await db.players.put(playerRecord('p', 'Ann'));
  const players = [
    playerRecord('p', 'Ann', { speed: 70, updated: 2 }),
    playerRecord('q', 'Bo'),
    playerRecord('r', 'Cy'),
  ];
  const user = await bring([by('q', 'Bo'), by('r', 'Cy')], {
    players,
    creations: [creationWith(2)],
    settings: { calm: true, musicVolume: 5 },
  });
  for (const [id, name] of [
    ['p', 'Annie'],
    ['q', 'Bob'],
  ])
    await savePlayer(revised(await db.players.get(id), { name }));
  await reviseCreation('made', { content: tuningWith(3) });
  changeSettings({ musicVolume: 15, shake: false });
  expect(await undo(user)).toBe(
    'The import of backup.json is undone.Removed: 2 runs and 1 player.Put back as before: 1 player.Kept, because of changes or play since: 2 players and 1 creation.',
  );
  expect(await db.players.toArray()).toMatchObject([{ name: 'Annie', speed: 100 }, { name: 'Bob' }]);
  expect([await runIds(), await creations()]).toEqual([[], [['Rush', 3]]]);
  expect(JSON.parse(localStorage['highwater:settings'])).toEqual({ musicVolume: 15, shake: false });
});

test('Undo import names the last import that changed anything, and outlasts a reload', async () => {
  const user = await bring([by('p', 'Ann')]);
  await choose(user, backupOf([by('q', 'Bo')]), 'good.json');
  await choose(user, backupOf([by('q', 'Bo')]), 'again.json');
  await choose(user, { format: 'other' }, 'refused.json');
  const later = reload().user;
  expect(await screen.findByRole('button', { name: 'Undo import' })).toHaveAccessibleDescription(
    /takes back good.json,/,
  );
  expect(await undo(later)).toBe('The import of good.json is undone.Removed: 1 run and 1 player.');
  expect(await runIds()).toEqual(['p-run']);
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Undo import' })).toBeNull());
});

test('a friend’s runs that a backup makes a player’s are counted as changed, and Undo gives them back', async () => {
  const sent = ['a', 'b'].map((id) => by('friend:p', 'Ann', { id }));
  await addRuns(sent);
  const players = [playerRecord('guest', '', { senders: ['guest-1'] }), playerRecord('p', 'Ann')];
  const user = await bring([by('p', 'Ann', { id: 'a' })], { players });
  expect(screen.getByRole('status')).toHaveTextContent(/Runs: 0 added.*2 brought up to date.Players: 1 added/);
  expect(await undo(user)).toBe('The import of backup.json is undone.Removed: 1 player.Put back as before: 2 runs.');
  expect(await owners()).toEqual(['friend:p', 'friend:p']);
});

test('with full storage Undo import still removes what was added, and the totals are true', async () => {
  await addRuns([botRun(egg, { id: 'mine' })]);
  const user = await bring([botRun(egg, { id: 'theirs' }), by('p', 'Ann')]);
  fillStorage();
  expect(await undo(user)).toContain('Removed: 2 runs and 1 player.');
  expect([await runIds(), await allTallies()]).toMatchObject([['mine'], [{ playerId: 'guest', runs: 1 }]]);
});

test('what full storage cannot put back waits for a second Undo', async () => {
  await db.players.put(playerRecord('p', 'Ann'));
  const user = await bring([by('p', 'Annie')], { players: [playerRecord('p', 'Annie', { updated: 2 })] });
  const free = fillStorage();
  await press(user, 'Undo import');
  expect(await screen.findByRole('alert')).toHaveTextContent('Storage is full, so only what backup.json added is gone');
  expect([await runIds(), await names('players')]).toEqual([[], ['Annie']]);
  free();
  await undo(user);
  expect(await names('players')).toEqual(['Ann']);
});

test('two edits of one creation are both kept, and a later edit replaces only its own', async () => {
  await db.creations.put(creationWith(1));
  await reviseCreation('made', { content: tuningWith(2) });
  const theirs = { ...edited(creationWith(1), { content: tuningWith(3) }), updated: Date.now() + 1 };
  const user = await bring([], { creations: [theirs] });
  expect(screen.getByText(/both versions are kept: Rush 2/)).toBeVisible();
  for (const [i, creation] of [edited(theirs, { content: tuningWith(4) }), theirs, creationWith(1)].entries())
    await choose(user, backupOf([], { creations: [creation] }), `${i}.json`);
  expect(await creations()).toEqual([
    ['Rush', 2],
    ['Rush 2', 4],
  ]);
});

test('choices made on two devices are both kept', async () => {
  const ann = playerRecord('p', 'Ann');
  await db.players.put(revised(ann, { games: { flappy: { difficulty: 'hard' } } }));
  await bring([], { players: [revised(ann, { speed: 70, games: { aha: { difficulty: 'easy' } } })] });
  expect(await db.players.get('p')).toMatchObject({
    speed: 70,
    games: { flappy: { difficulty: 'hard' }, aha: { difficulty: 'easy' } },
  });
});

const turnRun = (seat, maxTicks) =>
  by('pq'[seat], ['Ann', 'Bo'][seat], { id: `cup-c-0-${seat}`, maxTicks, date: maxTicks });
const resultOf = ({ row: { outcome, score, ticks } }) => ({ outcome, score, ticks });
const results = async () => (await db.cups.get('c')).events[0].turns.map(({ result }) => result);

function cupAfter(run) {
  const entries = ['p', 'q'].map((playerId) => ({ playerId, name: playerId, handicap: 'novice' }));
  const cup = createCup('c', entries, [{ info: egg.info, mode: egg.info.modes[0] }]);
  for (const turn of cup.events[0].turns) turn.par = { score: 9, ticks: 9 };
  cup.events[0].turns[0].result = resultOf(run);
  return cup;
}

test('a cup’s turn that two devices played keeps both runs, once, and the better counts', async () => {
  const [mine, theirs] = [turnRun(0, 400), turnRun(0, 900)];
  await addRuns([mine]);
  await addCup(cupAfter(mine));
  const user = await bring([theirs], { cups: [cupAfter(theirs)] });
  expect(screen.getByText(/1 cup turn was played both here and there/)).toBeVisible();
  await choose(user, backupOf([theirs], { cups: [cupAfter(theirs)] }), 'again.json');
  expect((await db.runs.toArray()).map(({ ticks }) => ticks)).toEqual([400, 900]);
  expect(await results()).toEqual([resultOf(theirs), undefined]);
  await changeCup('c', ({ events }) => void (events[0].turns[1].result = null));
  goTo('/cup/c');
  const [, spare] = await runIds();
  await waitFor(() =>
    expect(document.querySelector('tr[data-player] a[href*=runs]')).toHaveAttribute('href', `#/runs/${spare}`),
  );
});

test('a cup that has been played on since stays whole through Undo import', async () => {
  const [first, second] = [turnRun(0, 400), turnRun(1, 500)];
  const user = await bring([first, by('p', 'Ann')], { cups: [cupAfter(first)], players: [playerRecord('q', 'Bo')] });
  await addRuns([second]);
  await changeCup('c', ({ events }) => void (events[0].turns[1].result = resultOf(second)));
  await undo(user);
  expect([await results(), await runIds(), await names('players')]).toEqual([
    [first, second].map(resultOf),
    ['cup-c-0-0', 'cup-c-0-1'],
    ['Ann', 'Bo'],
  ]);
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

test('checking an import gives way to a screen that opens, and then goes on', async () => {
  open('/settings');
  await screen.findByRole('heading', { name: 'Settings' });
  await addRuns([{ ...botRun(egg), pending: 1 }]);
  act(() => useChecking.setState({ left: 1 }));
  const before = useChecking.getState().wayGiven;
  goTo('/players');
  await screen.findByRole('heading', { name: 'Players' });
  const given = useChecking.getState().wayGiven;
  expect(given).not.toBe(before);
  const order = [];
  void given.then(() => order.push('way given'));
  await act(() => checkImportedRuns().then(() => order.push('checked')));
  expect([order, await countPending()]).toEqual([['way given', 'checked'], 0]);
});

test('the report leaves out what the file did not hold', async () => {
  await bring([botRun(egg)]);
  expect(screen.getByRole('status')).toHaveTextContent(/Runs: 1 added, 0 already there, 0 refused\.$/);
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
  await undo(user);
  expect([await runIds(), await names('players')]).toEqual([['mine'], []]);
});

test('an item nested past the limit is refused by name, and its neighbours come in', async () => {
  let deep = {};
  for (let i = 0; i < 500; i++) deep = { deep };
  await bring([botRun(egg, { id: 'good' }), botRun(egg, { id: 'deep', look: deep })], { settings: { deep } });
  expect(screen.getByText(/Run 2 \(deep\).*nest/)).toBeVisible();
  expect(screen.getByText(/^Settings.*nest/)).toBeVisible();
  expect(await db.runs.toCollection().primaryKeys()).toEqual(['good']);
});
