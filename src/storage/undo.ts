import type { Table } from 'dexie';
import { db, write, type OnProgress, type StoredRun } from './database';
import { changeRuns, removeRuns, runIdsOf } from './runs';
import { tally } from './tallies';

type Name = 'runs' | 'replays' | 'players' | 'creations' | 'cups' | 'deleted';

/** By table and id, each row as it was before a change; undefined for one that the change added. */
export type Before = Record<Name, Map<string, unknown>>;

export const nothingChanged = (): Before => ({
  runs: new Map(),
  replays: new Map(),
  players: new Map(),
  creations: new Map(),
  cups: new Map(),
  deleted: new Map(),
});

/** Call it before changing these rows. */
export async function remember(before: Before | undefined, name: Name, ids: readonly string[]): Promise<void> {
  if (!before) return;
  const fresh = ids.filter((id) => !before[name].has(id));
  const rows: unknown[] = await db.table(name).bulkGet(fresh);
  fresh.forEach((id, i) => before[name].set(id, rows[i]));
}

const idsIn = (rows: Map<string, unknown>, existed: boolean): string[] =>
  [...rows.keys()].filter((id) => (rows.get(id) !== undefined) === existed);

/** Puts every remembered row back as it was. */
export function restore(before: Before, onProgress?: OnProgress): Promise<void> {
  return write(async () => {
    await changeRuns(idsIn(before.runs, true), ({ id }) => before.runs.get(id) as StoredRun, onProgress);
    await tally(await removeRuns(idsIn(before.runs, false), onProgress), -1);
    // One who was added and has played since stays, with those runs.
    for (const id of idsIn(before.players, false)) if ((await runIdsOf(id)).length > 0) before.players.delete(id);
    for (const name of ['replays', 'players', 'creations', 'cups', 'deleted'] as const) {
      const table: Table = db[name];
      await table.bulkDelete(idsIn(before[name], false));
      await table.bulkPut([...before[name].values()].filter((row) => row !== undefined));
    }
  });
}
