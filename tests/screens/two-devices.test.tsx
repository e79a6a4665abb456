import { assert, asyncProperty, array, constantFrom, nat, record } from 'fast-check';
import { expect, test, vi } from 'vitest';
import { beforeImport, importBackup, undoImport } from '../../src/app/exchange/importing';
import { openBackup, writeBackup } from '../../src/formats/backup';
import { findByName } from '../../src/formats/names';
import { findPlayer, givenTo, revised, signatureOf } from '../../src/formats/roster';
import { GUEST } from '../../src/formats/rows';
import { db } from '../../src/storage/database';
import { allPlayers, deletePlayer, mergePlayers, savePlayer } from '../../src/storage/players';
import { deleteRun, loadRun, runIdsOf, storedRuns } from '../../src/storage/runs';
import { saveRun } from '../../src/storage/save-run';
import { rebuildTallies } from '../../src/storage/tallies';
import { nothingChanged, restore } from '../../src/storage/undo';
import { botRun } from '../tools/runs';
import { egg } from './app';

const RUN = botRun(egg, { maxTicks: 5 });
const NAMES = ['Mira', 'mira', 'Ann', 'Bo', 'Cy'];

const dump = () => Promise.all(db.tables.map((table) => table.toArray()));
const runIds = () => db.runs.toCollection().primaryKeys();
const pick = (list, n) => list[n % list.length];

/** Two devices take turns in the one database. `runs` is the model: the ids that each must hold. */
function household() {
  const devices = [0, 1].map(() => ({ tables: [], runs: new Set() }));
  let here;
  async function turnTo(index) {
    if (here === devices[index]) return here;
    if (here) here.tables = await dump();
    here = devices[index];
    await Promise.all(db.tables.map((table, i) => table.clear().then(() => table.bulkPut(here.tables[i] ?? []))));
    return here;
  }
  return turnTo;
}

async function exported() {
  const belongings = { players: await allPlayers(), creations: [], settings: {} };
  const { value: file } = await writeBackup(storedRuns(), belongings).next();
  return { backup: openBackup(JSON.parse(await file.text())), runs: await runIds() };
}

async function take(device, { backup, runs }) {
  expect((await importBackup(backup, beforeImport())).refusals).toEqual([]);
  for (const id of runs) device.runs.add(id);
}

/** Each gets the device, and a choice of player, other player, run and name. */
const ACTIONS = {
  async play({ device, player = GUEST, id }) {
    await saveRun({ ...RUN, row: { ...RUN.row, id, score: id.length, ...signatureOf(player) } });
    device.runs.add(id);
  },
  async sign({ players, run, name, id }) {
    const player = findByName(players, name) ?? revised({ ...GUEST, id }, { name });
    await savePlayer(player);
    const stored = run && (await loadRun(run));
    if (stored) await saveRun({ ...stored, row: givenTo(stored.row, player) });
  },
  rename: ({ players, player, name }) => player && !findByName(players, name) && savePlayer(revised(player, { name })),
  choose: ({ player }) => player && savePlayer(revised(player, { speed: 70 })),
  merge: ({ player, other = GUEST }) => player && player !== other && mergePlayers(other, player, nothingChanged()),
  async undoneMerge({ player, other = GUEST }) {
    if (!player || player === other) return;
    const [before, tables] = [nothingChanged(), await dump()];
    await mergePlayers(other, player, before);
    await restore(before);
    expect(await dump()).toEqual(tables);
  },
  async deleteRun({ device, run }) {
    if (run) await deleteRun(run);
    device.runs.delete(run);
  },
  async deletePlayer({ device, player }) {
    if (!player) return;
    for (const id of await runIdsOf(player.id)) device.runs.delete(id);
    await deletePlayer(player);
  },
  export: async ({ files }) => files.push(await exported()),
  import: ({ device, file }) => file && take(device, file),
  async undoneImport({ file }) {
    if (!file) return;
    const [undo, held] = [beforeImport(), await holdings()];
    await importBackup(file.backup, undo);
    await undoImport(undo);
    expect(await holdings()).toEqual(held);
  },
};

/** What a player would see: the names, and whose each run is. */
async function holdings() {
  const players = [GUEST, ...(await allPlayers())];
  const runs = (await db.runs.toArray()).map(({ id, playerId }) => [id, findPlayer(players, playerId)?.name]);
  return { players: players.map(({ name, speed }) => `${name} ${speed}`).toSorted(), runs };
}

async function expectSound(device) {
  expect(new Set(await runIds())).toEqual(device.runs);
  const players = await allPlayers();
  expect(new Set(players.map(({ name }) => name.toLowerCase())).size).toBe(players.length);
  expect((await holdings()).runs.filter(([, name]) => name === undefined)).toEqual([]);
  const tallies = await db.tallies.toArray();
  await rebuildTallies(({ badges }) => badges);
  expect(tallies).toEqual(await db.tallies.toArray());
}

const kinds = constantFrom(...Object.keys(ACTIONS), 'play', 'play', 'sign', 'sign', 'rename', 'export', 'import');
const steps = array(record({ kind: kinds, on: nat(1), a: nat(11), b: nat(11) }), { maxLength: 30, size: 'max' });

test('two devices lose no run, share no name, keep true totals, and agree after an exchange', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  async function holds(script) {
    const [turnTo, files] = [household(), []];
    for (const [i, { kind, on, a, b }] of script.entries()) {
      vi.setSystemTime(1_800_000_000_000 + i * 1000);
      const device = await turnTo(on);
      const players = await allPlayers();
      const [player, other] = [a, b].map((n) => pick([...players, undefined], n));
      const choices = { player, other, run: pick(await runIds(), b), name: pick(NAMES, b), file: pick(files, a) };
      await ACTIONS[kind]({ device, players, files, id: `id-${i}`, ...choices });
      await expectSound(device);
    }
    const seen = [];
    for (const to of [1, 0]) {
      await turnTo(1 - to);
      const file = await exported();
      await take(await turnTo(to), file);
      await expectSound(await turnTo(to));
      seen.push(await holdings());
    }
    expect(seen[1]).toEqual(seen[0]);
  }
  await assert(asyncProperty(steps, holds), { seed: 14, numRuns: 60 });
});
