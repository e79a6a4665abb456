import { useSyncExternalStore } from 'react';
import { useSettings } from '../../model/settings';
import { uprightScreen } from '../../model/upright';

const isUpright = (): boolean => useSettings.getState().uprightViews && uprightScreen().matches;

function watch(changed: () => void): () => void {
  const stop = new AbortController();
  uprightScreen().addEventListener('change', changed, { signal: stop.signal });
  stop.signal.addEventListener('abort', useSettings.subscribe(changed));
  return () => stop.abort();
}

export const useUpright = (): boolean => useSyncExternalStore(watch, isUpright);
