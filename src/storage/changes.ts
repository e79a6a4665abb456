import type { Table } from 'dexie';
import { isSame } from '../formats/json';
import { db, type Change, type Holding, type OnProgress, type RowChange, type Rows, type StoredRun } from './database';
import { changeRuns } from './runs';

// Writes that note in a log what they did, for `undo.ts` to take back. Call them inside a `write`.

/** Stores the row or, without one, deletes it. Says whether that changed anything. */
export async function setRow<T extends keyof Rows>(
  log: Change[],
  table: T,
  id: string,
  after: Rows[T] | undefined,
): Promise<boolean> {
  const rows: Table = db[table];
  const before: unknown = await rows.get(id);
  if (isSame(before, after)) return false;
  await (after ? rows.put(after) : rows.delete(id));
  log.push({ table, id, before, after } as RowChange);
  return true;
}

export const holdingOf = ({ playerId, playerName, given, sentAsBest }: Holding): Holding => ({
  playerId,
  playerName,
  given,
  sentAsBest,
});

export function moveRuns(
  log: Change[],
  ids: readonly string[],
  move: (run: StoredRun) => StoredRun,
  onProgress?: OnProgress,
): Promise<void> {
  function noted(run: StoredRun): StoredRun {
    const moved = move(run);
    log.push({ table: 'runs', id: run.id, before: holdingOf(run), after: holdingOf(moved) });
    return moved;
  }
  return changeRuns(ids, noted, onProgress);
}
