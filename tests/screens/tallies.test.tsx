import { expect, onTestFinished, test } from 'vitest';
import { boardPage } from '../../src/storage/boards';
import { db } from '../../src/storage/database';
import { addRuns } from '../../src/storage/runs';
import { talliesAreStale } from '../../src/storage/tallies';
import { botRun } from '../tools/runs';
import { egg, open } from './app';

const RUNS = ['a', 'b', 'c'].map((id) => botRun(egg, { id, playerId: id === 'c' ? 'other' : 'guest' }));

test.each([
  ['lost', () => db.tallies.clear()],
  ['counting a run too many', () => db.tallies.toCollection().modify((total) => void total.runs++)],
  ['ranking a run too few', () => db.tallies.toCollection().modify((total) => void total.ranked--)],
])('tallies that are %s are rebuilt at the start', async (_, damage) => {
  await addRuns(RUNS);
  const right = await db.tallies.toArray();
  expect(await talliesAreStale()).toBe(false);
  await damage();
  open('/settings');
  await expect.poll(() => db.tallies.toArray(), { timeout: 30_000 }).toEqual(right);
});

test('with a new version of the tallies, a new badge reaches old runs', async () => {
  await addRuns(RUNS);
  await db.tallies.toCollection().modify({ v: 0 });
  egg.game.badges.newer = () => true;
  onTestFinished(() => void delete egg.game.badges.newer);
  open('/settings');
  await expect
    .poll(async () => (await db.tallies.toArray()).map(({ badges }) => badges.newer), { timeout: 30_000 })
    .toEqual([2, 1]);
  expect((await db.runs.get('a')).badges).toContain('newer');
});

test('runs that an older version stored join the index of traits at the start', async () => {
  await addRuns(RUNS);
  await db.runs.toCollection().modify((run) => void delete run.traits);
  open('/settings');
  await expect.poll(() => boardPage(RUNS[0].row.board, { assisted: false }, 9), { timeout: 30_000 }).toHaveLength(3);
});
