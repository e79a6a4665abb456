import { withWorker } from '../../base/with-worker';
import type { Reader } from './reader';

export const withReader = <T>(work: (remote: Reader) => Promise<T>): Promise<T> =>
  withWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), work);
