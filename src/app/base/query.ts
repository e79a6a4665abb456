import { useEffect, useState } from 'react';
import { describeFailure } from '../../storage/failure';
import { watch } from '../../storage/watch';

export interface Answer<T> {
  /** Undefined until the database has answered this very query. */
  data?: T;
  /** The last answer, even to an earlier query, for a screen that must not blink in between. */
  latest?: T;
  /** Why the database cannot answer just now. */
  failure?: string;
}

/** A live answer from the database. Keep `query` stable with `useCallback`: a new one is asked anew. */
export function useQuery<T>(query: () => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T> & { query?: unknown }>({});
  useEffect(() => {
    return watch(
      query,
      (data) => setAnswer({ query, data }),
      (error) => setAnswer({ query, failure: describeFailure(error) }),
    );
  }, [query]);
  return { ...(answer.query === query && answer), latest: answer.data };
}
