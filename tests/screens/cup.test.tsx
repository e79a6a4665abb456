import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createCup, dealFixtures, suggestHandicap } from '../../src/app/rivals/cup';
import { startImport, importBackup, undoImport } from '../../src/app/exchange/importing';
import { simulator } from '../../src/app/runs/simulator/simulator';
import { openBackup, writeBackup } from '../../src/formats/backup';
import { compareTurns, pointsIn, standingsOf } from '../../src/formats/cup';
import { GUEST } from '../../src/formats/rows';
import { addCup } from '../../src/storage/cups';
import { db } from '../../src/storage/database';
import { addRuns, deleteRun } from '../../src/storage/runs';
import { language } from '../../src/words/language';
import { backupOf, botRun, playerRecord } from '../tools/runs';
import { egg, goTo, open, playOut, press, untilMarked } from './app';
import { deletePlayer, mergePlayers } from '../../src/storage/players';

const entries = ['Ann', 'Bo', 'Cy'].map((name) => ({ playerId: name, name, handicap: 'novice' }));
const newCup = () =>
  createCup(
    'abc',
    entries,
    Array.from({ length: 3 }, () => ({ info: egg.info, mode: egg.info.modes[0] })),
  );

function cupWith(...scores) {
  const cup = newCup();
  for (const [i, event] of scores.entries()) {
    cup.events[i].turns = event.map((score, seat) => ({
      difficulty: 'normal',
      par: { score: seat === 0 ? 10 : 100, ticks: 1 },
      result: score && { outcome: 'quit', score, ticks: 1 },
    }));
  }
  return cup;
}

const table = (cup) => standingsOf(cup).map(({ entrant, points, place }) => `${place} ${entrant.name} ${points}`);

test('players are placed against their own par, an unfinished event counts nothing, and the last counts double', () => {
  expect(table(cupWith([20, 150, null], [1, 500, undefined]))).toEqual(['1 Ann 3', '2 Bo 2', '3 Cy 0']);
  expect(table(cupWith([20, 150, 100], [20, 150, 150], [5, 60, 70]))).toEqual(['1 Cy 9', '2 Ann 8', '3 Bo 8']);
});

test('against the clock, the slowest finish beats the best failure', () => {
  const turn = (outcome, ticks) => ({ par: { score: 10, ticks: 600 }, result: { outcome, score: 99, ticks } });
  const turns = [turn('lost', 10), turn('won', 3600), turn('won', 3599), turn('won', 300)];
  expect(turns.toReversed().toSorted((a, b) => compareTurns({ rankBy: 'time' }, a, b))).toEqual(turns);
});

test('a handicap is suggested from medals, and a dealt cup has each game once', () => {
  expect(
    [[], ['bronze'], ['bronze', 'silver', 'tide'], ['tide']].map((medals) =>
      suggestHandicap({ ...GUEST, difficulty: 'gentle' }, medals),
    ),
  ).toEqual(['beginner', 'novice', 'casual', 'expert']);
  expect(new Set(dealFixtures('x').map(({ info }) => info.id)).size).toBe(7);
});

test('a run saved just before a crash counts, even once deleted; a player can be skipped and the cup ended', async () => {
  await addCup(newCup());
  await addRuns([botRun(egg, { id: 'cup-abc-0-0' })]);
  const { user } = open('/cup/abc');
  await screen.findByRole('button', { name: /Skip ?Bo/ });
  await deleteRun('cup-abc-0-0');
  for (const name of [/Skip ?Bo/, /Skip ?Cy/, 'End the cup', 'End it'])
    await user.click(await screen.findByRole('button', { name }));
  expect(await screen.findByRole('heading', { name: 'Ann wins the cup' })).toBeVisible();
});

test('one player alone meets a bot, which has played by the time of their turn', async () => {
  const { user } = open('/cup');
  await user.click(await screen.findByRole('button', { name: 'Start the cup' }));
  const refusal = await screen.findByText('Add a player first.');
  await user.type(screen.getByLabelText("Player's name"), 'Ann{Enter}');
  expect(refusal).not.toBeInTheDocument();
  await user.click(screen.getByRole('button', { name: 'Start the cup' }));
  await waitFor(() => expect(screen.getByRole('button', { name: 'Next turn' })).toBeEnabled());
  expect((await db.cups.toArray())[0].events[0].turns.map(({ result }) => Boolean(result))).toEqual([false, true]);
});

test('a bot is stored under the name that it has always had, and shown in the language in use', async () => {
  onTestFinished(() => language.setState(language.getInitialState()));
  language.setState({ messages: { 'app/rivals/cup-bots.bots.gull': 'Möwen-Bot' } });
  const { user } = open('/cup');
  await press(user, '+ A bot');
  expect(screen.getByRole('listitem', { name: 'Möwen-Bot' })).toBeVisible();
  await user.type(screen.getByLabelText("Player's name"), 'Ann');
  await press(user, 'Start the cup');
  await screen.findByRole('row', { name: /Möwen-Bot/ });
  expect((await db.cups.toArray())[0].entrants.map(({ name }) => name)).toEqual(['Gull bot', 'Ann']);
});

test('a player who has a bot’s name keeps it in every language', async () => {
  onTestFinished(() => language.setState(language.getInitialState()));
  language.setState({ messages: { 'app/rivals/cup-bots.bots.gull': 'Möwen-Bot' } });
  const { user } = open('/cup');
  await user.type(await screen.findByLabelText("Player's name"), 'Gull bot{Enter}');
  expect(screen.getByRole('listitem', { name: 'Gull bot' })).toBeVisible();
});

test('cups go through a backup, where no turn is lost, a damaged one is named, and Undo takes them back', async () => {
  const cup = cupWith([1, 2, 3]);
  const { value: file } = await writeBackup([], { players: [], creations: [], cups: [cup], settings: {} }).next();
  const undo = startImport();
  await importBackup(openBackup(JSON.parse(await file.text())), undo);
  const others = [
    { ...newCup(), updated: 1 },
    { ...cup, id: 'short', entrants: cup.entrants.slice(1) },
  ];
  const { refusals } = await importBackup(openBackup(backupOf([], { cups: others })), undo);
  expect([await db.cups.toArray(), refusals]).toEqual([
    [cup],
    ['Cup 2 (short): Its “events” must have one turn for each entrant.'],
  ]);
  await undoImport(undo);
  expect(await db.cups.count()).toBe(0);
});

test.each([
  ['time', -70],
  ['time', 100],
  ['score', -70],
  ['score', 0],
  ['score', 100_000],
])('ranked by %s with a par of %d points, every point counts', (rankBy, par) => {
  const turns = [80, 11, 10, -5, -6].map((score) => ({
    par: { score: par, ticks: 3600 },
    result: { outcome: 'lost', score, ticks: 9 },
  }));
  expect(pointsIn({ events: [{ rankBy, turns }, {}] }, 0)).toEqual([5, 4, 3, 2, 1]);
});

const heading = (name) => screen.findByRole('heading', { name });

test('skips are undone one by one, even that which ended the cup, and a cup that all skipped has no winner', async () => {
  await addCup(cupWith([null, null, null], [null, null, null], [null, undefined, undefined]));
  const { user } = open('/cup/abc');
  for (const name of [/Skip ?Bo/, /Skip ?Cy/]) await press(user, name);
  await heading('Ended with no winner');
  for (const name of [/Cy ?is next/, /Bo ?is next/]) {
    await press(user, 'Undo');
    await heading(name);
  }
});

test('Side by side has its place while a par is worked out, so that Skip does not move', async () => {
  await addCup(newCup());
  vi.spyOn(simulator, 'par').mockReturnValue(new Promise(() => {}));
  open('/cup/abc');
  expect(await screen.findByRole('button', { name: 'Next turn' })).toBeDisabled();
  expect(screen.getByText('Side by side')).toHaveStyle({ visibility: 'hidden' });
});

test('the podium says what settled level points', async () => {
  await addCup(cupWith([20, 150, 100], [20, 150, 150], [5, 60, 70]));
  open('/cup/abc');
  await screen.findByText(/Ann and Bo are level on points. Ann is ahead .* 450% to 360%/);
});

test('a name that is typed but not added is in the cup, and a player’s own difficulty is told truly', async () => {
  const slow = { difficulty: 'gentle', speed: 50 };
  const games = Object.fromEntries(dealFixtures('x').map(({ info }) => [info.id, slow]));
  await db.players.put(playerRecord('ann', 'Ann', { games }));
  const { user } = open('/cup');
  await press(user, /\+ ?Ann/);
  expect(screen.getByRole('listitem', { name: 'Ann' })).toHaveTextContent(/Own: Gentle.*Plays at 50% speed/);
  await user.type(screen.getByLabelText("Player's name"), 'Bo');
  await press(user, 'Start the cup');
  await screen.findByText(/Gentle · 50% speed/);
  expect((await db.cups.toArray())[0].entrants.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});

test.each([
  ['deleted', ([ann]) => deletePlayer(ann), 'Bo'],
  ['merged into another entrant', ([ann, , cy]) => mergePlayers([], ann, cy), 'Bo'],
  ['merged into somebody else', ([ann, , , di]) => mergePlayers([], ann, di), 'Di'],
])('once a player is %s, the right one is called and has the run', async (_, change, name) => {
  const players = ['Ann', 'Bo', 'Cy', 'Di'].map((each) => playerRecord(each, each));
  await db.players.bulkPut(players);
  await addCup(newCup());
  await change(players);
  const { user } = open('/cup/abc');
  await heading(new RegExp(`${name} ?is next`));
  await waitFor(() => expect(screen.getByRole('button', { name: 'Next turn' })).toBeEnabled());
  await press(user, 'Next turn');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  await playOut();
  await waitFor(async () => expect(await db.runs.toArray()).toMatchObject([{ playerId: name }]));
  expect((await db.cups.get('abc')).events[0].turns[0].result === null).toBe(name === 'Bo');
});

test('a turn that lasts its whole minute is not called quit', async () => {
  const turn = (id, ticks) => botRun(egg, { id, outcome: 'quit', ticks });
  await addRuns([turn('cup-abc-0-0', 3600), turn('cup-abc-0-1', 3599)]);
  open('/runs/cup-abc-0-0');
  await heading('Time’s up!');
  goTo('/leaderboards/crack-the-egg');
  const row = (id) => document.querySelector(`tr[data-run=${id}]`);
  await waitFor(() => expect(row('cup-abc-0-1')).toHaveTextContent('quit'));
  expect(row('cup-abc-0-0')).not.toHaveTextContent('quit');
});
