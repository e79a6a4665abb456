import { useEffect, useEffectEvent } from 'react';

// On a phone Back is a swipe from the edge, which a drag can make by accident. So a live run's address stands in the
// history twice, and Back stays on the page. A router's blocker could not hold the Back of a page opened by a link.

export interface BackStop {
  set(): void;
  /** Takes each move in the history, and says whether the player made it. */
  hearMove(): boolean;
  /** Takes the second entry away, so that what `next` opens can have the play screen's place. */
  remove(next: () => void): void;
}

export function createBackStop(): BackStop {
  let isSet = false;
  let waiting: (() => void) | undefined;
  return {
    set() {
      if (!isSet) history.pushState(null, '');
      isSet = true;
    },
    hearMove() {
      const next = waiting;
      [isSet, waiting] = [false, undefined];
      next?.();
      return !next;
    },
    remove(next) {
      if (!isSet) return next();
      if (!waiting) history.back();
      waiting = next;
    },
  };
}

export function useBackStop(stop: BackStop, isLive: boolean, onBack: () => void): void {
  const hearBack = useEffectEvent(onBack);
  useEffect(() => {
    if (isLive) stop.set();
  }, [isLive, stop]);
  useEffect(() => {
    const onMove = (): void => (stop.hearMove() ? hearBack() : undefined);
    addEventListener('popstate', onMove);
    return () => removeEventListener('popstate', onMove);
  }, [stop]);
}
