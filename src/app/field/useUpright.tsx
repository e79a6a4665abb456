import { useInsertionEffect, useSyncExternalStore } from 'react';
import type { Game } from '../../games/contract';
import type { Surround } from '../../runtime/surround';
import { useSettings } from '../settings/settings';
import { uprightScreen, viewSize } from './upright';

/** A run, live or replayed, that can be shown as on an upright phone. */
export interface Turnable {
  setUpright(upright: boolean): void;
  mountSurround: Surround['mount'];
}

const isUpright = (): boolean => useSettings.getState().uprightViews && uprightScreen().matches;

function watch(changed: () => void): () => void {
  // Held until the end, since a list that nothing holds may be collected with its listener.
  const [screen, unsubscribe] = [uprightScreen(), useSettings.subscribe(changed)];
  screen.addEventListener('change', changed);
  return () => {
    screen.removeEventListener('change', changed);
    unsubscribe();
  };
}

export const useUpright = (): boolean => useSyncExternalStore(watch, isUpright);

/** Keeps a run's view true to the way the screen is held, and gives its canvas's size and its layout's `surround`. */
export function useUprightView(game: Game, run: Turnable) {
  const { mountSurround } = run;
  const upright = useUpright();
  // Before the canvas's own effects, which draw its first frame at the new size.
  useInsertionEffect(() => run.setUpright(upright), [run, upright]);
  return {
    upright,
    size: viewSize(game, upright),
    surround: upright && <div ref={mountSurround} className="surround" aria-hidden />,
  };
}
