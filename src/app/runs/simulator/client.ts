import { withWorker } from '../../base/with-worker';
import type { simulator } from './simulator';

export const withSimulator = <T>(work: (remote: typeof simulator) => Promise<T>, signal?: AbortSignal): Promise<T> =>
  withWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), work, signal);
