import { useEffect, useState } from 'react';

export interface Task<T> {
  value?: T;
  error?: unknown;
}

/** The outcome of a piece of work, empty until it is done. Keep `work` stable with `useCallback`: a new one starts anew. */
export function useTask<T>(work: (signal: AbortSignal) => Promise<T>): Task<T> {
  const [task, setTask] = useState<Task<T> & { work?: unknown }>({});
  useEffect(() => {
    const stop = new AbortController();
    const settle = (outcome: Task<T>): void => {
      if (!stop.signal.aborted) setTask({ ...outcome, work });
    };
    work(stop.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => stop.abort();
  }, [work]);
  return task.work === work ? task : {};
}
