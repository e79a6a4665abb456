import { among, db, write } from './database';
import { isStorageFull } from './failure';
import { forgetTallies } from './tallies';

type Kind = 'run' | 'player' | 'creation';

export const deletionKeys = (kind: Kind, ids: readonly string[]): string[] => ids.map((id) => `${kind}:${id}`);

export const noteDeleted = (kind: Kind, ids: readonly string[]): Promise<unknown> =>
  db.deleted.bulkPut(deletionKeys(kind, ids).map((id) => ({ id })));

/** Those of the ids that have been deleted here. */
export async function deletedAmong(kind: Kind, ids: readonly string[]): Promise<Set<string>> {
  const keys = await among(db.deleted, deletionKeys(kind, ids)).primaryKeys();
  return new Set(keys.map((key) => key.slice(kind.length + 1)));
}

export async function deletedPlayers(): Promise<Set<string>> {
  const keys = await db.deleted.where('id').startsWith('player:').primaryKeys();
  return new Set(keys.map((key) => key.slice('player:'.length)));
}

/**
 * Deletes, and records that it has. Full storage takes no transaction that adds a byte, so there the deletion goes
 * first by itself, and totals that it then leaves wrong are forgotten.
 */
export async function writeDeletion<T>(
  remove: () => Promise<T>,
  record: (removed: T) => Promise<unknown>,
): Promise<void> {
  try {
    await write(async () => record(await remove()));
  } catch (error) {
    if (!isStorageFull(error)) throw error;
    const removed = await write(remove);
    await write(async () => record(removed)).catch(() => write(forgetTallies));
  }
}
