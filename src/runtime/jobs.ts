import { createStore } from 'zustand/vanilla';

// Long work, such as painting a scene's sprites, is done a slice at a time, so that the page answers in between.

/** Short enough to fit between two frames of a game on a slow phone. */
const SLICE_MS = 3;

/** Each `yield` is a place where it may be put off. */
export type Job = Generator<void, void>;

const queue = createStore<readonly { job: Job; signal: AbortSignal }[]>(() => []);

/** Not a timer: nested ones are held to 4 ms apart, and in Safari's Low Power Mode to about 30 ms. */
export function inNextTask(task: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(null);
}

function work(): void {
  const endMs = performance.now() + SLICE_MS;
  try {
    for (let first; (first = queue.getState()[0]) && performance.now() < endMs;)
      if (first.signal.aborted || first.job.next().done) queue.setState((jobs) => jobs.slice(1), true);
  } finally {
    if (queue.getState().length > 0) inNextTask(work);
  }
}

export const hasJobs = (): boolean => queue.getState().length > 0;

/** Jobs are done in the order given, unless the returned function cancels them. */
export function startJob(job: Job): () => void {
  const stop = new AbortController();
  if (queue.getState().length === 0) inNextTask(work);
  queue.setState((jobs) => [...jobs, { job, signal: stop.signal }], true);
  return () => stop.abort();
}
