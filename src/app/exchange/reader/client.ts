import { withWorker } from '../../base/with-worker';
import type { reader } from './reader';

export const withReader = <T>(work: (remote: typeof reader) => Promise<T>): Promise<T> =>
  withWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), work);
