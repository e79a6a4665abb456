import { createStore } from 'zustand/vanilla';

// Long work, such as painting a scene's sprites, is done a slice at a time, so that the page answers in between.

/** Short enough to fit between two frames of a game on a slow phone. */
const SLICE_MS = 3;
/** A game that has drawn no frame for this long is no longer being played. */
const PACED_MS = 100;

/** Each `yield` is a place where it may be put off. */
export type Job = Generator<void, void>;

interface Entry {
  job: Job;
  canWait: boolean;
  signal: AbortSignal;
}

const queue = createStore<readonly Entry[]>(() => []);
const pacedUntilMs = createStore(() => 0);
const workedMs = createStore(() => 0);

/** Not a timer: nested ones are held to 4 ms apart, and in Safari's Low Power Mode to about 30 ms. */
export function inNextTask(task: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    task();
  };
  port2.postMessage(null);
}

/** Call it in each frame of live play. A slice that began at any other time than just after one would delay the next. */
export const paceJobs = (): void => pacedUntilMs.setState(performance.now() + PACED_MS);

function workLater(): void {
  if (performance.now() < pacedUntilMs.getState()) requestAnimationFrame(() => inNextTask(work));
  else inNextTask(work);
}

function advance(entry: Entry): void {
  if (entry.signal.aborted || entry.job.next().done)
    queue.setState((jobs) => jobs.filter((each) => each !== entry), true);
}

function work(): void {
  const startMs = performance.now();
  try {
    for (let first; (first = queue.getState()[0]) && performance.now() < startMs + SLICE_MS;) advance(first);
  } finally {
    workedMs.setState((ms) => ms + performance.now() - startMs);
    if (queue.getState().length > 0) workLater();
  }
}

export const hasJobs = (): boolean => queue.getState().length > 0;

/** A clock that stands still while a job works. */
export const timeOutsideJobs = (): number => performance.now() - workedMs.getState();

/** Jobs are done in the order given, those that can wait last, unless the returned function cancels them. */
export function startJob(job: Job, { canWait = false } = {}): () => void {
  const stop = new AbortController();
  if (queue.getState().length === 0) workLater();
  queue.setState(
    (jobs) =>
      [...jobs, { job, canWait, signal: stop.signal }].toSorted((a, b) => Number(a.canWait) - Number(b.canWait)),
    true,
  );
  return () => stop.abort();
}
