import { isSame } from '../formats/json';
import { freeCreationName, nameProblem, namesakeOf, tidyName } from '../formats/names';
import { Refusal } from '../formats/refusal';
import { newId, ROW_VERSION, type Creation } from '../formats/rows';
import { edited } from '../formats/versions';
import { isWholeCreation } from './damage';
import { db, openDatabase, write } from './database';
import { deletionKeys, noteDeleted, writeDeletion } from './deleted';
import { words } from './words';

export const allCreations = (): Promise<Creation[]> => db.creations.orderBy('id').toArray();

export async function creationsOf(game: string, kind: Creation['kind']): Promise<Creation[]> {
  const all = await db.creations.where('game').equals(game).toArray();
  return all
    .filter((creation) => creation.kind === kind && isWholeCreation(creation))
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

export async function loadCreation(id: string): Promise<Creation | undefined> {
  await openDatabase();
  return db.creations.get(id);
}

type Made = Pick<Creation, 'kind' | 'game' | 'name' | 'content'>;

const hasContent = (creation: Creation, { content }: Made): boolean => isSame(creation.content, content);

const fresh = (made: Made): Creation => ({ v: ROW_VERSION, id: newId(), ...made, updated: Date.now() });

async function store(creation: Creation): Promise<Creation> {
  await db.creations.put(creation);
  await db.deleted.bulkDelete(deletionKeys('creation', [creation.id]));
  return creation;
}

function checkedName(text: string): string {
  const name = tidyName(text);
  const problem = name ? nameProblem(name) : words.noName();
  if (problem) throw new Refusal(problem);
  return name;
}

const nameTaken = ({ name }: Creation): Refusal => new Refusal(words.nameTaken({ name }));

/**
 * Replaces only the creation that was opened, and only under its own name; saving the same thing twice changes
 * nothing. Throws a `Refusal` for a name that cannot be used.
 */
export async function saveDraft(draft: Made, openedId?: string): Promise<{ creation: Creation; replaced?: Creation }> {
  const made = { ...draft, name: checkedName(draft.name) };
  return write(async () => {
    const all = await creationsOf(made.game, made.kind);
    const named = all.filter(({ name }) => name.toLowerCase() === made.name.toLowerCase());
    const old = named.find(({ id }) => id === openedId) ?? named[0];
    if (!old) return { creation: await store(fresh(made)) };
    if (hasContent(old, made) && old.name === made.name) return { creation: old };
    if (old.id !== openedId) throw nameTaken(old);
    return { creation: await store(edited(old, made)), replaced: hasContent(old, made) ? undefined : old };
  });
}

/** Throws a `Refusal` for a name that cannot be used, or a creation that is gone. */
export function reviseCreation(id: string, change: Pick<Made, 'name'> | Pick<Made, 'content'>): Promise<Creation> {
  return write(async () => {
    const old = await db.creations.get(id);
    if (!old) throw new Refusal(words.gone());
    if ('content' in change) return store(edited(old, change));
    const renamed = edited(old, { name: checkedName(change.name) });
    const namesake = namesakeOf(renamed, await creationsOf(old.game, old.kind));
    if (namesake) throw nameTaken(namesake);
    return store(renamed);
  });
}

/** Undoes a deletion. If the name has been taken since, it is numbered. */
export const restoreCreation = (creation: Creation): Promise<Creation> =>
  write(async () =>
    store(edited(creation, { name: freeCreationName(creation, await creationsOf(creation.game, creation.kind)) })),
  );

/** Adds what somebody sent, unless the same content is here already. It never replaces anything. */
export function keepShared(made: Made): Promise<{ creation: Creation; isNew: boolean }> {
  return write(async () => {
    const all = await creationsOf(made.game, made.kind);
    const same = all.find((creation) => hasContent(creation, made));
    if (same) return { creation: same, isNew: false };
    const creation = fresh(made);
    return { creation: await store({ ...creation, name: freeCreationName(creation, all) }), isNew: true };
  });
}

export const deleteCreation = (id: string): Promise<void> =>
  writeDeletion(
    () => db.creations.delete(id),
    () => noteDeleted('creation', [id]),
  );
