import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { expect, test, vi } from 'vitest';
import { db } from './database';
import { watch } from './watch';

test('a watch that is stopped between two reads gives no answer, and nothing holds on to it', async () => {
  const answered = vi.fn<() => void>();
  await new Promise<void>((done, failed) => {
    async function query() {
      await db.players.toArray();
      stop();
      await db.tallies.toArray();
      setTimeout(done, 20);
    }
    const stop = watch(query, answered, failed);
  });
  const entries = Object.values(Dexie.cache).flatMap(({ queries }) => Object.values(queries.query).flat());
  expect(entries.filter(({ subscribers }) => subscribers.size > 0)).toEqual([]);
  expect(answered).not.toHaveBeenCalled();
});
