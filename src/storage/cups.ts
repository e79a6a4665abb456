import * as v from 'valibot';
import { CupSchema, type Cup } from '../formats/cup';
import { isSound } from './damage';
import { db, openDatabase, write } from './database';

const isWholeCup = (cup: Cup): boolean => isSound(v.is(CupSchema, cup), `cup ${cup.id}`);

/** The latest first. */
export const allCups = async (): Promise<Cup[]> =>
  (await db.cups.toArray()).filter(isWholeCup).toSorted((a, b) => b.date - a.date);

export async function loadCup(id: string): Promise<Cup | undefined> {
  await openDatabase();
  const cup = await db.cups.get(id);
  return cup && isWholeCup(cup) ? cup : undefined;
}

export const addCup = (cup: Cup): Promise<unknown> => write(() => db.cups.add(cup));

/** Changes the stored version in place, so that two tabs never undo each other. */
export const changeCup = (id: string, change: (cup: Cup) => void): Promise<unknown> =>
  write(() =>
    db.cups.update(id, (cup) => {
      change(cup);
      cup.updated = Math.max(Date.now(), cup.updated + 1);
    }),
  );
