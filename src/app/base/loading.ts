import { startTransition, useEffect, useMemo, useReducer } from 'react';
import { encoreOf, loaderOf } from '../../games/catalog';
import type { Game, GameInfo, Mode, ModeProps } from '../../games/contract';
import { load, loaded, type Loader } from './loader';

// Code that loads on demand. React's Suspense would do, but it holds new content back for up to 300 ms.

/** What the loader gives, or undefined until it has. Once loaded it is there at once. A failure goes to the boundary. */
export function useLoaded<T>(loader: Loader<T>): T | undefined {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const entry = loaded.get(loader);
  const missing = !entry;
  useEffect(() => {
    // A transition renders in slices, and a screen's first render is its slowest.
    if (missing) void load(loader).then(() => startTransition(refresh));
  }, [loader, missing]);
  if (entry && 'error' in entry) throw entry.error;
  return entry?.value as T | undefined;
}

/** The game that plays a mode; without one, the original. */
export const useGame = (info: GameInfo, mode?: Mode): Game | undefined => useLoaded(loaderOf(info, mode))?.game;

/** Each of a game's modes with the game that plays it, once all have loaded. */
export function useModes(info: GameInfo): ModeProps[] | undefined {
  const [original, encore] = [useGame(info), useGame(info, encoreOf(info))];
  return useMemo(
    () =>
      original &&
      encore &&
      info.modes.map((mode) => ({ info, mode, game: mode.kind === 'encore' ? encore : original })),
    [info, original, encore],
  );
}
