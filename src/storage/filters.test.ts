import 'fake-indexeddb/auto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardHistory, boardPage, latestRuns, playerBests, previousPageKey, rankKeyOf, unrankedRuns } from './boards';
import { db } from './database';
import { addRuns } from './runs';

const BOARD = 'g~m~normal.1';
const [PLAYERS, DEVICES] = [
  ['a', 'b', 'friend:c'],
  ['mouse', 'touch', 'unknown'],
];

const rows = fc
  .sample(
    fc.record({
      score: fc.nat(3),
      date: fc.nat(40),
      playerId: fc.constantFrom(...PLAYERS),
      device: fc.constantFrom(...DEVICES),
      seedChosen: fc.boolean(),
      assists: fc.constantFrom([], [], ['hold']),
      check: fc.constantFrom('checked', 'checked', 'checked', 'unchecked', 'mismatch'),
    }),
    { seed: 1, numRuns: 200, unbiased: true },
  )
  .map((row, i) => ({
    ...{ game: 'g', mode: 'm', board: BOARD, rankBy: 'score', seed: 's', difficulty: 'normal', playerName: '' },
    ...{ id: `r${100 + i}`, ticks: 60, speed: 100, recoveries: 0, stats: {}, look: {}, tuning: {} },
    ...row,
  }));

const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const filters = fc.record({
  playerId: maybe(fc.constantFrom(...PLAYERS, 'nobody')),
  who: maybe(fc.constantFrom('here', 'friends')),
  device: maybe(fc.constantFrom(...DEVICES, 'gamepad')),
  freshOnly: fc.boolean(),
  assisted: maybe(fc.boolean()),
  checkedOnly: fc.boolean(),
  period: maybe(fc.record({ from: fc.nat(40), to: fc.constant(39) })),
});

const isWanted = (row, { playerId, who, device, freshOnly, assisted, checkedOnly, period }) =>
  [playerId ?? row.playerId, device ?? row.device].join() === [row.playerId, row.device].join() &&
  who !== (row.playerId === 'friend:c' ? 'here' : 'friends') &&
  !(freshOnly && row.seedChosen) &&
  assisted !== (row.assists.length === 0) &&
  !(checkedOnly && row.check !== 'checked') &&
  !(period && (row.date < period.from || row.date >= period.to));

const ids = (runs) => runs.map(({ id }) => id);

async function expectAsSorted(filter, count) {
  const latest = rows
    .filter((row) => isWanted(row, filter))
    .toSorted((a, b) => a.date - b.date)
    .toReversed();
  const ranked = latest
    .filter(rankKeyOf)
    .toReversed()
    .toSorted((a, b) => b.score - a.score);
  expect(ids(await boardPage(BOARD, filter, count))).toEqual(ids(ranked.slice(0, count)));
  const after = ranked[count + 2] && rankKeyOf(ranked[count + 2]);
  if (after) {
    expect(ids(await boardPage(BOARD, filter, count, after))).toEqual(ids(ranked.slice(count + 3, 2 * count + 3)));
    expect(await previousPageKey(BOARD, filter, count, after)).toEqual(rankKeyOf(ranked[2]));
  }
  const bests = ranked.filter((row) => ranked.find(({ playerId }) => playerId === row.playerId) === row);
  expect(ids(await playerBests(BOARD, filter))).toEqual(ids(bests));
  const shown = latest.slice(0, count);
  expect(ids(await latestRuns(BOARD, filter, count))).toEqual(ids(shown));
  expect((await boardHistory(BOARD, filter, count)).bestBefore?.id).toBe(
    ranked.find((row) => !shown.includes(row))?.id,
  );
  expect(ids(await unrankedRuns(BOARD, filter, count))).toEqual(
    ids(latest.filter((row) => !rankKeyOf(row)).slice(0, count)),
  );
}

async function fill() {
  await Promise.all(db.tables.map((table) => table.clear()));
  await addRuns(rows.map((row) => ({ row, badges: [] })));
}

const holds = (numRuns) =>
  fc.assert(fc.asyncProperty(filters, fc.integer({ min: 1, max: 9 }), expectAsSorted), { seed: 1, numRuns });

test('every mix of filters gives what filtering and sorting the whole board would', async () => {
  await fill();
  // Few enough are wanted for a period to be found by a walk.
  for (const from of [0, 20, 28]) await expectAsSorted({ period: { from, to: 39 } }, 1);
  await holds(process.env.HIGHWATER_LONG ? 3000 : 120);
});

test('so it does before the first release’s runs have been given their traits', async () => {
  await fill();
  await db.runs.toCollection().modify((run) => void delete run.traits);
  await db.ranks.clear();
  await holds(15);
});

test('a rare mix reads no run but its own', async () => {
  await fill();
  const read = new Set();
  const note = (run) => (read.add(run.id), run);
  db.runs.hook('reading', note);
  const page = await boardPage(BOARD, { who: 'friends', device: 'touch', freshOnly: true, assisted: true }, 25);
  db.runs.hook('reading').unsubscribe(note);
  expect(page.length).toBeGreaterThan(0);
  expect(read).toEqual(new Set(ids(page)));
});
