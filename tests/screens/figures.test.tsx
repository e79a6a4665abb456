import { screen, waitFor, within } from '@testing-library/react';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { dailyOf } from '../../src/app/boards/daily';
import { marksOn } from '../../src/app/boards/medals';
import { describeGoal, goalsOn } from '../../src/app/rivals/goals';
import { placeRun } from '../../src/formats/board-key';
import { addDays, localDay } from '../../src/formats/days';
import { allTallies, boardPage } from '../../src/storage/boards';
import { db } from '../../src/storage/database';
import { addRuns, deleteRun } from '../../src/storage/runs';
import { talliesAreStale } from '../../src/storage/tallies';
import { loadGames } from '../tools/games';
import { botRun } from '../tools/runs';
import { egg, goTo, open, press } from './app';
import { fillStorage } from './full-storage';

const BOARD = 'crack-the-egg~classic~normal.1';
const [bronze, silver] = marksOn(BOARD).map(({ value }) => value);
const FRIEND = { playerId: 'friend:bo', playerName: 'Bo' };
const scored = (id, score, more = {}) => botRun(egg, { maxTicks: 5, id, score, ...more });
const expectText = (selector, text) => waitFor(() => expect(document.querySelector(selector)).toHaveTextContent(text));
const rows = () => [...document.querySelectorAll('tr[data-run]')].map(({ dataset }) => dataset.run);
const expectRows = (ids) => waitFor(() => expect(rows()).toEqual(ids));

test('the Player filter lists friends, and the CSV has the board’s ranks and says who is a friend', async () => {
  await addRuns([1, 2, 3, 4, 5, 6].map((rank) => scored(`r${rank}`, 10 - rank, rank % 2 ? {} : FRIEND)));
  const saved = vi.spyOn(URL, 'createObjectURL');
  const { user } = open('/leaderboards/crack-the-egg');
  await press(user, 'Filters');
  await user.selectOptions(screen.getByLabelText('Player'), await screen.findByRole('option', { name: 'Bo (friend)' }));
  await expectRows(['r2', 'r4', 'r6']);
  await press(user, 'Export CSV');
  await screen.findByText('Exported 3 runs.');
  const { data } = Papa.parse(await saved.mock.lastCall[0].text(), { header: true, skipEmptyLines: true });
  expect(data.map(({ Rank, Player, Who }) => `${Rank} ${Player} ${Who}`)).toEqual([
    '2 Bo friend',
    '4 Bo friend',
    '6 Bo friend',
  ]);
});

test('after an upgrade, filters are right while storage is full, and the rebuild finishes once it is not', async () => {
  await addRuns([
    scored('plain', 3),
    scored('helped', 2, { assists: ['hold'] }),
    scored('chosen', 1, { seedChosen: true }),
  ]);
  await db.runs.toCollection().modify((run) => void delete run.traits);
  await db.ranks.clear();
  await addRuns([scored('later', 4)]);
  const free = fillStorage();
  open('/leaderboards/crack-the-egg?seeds=fresh&assists=without');
  await expectRows(['later', 'plain']);
  await waitFor(() => expect(IDBObjectStore.prototype.put).toHaveBeenCalled());
  free();
  await expect.poll(talliesAreStale, { timeout: 15_000 }).toBe(false);
  expect(await boardPage(BOARD, { assisted: true }, 9)).toMatchObject([{ id: 'helped' }]);
});

test('totals that full storage could not change are counted from the runs, also once more are added', async () => {
  await addRuns([scored('a', 1), scored('b', 2), scored('c', 3)]);
  const free = fillStorage();
  await deleteRun('a');
  free();
  await addRuns([scored('d', 4, FRIEND)]);
  expect((await allTallies()).map(({ playerId, runs }) => [playerId, runs])).toEqual([
    ['guest', 2],
    ['friend:bo', 1],
  ]);
});

test('a friend’s unchecked score is tagged wherever it stands, and only their checked one wins a medal', async () => {
  await addRuns([
    scored('claim', 9999, { ...FRIEND, check: 'unchecked' }),
    scored('real', bronze, FRIEND),
    scored('own', 5),
  ]);
  open('/leaderboards');
  await expectText('tr[data-player="friend:bo"]', /Bo friend3 points/);
  await expectText('.records li', /Bo friend unchecked.*9,999/);
  expect(document.querySelector('.records .disc')).toBeNull();
  goTo('/runs/own');
  await expectText('.result', /Record: Bo friend unchecked/);
  const goals = await goalsOn(BOARD, 'guest');
  expect(describeGoal(goals, scored('now', 9990).row)).toBe('Goal: Bo (friend, unchecked) (9,999), 9 more.');
});

test('a player’s unchecked score is tagged wherever it counts', async () => {
  await addRuns([scored('claim', 9999, { check: 'unchecked' })]);
  open('/leaderboards');
  await expectText('tr[data-player]', /Guest unchecked12 points/);
  goTo('/players/guest');
  await expectText('.records li', /the record unchecked/);
  goTo('/');
  await expectText('.cabinet[data-game=crack-the-egg]', /9,999.*unchecked/);
});

test('the next goal is never a medal that the player holds', async () => {
  await addRuns([scored('best', silver), scored('poor', 1)]);
  const [own, other] = await Promise.all(['guest', 'bo'].map((playerId) => goalsOn(BOARD, playerId)));
  expect(describeGoal(own, scored('now', 1).row)).toBe(`Goal: your best (${silver}), ${silver - 1} more.`);
  expect(describeGoal(other, scored('now', 1).row)).toBe(`Goal: bronze (${bronze}), ${bronze - 1} more.`);
});

test('a run dated next year is in no period', async () => {
  await addRuns([
    scored('now', bronze, { date: Date.now() }),
    scored('ahead', silver, { date: Date.now() + 4e10, ...FRIEND }),
  ]);
  open('/leaderboards/crack-the-egg?period=today');
  await expectRows(['now']);
  goTo('/leaderboards?period=week');
  await expectText('.champions', /^1Guest3 points$/);
});

test('a board with only unwon runs does not say that nobody has played', async () => {
  const [aha] = await loadGames(['aha']);
  await addRuns([botRun(aha, { maxTicks: 5 })]);
  open('/leaderboards/aha');
  await expectText('.board-empty', 'Nobody has won here yet');
});

async function dailyRun(id, score, { day = localDay(), speed = 100, ...more } = {}) {
  const { setup } = await dailyOf(egg.info, day);
  return scored(id, score, { ...placeRun(egg.info.id, egg.game, setup, speed, day), daily: day, speed, ...more });
}

const eggRow = async () => (await screen.findByText('Crack the Egg', { selector: 'li span' })).closest('li');

test('a daily’s row gives the reader’s own score with their share, and the leader apart', async () => {
  await addRuns([await dailyRun('own', 40), await dailyRun('lead', 900, FRIEND)]);
  open('/daily');
  const row = await eggRow();
  const target = Number((await within(row).findByText(/^Target/)).textContent.replace(/\D/g, ''));
  expect(row).toHaveTextContent(`Your best: 40, ${Math.floor(4000 / target)}% of the targetBest: 900 by Bo friend`);
});

test('a slowed daily is marked, counted and copied apart, and its speed does not stick', async () => {
  await addRuns([await dailyRun('slow', 9000, { speed: 50 })]);
  const { user } = open('/daily');
  const row = await eggRow();
  await waitFor(() => expect(row).toHaveTextContent('9,000, 200% of the target 50% speed'));
  expect(screen.getByRole('link', { name: 'Play Crack the Egg' }).href).not.toContain('speed');
  await expectText('[data-day-total]', /^0$/);
  await press(user, 'Copy my day');
  expect((await navigator.clipboard.readText()).split('\n')).toEqual([
    `Highwater Arcade ${localDay()}: 0 points`,
    '✓ Crack the Egg 9,000 (200%, at 50% speed)',
    'Slowed games are counted apart: 200 points.',
  ]);
});

test('an unchecked daily is tagged in its row and in the copy', async () => {
  await addRuns([await dailyRun('claim', 9999, { check: 'unchecked' })]);
  const { user } = open('/daily');
  const row = await eggRow();
  await waitFor(() => expect(row).toHaveTextContent('9,999, 200% of the target unchecked'));
  await press(user, 'Copy my day');
  expect(await navigator.clipboard.readText()).toContain('Crack the Egg 9,999, unchecked (200%)');
});

test('a cup’s turn that lasted its minute is not tagged as quit, even as the second run of that turn', async () => {
  const ids = ['cup-c-0-0', 'cup-c-0-0.0123456789abcdef', 'plain'];
  await addRuns(ids.map((id, i) => scored(id, 9 - i, { ticks: 3600 })));
  open('/leaderboards/crack-the-egg');
  await expectRows(ids);
  const tagged = [...document.querySelectorAll('tr[data-run]')].map((row) => row.textContent.includes('quit'));
  expect(tagged).toEqual([false, false, true]);
});

test('quitting with nothing scored extends no streak, and losing with nothing does', async () => {
  const days = [-1, -2, -3, -4].map((back) => addDays(localDay(), back));
  const ends = [{ outcome: 'lost' }, { score: 3 }, {}, { score: 3 }];
  await addRuns(
    await Promise.all([dailyRun('today', 0), ...days.map((day, i) => dailyRun(day, 0, { day, ...ends[i] }))]),
  );
  open('/daily');
  await screen.findByRole('img', { name: 'Streak: 2 days' });
});
