import { useEffect, useState } from 'react';
import { guardLeftMs, restartGuard } from '../../base/activity';

/** Whether presses are still taken as meant for the game that just ended. Each one that comes meanwhile prolongs it. */
export function useGuard(): boolean {
  const [guarded, setGuarded] = useState(() => guardLeftMs() > 0);
  useEffect(() => {
    if (!guarded) return undefined;
    const stop = new AbortController();
    const timer = setInterval(() => setGuarded(guardLeftMs() > 0), 30);
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, restartGuard, { signal: stop.signal });
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [guarded]);
  return guarded;
}
