import type { DBCore, Middleware } from 'dexie';

/** WebKit freezes a page in its back-forward cache with the locks that it holds, and the next page waits for ever. */
export const abortOnFreeze: Middleware<DBCore> = {
  stack: 'dbcore',
  level: 0,
  create: (core) => ({
    ...core,
    transaction(...args) {
      const transaction = core.transaction(...args) as IDBTransaction;
      function giveUp({ persisted }: PageTransitionEvent): void {
        try {
          if (persisted) transaction.abort();
        } catch {
          // It is committing, and lets go by itself.
        }
      }
      globalThis.addEventListener?.('pagehide', giveUp);
      for (const end of ['complete', 'abort'])
        transaction.addEventListener(end, () => globalThis.removeEventListener?.('pagehide', giveUp));
      return transaction;
    },
  }),
};
