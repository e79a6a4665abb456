import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { specialOf } from '../../src/app/boards/daily';
import { addToBoards, openBests } from '../../src/app/exchange/friends';
import { describeGoal, goalsOn } from '../../src/app/rivals/goals';
import { importBackup, startImport } from '../../src/app/exchange/importing';
import { packRun } from '../../src/app/exchange/links';
import { marksOn } from '../../src/app/boards/medals';
import { openBackup } from '../../src/formats/backup';
import { encodeBests } from '../../src/formats/bests-code';
import { encodeCode, frame } from '../../src/formats/challenge-code';
import { addDays, localDay } from '../../src/formats/days';
import { allFriends } from '../../src/storage/friends';
import { db } from '../../src/storage/database';
import { addRuns } from '../../src/storage/runs';
import { backupOf, botRun } from '../tools/runs';
import { close, egg, open, untilMarked } from './app';

const BOARD = 'crack-the-egg~classic~normal.1';
const [bronze, silver, gold] = marksOn(BOARD).map(({ value }) => value);
const scored = (id, score, more = {}) => botRun(egg, { maxTicks: 5, id, score, ...more });
const listed = (selector) =>
  [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.mark ?? dataset.run ?? dataset.player);
const expectListed = (selector, ids) => waitFor(() => expect(listed(selector)).toEqual(ids));
const byAnn = (maxTicks) => botRun(egg, { maxTicks, id: `ann-${maxTicks}`, playerId: 'ann', playerName: 'Ann' });
const packed = (run) => packRun(egg.game, run, 'Ann');
const ids = () => db.runs.toCollection().primaryKeys();

test('marks stand between the runs, below one that equals them, and on an empty board', async () => {
  open('/leaderboards/crack-the-egg');
  await expectListed('tbody tr', ['tide', 'gold', 'silver', 'bronze']);
  await addRuns([scored('equal', silver), scored('short', silver - 1), scored('low', 1)]);
  await expectListed('tbody tr', ['tide', 'gold', 'equal', 'silver', 'short', 'bronze', 'low']);
});

test('a mark can be watched and raced', async () => {
  const { user } = open('/leaderboards/crack-the-egg');
  await user.click(await screen.findByRole('link', { name: 'Watch the gold mark' }));
  await user.click(await screen.findByRole('link', { name: /Race/ }));
  await untilMarked('phase', 'ready');
  expect(await screen.findByText(/racing Gold mark/)).toBeVisible();
});

test('the next goal is the nearest of one’s own best, a player and a mark not yet reached', async () => {
  await addRuns([scored('own', bronze + 5), scored('other', bronze + 9, { playerId: 'bo', playerName: 'Bo' })]);
  const goals = await goalsOn(BOARD, 'guest');
  expect([-3, 0, 5, 9].map((more) => describeGoal(goals, scored('now', bronze + more).row))).toEqual([
    `Goal: your best (${bronze + 5}), 8 more.`,
    `Goal: your best (${bronze + 5}), 5 more.`,
    `Goal: Bo (${bronze + 9}), 4 more.`,
    `Goal: silver (${silver}), ${silver - bronze - 9} more.`,
  ]);
});

test('a run that is kept off the boards has passed no goal', async () => {
  const { row } = scored('doctored', 1e6, { check: 'mismatch' });
  expect(describeGoal(await goalsOn(BOARD, 'guest'), row)).toBe(`Goal: bronze (${bronze}).`);
});

test('champions count the best medal of each mode by its difficulty, for all time and this week', async () => {
  await addRuns([
    scored('old', gold, { playerId: 'ann', playerName: 'Ann' }),
    scored('gentle', 1e6, { playerId: 'ann', playerName: 'Ann', difficulty: 'gentle', date: Date.now() }),
    scored('new', silver, { playerId: 'friend:bo', playerName: 'Bo', date: Date.now() }),
  ]);
  const { user } = open('/leaderboards');
  await expectListed('tr[data-player]', ['ann', 'friend:bo']);
  expect(document.querySelector('tr[data-player]')).toHaveTextContent('9 points');
  await user.click(screen.getByLabelText('This week'));
  await expectListed('tr[data-player]', ['friend:bo', 'ann']);
});

test('a challenge joins the boards only when asked, once, as a friend’s even under a player’s name', async () => {
  await db.players.put({ v: 1, id: 'local', name: 'Ann', speed: 100, games: {}, updated: 1 });
  const run = byAnn(900);
  const { user } = open(`/challenge/${encodeCode(packed(run))}`);
  const add = await screen.findByRole('button', { name: 'Add to my boards' });
  expect(await ids()).toEqual([]);
  await user.click(add);
  await screen.findByText(/Added 1 run/);
  await user.click(add);
  await screen.findByText(/nothing new/);
  const { id, date, stats } = run.row;
  expect(await db.runs.toArray()).toMatchObject([{ id, date, stats, playerId: 'friend:ann', check: 'checked' }]);
  expect(await db.players.count()).toBe(1);
});

test('an older link is known by its content, joins unchecked without a replay, and gains one later', async () => {
  const { payload, replay } = packed(byAnn(900));
  const { seed, outcome, score, ticks } = payload.run;
  const older = { ...payload, sender: undefined, run: { seed, outcome, score, ticks } };
  for (const [bytes, check] of [
    [undefined, 'unchecked'],
    [replay, 'checked'],
    [undefined, 'checked'],
  ]) {
    await addToBoards(await openBests(encodeBests([{ payload: older, replay: bytes }])));
    expect(await db.runs.toArray()).toMatchObject([{ check, device: 'unknown' }]);
  }
});

test('later bests replace earlier ones, and earlier ones never come back', async () => {
  for (const ticks of [600, 900, 900, 600])
    await addToBoards(await openBests(encodeBests([packed(byAnn(ticks))])), true);
  expect(await ids()).toEqual(['ann-900']);
});

test('a link never changes a run of a player’s own', async () => {
  await addRuns([{ ...byAnn(900), replay: undefined }]);
  expect(await addToBoards(await openBests(encodeBests([packed(byAnn(900))])), true)).toMatchObject({ added: 0 });
  expect(await db.runs.toArray()).toMatchObject([{ playerId: 'ann' }]);
});

const honest = packed(byAnn(900));
test.each([
  [
    'doctored',
    encodeBests([honest, { ...honest, payload: { ...honest.payload, run: { ...honest.payload.run, score: 999 } } }]),
    /in Crack the Egg, Classic, does not give the score/,
  ],
  ['cut', encodeBests([honest]).slice(0, -20), /cut short/],
  ['too many', encodeBests(Array.from({ length: 1001 }, () => honest)), /“bests” holds more than 1,000/],
  ['newer', frame('abc', 2), /newer version/],
])('%s bests are refused with the cause', async (_, code, cause) => {
  open(`/bests/${code}`);
  expect(await screen.findByText(cause)).toBeVisible();
  expect(await ids()).toEqual([]);
});

test('a friend is renamed, keeps that name, is removed with undo, and stays a friend through a backup', async () => {
  await addToBoards(await openBests(encodeBests([packed(byAnn(600))])));
  const { user } = open('/players');
  await user.click(await screen.findByRole('button', { name: 'Rename friend Ann' }));
  await user.type(screen.getByLabelText('New name'), 'ie{Enter}');
  await screen.findByText('Renamed to Annie.');
  await addToBoards(await openBests(encodeBests([honest])));
  await user.click(await screen.findByRole('button', { name: 'Remove friend Annie' }));
  const undo = await screen.findByRole('button', { name: 'Undo' });
  expect(await ids()).toEqual([]);
  await user.click(undo);
  await screen.findByText('Annie is back.');
  close();
  const rows = await db.runs.toArray();
  expect(rows.map(({ playerName }) => playerName)).toEqual(['Annie', 'Annie']);
  await Promise.all(db.tables.map((table) => table.clear()));
  await importBackup(openBackup(backupOf(rows.map((row) => ({ row })))), startImport());
  expect([await allFriends(), await db.players.count()]).toEqual([
    [expect.objectContaining({ id: 'friend:ann', name: 'Annie', runs: 2 })],
    0,
  ]);
});

test('the day has a target for each game, a total, and a few lines to paste', async () => {
  const daily = localDay();
  await addRuns([scored('daily', 1e6, { daily, board: `${BOARD}~d${daily}` })]);
  const { user } = open('/daily');
  await waitFor(() => expect(document.querySelector('[data-day-total]')).toHaveTextContent('200'));
  await user.click(screen.getByRole('button', { name: 'Copy my day' }));
  expect(await navigator.clipboard.readText()).toBe(
    `Highwater Arcade ${daily}: 200 points\n✓ Crack the Egg 1,000,000 (200%)`,
  );
});

test('a special is played on a board of its own, and each date keeps its twist', async () => {
  const specials = await Promise.all(Array.from({ length: 14 }, (_, i) => specialOf(addDays('2027-01-01', i))));
  const index = specials.findIndex((special) => special?.twist.title === 'Moon Hop');
  open(`/games/flappy/play?special=${addDays('2027-01-01', index)}`);
  expect(await screen.findByText(/^Journey · /)).toBeVisible();
});
