import type { Creation, Player } from '../formats/rows';
import { db, openDatabase, write } from './database';

export const allCreations = (): Promise<Creation[]> => db.creations.orderBy('id').toArray();

export async function creationsOf(game: string, kind: Creation['kind']): Promise<Creation[]> {
  const all = await db.creations.where('game').equals(game).toArray();
  return all.filter((creation) => creation.kind === kind).toSorted((a, b) => a.name.localeCompare(b.name));
}

export async function loadCreation(id: string): Promise<Creation | undefined> {
  await openDatabase();
  return db.creations.get(id);
}

export const saveCreation = (creation: Creation): Promise<string> => write(() => db.creations.put(creation));

export const deleteCreation = (id: string): Promise<void> => write(() => db.creations.delete(id));

/** Stores the players or creations whose ids are new, and returns how many they were. */
export function addMissing(name: 'players' | 'creations', rows: readonly (Player | Creation)[]): Promise<number> {
  return write(async () => {
    const table = db.table<Player | Creation, string>(name);
    const taken = new Set(await table.toCollection().primaryKeys());
    const fresh = rows.filter((row) => !taken.has(row.id) && taken.add(row.id));
    await table.bulkAdd(fresh);
    return fresh.length;
  });
}
