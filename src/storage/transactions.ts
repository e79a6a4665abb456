import type { DBCore, Middleware } from 'dexie';

// WebKit freezes a page in its back-forward cache with the locks that it holds, and the next page waits for ever.
const transactions = new Set<IDBTransaction>();

export const trackTransactions: Middleware<DBCore> = {
  stack: 'dbcore',
  level: 0,
  create: (core) => ({
    ...core,
    transaction(...args) {
      const transaction = core.transaction(...args) as IDBTransaction;
      transactions.add(transaction);
      for (const end of ['complete', 'abort'])
        transaction.addEventListener(end, () => transactions.delete(transaction));
      return transaction;
    },
  }),
};

/** Gives up every transaction that has not yet begun to commit. */
export function abortTransactions(): void {
  for (const transaction of transactions) {
    try {
      transaction.abort();
    } catch {
      // It is committing, and lets go by itself.
    }
  }
}
