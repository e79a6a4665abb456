import { freeCreationName } from '../formats/names';
import { newId, ROW_VERSION, type Creation, type Player } from '../formats/rows';
import { canonicalJson } from '../sim/hash';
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

export type Made = Pick<Creation, 'kind' | 'game' | 'name' | 'content'>;

/** Adds what somebody sent, unless the same content is here already. It never replaces anything. */
export function keepShared(made: Made): Promise<{ creation: Creation; isNew: boolean }> {
  return write(async () => {
    const all = await creationsOf(made.game, made.kind);
    const same = all.find(({ content }) => canonicalJson(content) === canonicalJson(made.content));
    if (same) return { creation: same, isNew: false };
    // With an id from its content, the link kept later on another device would win over edits made here.
    const id = newId();
    const name = freeCreationName({ ...made, id }, all);
    const creation = { ...made, v: ROW_VERSION, id, name, updated: Date.now() };
    await db.creations.add(creation);
    return { creation, isNew: true };
  });
}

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
