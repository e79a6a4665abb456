import { liveQuery } from 'dexie';
import { openDatabase } from './database';

const RETRY_MS = 3000;

/** Gives the query's answer now, and again whenever any tab changes it. A failure is reported and then retried. */
export function watch<T>(
  query: () => Promise<T>,
  answered: (value: T) => void,
  failed: (error: unknown) => void,
): () => void {
  let stopped = false;
  let stop = (): void => {};
  function retryLater(error: unknown): void {
    if (stopped) return;
    failed(error);
    const timer = setTimeout(start, RETRY_MS);
    stop = () => clearTimeout(timer);
  }
  function subscribe(): void {
    if (stopped) return;
    // Dexie follows a query across its awaits only inside an async function.
    const subscription = liveQuery(async () => await query()).subscribe({ next: answered, error: retryLater });
    stop = () => subscription.unsubscribe();
  }
  function start(): void {
    openDatabase().then(subscribe, retryLater);
  }
  start();
  return () => {
    stopped = true;
    stop();
  };
}
