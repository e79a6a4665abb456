import { useEffect, useReducer } from 'react';
import type { Game, GameInfo } from '../../games/contract';
import { load, loaded, type Loader } from './loader';

// Code that loads on demand. React's Suspense would do, but it holds new content back for up to 300 ms.

/** What the loader gives, or undefined until it has. Once loaded it is there at once. A failure goes to the boundary. */
export function useLoaded<T>(loader: Loader<T>): T | undefined {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const entry = loaded.get(loader);
  const missing = !entry;
  useEffect(() => {
    if (missing) void load(loader).then(refresh);
  }, [loader, missing]);
  if (entry && 'error' in entry) throw entry.error;
  return entry?.value as T | undefined;
}

export const useGame = (info: GameInfo): Game | undefined => useLoaded(info.load)?.game;
