import { wrap } from 'comlink';
import { words } from './words';

/** Gives `work` what the worker exposes. The worker ends with the work, or at once if the signal aborts. */
export async function withWorker<R, T>(
  worker: Worker,
  work: (remote: R) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const interrupted = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(words.noWorker())));
    signal?.addEventListener('abort', () => reject(new Error(words.tooSlow())));
  });
  try {
    return await Promise.race([work(wrap<R>(worker) as R), interrupted]);
  } finally {
    worker.terminate();
  }
}
