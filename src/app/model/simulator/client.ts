import { wrap } from 'comlink';
import type { simulator } from './simulator';

/** Gives `work` a simulator in a worker of its own, which ends with the work, or at once if the signal aborts. */
export async function withSimulator<T>(
  work: (remote: typeof simulator) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const interrupted = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new Error('The arcade could not start its checker. Reload the page.')),
    );
    signal?.addEventListener('abort', () => reject(new Error('It took too long, and was stopped.')));
  });
  try {
    return await Promise.race([work(wrap<typeof simulator>(worker)), interrupted]);
  } finally {
    worker.terminate();
  }
}
