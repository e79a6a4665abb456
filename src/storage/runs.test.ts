import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { boardKey, parseBoardKey } from '../formats/board-key';
import { levelOf } from '../formats/experience';
import { allTallies, boardHistory, boardPage, playerBests, previousPageKey, rankKeyOf, standingOf } from './boards';
import { db } from './database';
import { deletePlayer } from './players';
import { addRuns, changeRuns, deleteRun, loadRun, markChecked } from './runs';
import { saveRun } from './save-run';

const BOARD = 'g~m~normal.1';
const BASE = {
  v: 1,
  game: 'g',
  mode: 'm',
  seed: 's',
  difficulty: 'normal',
  speed: 100,
  stats: {},
  look: {},
  tuning: {},
  board: BOARD,
  rankBy: 'score',
  outcome: 'lost',
  score: 5,
  ticks: 600,
  date: 1,
  playerId: 'a',
  playerName: 'A',
  device: 'mouse',
  recoveries: 0,
  check: 'checked',
};

const run = (id, change = {}, badges = []) => ({
  row: { ...BASE, id, ...change },
  replay: Uint8Array.of(1, 0),
  badges,
});
const ids = (runs) => runs.map((each) => each.id);

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())));

test('saving twice saves once, and keeps fields that this version does not know', async () => {
  await Promise.all([saveRun(run('x', { later: 7 })), saveRun(run('x'))]);
  expect((await loadRun('x')).row).toEqual({ ...BASE, id: 'x', later: 7 });
  expect(await allTallies()).toMatchObject([{ runs: 1, ranked: 1, experience: 20 }]);
});

test('a run that another tab kept as abandoned gives way to its real ending', async () => {
  await saveRun(run('x', { outcome: 'quit' }));
  await saveRun(run('x', { score: 50, ticks: 900 }));
  expect(await boardPage(BOARD, {}, 9)).toMatchObject([{ score: 50 }]);
  expect(await allTallies()).toMatchObject([{ runs: 1, ticks: 900 }]);
});

test('a save never reports success having stored nothing: another ending of a saved run is kept beside it', async () => {
  await saveRun(run('x'));
  await saveRun(run('x', { score: 50, ticks: 900 }));
  expect(await boardPage(BOARD, {}, 9)).toMatchObject([{ id: 'x', score: 50 }, { score: 5 }]);
});

test('a row that the indexes would lose is refused, and nothing of its batch is written', async () => {
  await expect(addRuns([run('good'), run('bad', { score: NaN })])).rejects.toThrow(/not a number/);
  expect(await db.runs.count()).toBe(0);
});

test('scores rank highest first, ties go to the earlier run, and quit runs count', async () => {
  await addRuns([
    run('late', { date: 9 }),
    run('early'),
    run('quit', { score: 6, outcome: 'quit' }),
    run('zero', { score: 0 }),
    run('minus', { score: -60 }),
  ]);
  expect(ids(await boardPage(BOARD, {}, 9))).toEqual(['quit', 'early', 'late', 'zero', 'minus']);
  expect(await standingOf(run('late', { date: 9 }).row)).toMatchObject({ rank: 3, of: 5, best: { id: 'quit' } });
});

test('by time only wins rank, shortest first', async () => {
  const timed = (id, outcome, ticks) => run(id, { rankBy: 'time', outcome, ticks });
  await addRuns([
    timed('slow', 'won', 900),
    timed('fast', 'won', 300),
    timed('lost', 'lost', 10),
    timed('quit', 'quit', 5),
  ]);
  expect(ids(await boardPage(BOARD, {}, 9))).toEqual(['fast', 'slow']);
  expect(await standingOf(timed('lost', 'lost', 10).row)).toMatchObject({ rank: undefined, of: 2 });
});

test('paging through tied scores, forwards and back, skips and repeats none', async () => {
  await addRuns(Array.from({ length: 95 }, (_, i) => run(`r${i}`, { score: i % 2, date: i % 3 })));
  const starts = [undefined];
  const seen = [];
  for (let page; (page = await boardPage(BOARD, {}, 10, starts.at(-1))).length > 0; starts.push(rankKeyOf(page.at(-1))))
    seen.push(...ids(page));
  expect(seen).toEqual(ids(await boardPage(BOARD, {}, Infinity)));
  expect(new Set(seen).size).toBe(95);
  for (let i = 1; i < 10; i++) expect(await previousPageKey(BOARD, {}, 10, starts[i])).toEqual(starts[i - 1]);
});

test('filters combine, and each player’s best obeys them', async () => {
  await addRuns([
    run('a1', { score: 9, seedChosen: true }),
    run('a2', { score: 4, date: 50 }),
    run('b1', { score: 8, playerId: 'b', device: 'touch', date: 50 }),
    run('b2', { score: 7, playerId: 'b', recoveries: 1 }),
  ]);
  expect(ids(await boardPage(BOARD, { freshOnly: true }, 9))).toEqual(['b1', 'a2']);
  expect(ids(await boardPage(BOARD, { period: { from: 20, to: 99 }, device: 'mouse' }, 9))).toEqual(['a2']);
  expect(ids(await boardPage(BOARD, { playerId: 'b' }, 9))).toEqual(['b1', 'b2']);
  expect(ids(await playerBests(BOARD, {}))).toEqual(['a1', 'b1']);
  expect(ids(await playerBests(BOARD, { freshOnly: true }))).toEqual(['b1', 'a2']);
  expect(await boardHistory(BOARD, {}, 2)).toMatchObject({
    runs: [{ id: 'a2' }, { id: 'b1' }],
    bestBefore: { id: 'a1' },
  });
});

test('totals follow a run as it changes hands, fails its check or is deleted', async () => {
  await addRuns([run('x', {}, ['gold']), run('y'), run('z', { playerId: 'c' })]);
  await changeRuns(['x'], (each) => ({ ...each, playerId: 'b' }));
  expect((await allTallies()).map(({ playerId, badges }) => [playerId, badges.gold ?? 0])).toEqual([
    ['a', 0],
    ['b', 1],
    ['c', 0],
  ]);
  await markChecked(new Map([['x', false]]));
  await deleteRun('y');
  await deletePlayer({ id: 'c' });
  const tallies = await allTallies();
  expect(tallies).toMatchObject([{ playerId: 'b', runs: 1, ranked: 0, experience: 0 }]);
  expect(tallies[0].badges.gold ?? 0).toBe(0);
  expect([await boardPage(BOARD, {}, 9), await db.replays.count()]).toEqual([[], 1]);
});

test('a board’s key names all that sets it apart', () => {
  const board = {
    game: 'a-b',
    mode: 'c-1',
    difficulty: 'custom',
    revision: 0,
    tuningHash: 'f'.repeat(16),
    speed: 70,
    levelHash: '0'.repeat(16),
    daily: '2026-03-14',
  };
  expect(boardKey(board)).toBe('a-b~c-1~custom.ffffffffffffffff~s70~l0000000000000000~d2026-03-14');
  expect(parseBoardKey(boardKey(board))).toEqual(board);
  expect(parseBoardKey('a~b~brutal.1')).toBeNull();
});

test('levels cost 60, then 368, and stop at 30', () => {
  expect([59, 60, 427, 428, 1e9].map((experience) => levelOf(experience).level)).toEqual([0, 1, 1, 2, 30]);
  expect(levelOf(135_899)).toEqual({ level: 29, into: 8999, cost: 9000 });
});

test('the filters for newly dealt and assisted runs page through every kind of run in order', async () => {
  const runs = Array.from({ length: 24 }, (_, i) =>
    run(`r${i}`, { score: 99 - i, seedChosen: i % 2 === 0, ...(i % 3 === 0 && { assists: ['outlines'] }) }),
  );
  await addRuns(runs);
  for (const [filter, wanted] of [
    [{ assisted: true }, (i) => i % 3 === 0],
    [{ assisted: false }, (i) => i % 3 !== 0],
    [{ freshOnly: true }, (i) => i % 2 === 1],
    [{ freshOnly: true, assisted: true }, (i) => i % 6 === 3],
  ]) {
    const first = await boardPage(BOARD, filter, 3);
    const rest = await boardPage(BOARD, filter, 99, rankKeyOf(first[2]));
    expect(ids([...first, ...rest])).toEqual(runs.map(({ row }) => row.id).filter((_, i) => wanted(i)));
  }
});
