import { createStore } from 'zustand/vanilla';

// Long work, such as painting a scene's sprites, is done a slice at a time, so that the page answers in between.

/** Short enough to fit between two frames of a game on a slow phone. */
const SLICE_MS = 3;
/** In play, for a `pressing` job: the field's frames are late until it is done. */
const PRESSING_SLICE_MS = 16;
/** In play, other jobs take no more than this share of the time, however far a slice runs over. */
const WAITING_SHARE = 0.15;
/** A frame that has taken this long leaves no room for work `ahead`, unless that has been kept waiting so long. */
const [FULL_MS, STARVED_MS] = [13, 250];
/** A game that has drawn no frame for this long is no longer being played. */
const PACED_MS = 100;

/** Each `yield` is a place where it may be put off. */
export type Job = Generator<void, void>;

/** What a canvas is waiting to show; what is wanted now, such as a tune; and what will be wanted later. */
const URGENCIES = ['pressing', 'due', 'ahead'] as const;
type Urgency = (typeof URGENCIES)[number];

interface Entry {
  job: Job;
  urgency: Urgency;
  signal: AbortSignal;
}

const queue = createStore<readonly Entry[]>(() => []);
const liveFrameMs = createStore(() => -Infinity);
const restingUntilMs = createStore(() => 0);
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
export const paceJobs = (): void => liveFrameMs.setState(performance.now());

const isPaced = (): boolean => performance.now() < liveFrameMs.getState() + PACED_MS;

function workLater(): void {
  if (isPaced()) requestAnimationFrame(() => inNextTask(work));
  else inNextTask(work);
}

function sliceMs({ urgency }: Entry, startMs: number): number {
  if (!isPaced()) return SLICE_MS;
  if (urgency === 'pressing') return PRESSING_SLICE_MS;
  const isFull = urgency === 'ahead' && startMs > liveFrameMs.getState() + FULL_MS;
  return startMs < restingUntilMs.getState() + (isFull ? STARVED_MS : 0) ? 0 : SLICE_MS;
}

function advance(entry: Entry): void {
  if (entry.signal.aborted || entry.job.next().done)
    queue.setState((jobs) => jobs.filter((each) => each !== entry), true);
}

function work(): void {
  const startMs = performance.now();
  const [next] = queue.getState();
  if (next && sliceMs(next, startMs) === 0) return workLater();
  try {
    for (let first; (first = queue.getState()[0]) && performance.now() < startMs + sliceMs(first, startMs);)
      advance(first);
  } finally {
    const spentMs = performance.now() - startMs;
    workedMs.setState((ms) => ms + spentMs);
    restingUntilMs.setState(startMs + spentMs / WAITING_SHARE);
    if (queue.getState().length > 0) workLater();
  }
}

export const hasJobs = (): boolean => queue.getState().length > 0;

/** A clock that stands still while a job works. */
export const timeOutsideJobs = (): number => performance.now() - workedMs.getState();

/** Jobs are done by urgency and then in the order given, unless the returned function cancels them. */
export function startJob(job: Job, urgency: Urgency = 'due'): () => void {
  const stop = new AbortController();
  if (queue.getState().length === 0) workLater();
  const all = [...queue.getState(), { job, urgency, signal: stop.signal }];
  queue.setState(
    URGENCIES.flatMap((each) => all.filter((entry) => entry.urgency === each)),
    true,
  );
  return () => stop.abort();
}
