import { expect, test } from 'vitest';
import { boardPage, playerBests, ranksOf } from '../../src/storage/boards';
import { db } from '../../src/storage/database';
import { addRuns, changeRuns, deleteRun } from '../../src/storage/runs';
import { rebuildTallies, talliesAreStale } from '../../src/storage/tallies';
import { botRun } from '../tools/runs';
import { egg } from './app';

const { row } = botRun(egg, { maxTicks: 5 });
const runs = Array.from({ length: 460 }, (_, i) => ({
  row: {
    ...row,
    id: `run-${i}`,
    score: (i * 37) % 23,
    date: (i * 13) % 460,
    playerId: i % 50 ? 'guest' : `friend:${i % 3}`,
  },
  badges: [],
}));

async function expectTrueRanks() {
  const all = await boardPage(row.board, {}, Infinity);
  for (const step of [1, 7, 150]) {
    const some = all.filter((_, i) => i % step === step - 1);
    expect(await ranksOf(row.board, some)).toEqual(some.map((run) => all.indexOf(run) + 1));
  }
}

test('ranks stay true as a board grows, changes hands and shrinks, and without their milestones', async () => {
  for (const part of [runs.slice(0, 210), runs.slice(210)]) await addRuns(part);
  const [{ milestones }] = await db.ranks.toArray();
  expect(milestones.length).toBeGreaterThan(1);
  await changeRuns(['run-1', 'run-2'], (run) => ({ ...run, playerId: 'ann' }));
  for (const id of [milestones[0].place[2], 'run-3', 'run-400']) await deleteRun(id);
  await expectTrueRanks();
  expect(await talliesAreStale()).toBe(false);
  await db.ranks.clear();
  expect(await ranksOf(row.board, (await boardPage(row.board, {}, 300)).slice(-1))).toEqual([300]);
  expect(await talliesAreStale()).toBe(true);
  await rebuildTallies(() => []);
  expect(await talliesAreStale()).toBe(false);
}, 60_000);

const from = (date) => ({ from: date, to: Infinity });

test.each([{ period: from(400) }, { period: from(100) }, { who: 'friends' }, { who: 'here', period: from(400) }])(
  'the filter %o gives the same by every route',
  async (filter) => {
    await addRuns(runs);
    const wanted = (await boardPage(row.board, {}, Infinity)).filter(
      ({ date, playerId }) =>
        date >= (filter.period?.from ?? 0) && (!filter.who || (playerId === 'guest') === (filter.who === 'here')),
    );
    const { order, date, id } = wanted[2];
    expect(await boardPage(row.board, filter, 4, [order, date, id])).toEqual(wanted.slice(3, 7));
    expect(await playerBests(row.board, filter)).toEqual(
      wanted.filter((run) => wanted.find(({ playerId }) => playerId === run.playerId) === run),
    );
  },
);
