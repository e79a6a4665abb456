import { useSyncExternalStore } from 'react';
import { localDay } from '../../formats/days';

function everySecond(check: () => void): () => void {
  const timer = setInterval(check, 1000);
  return () => clearInterval(timer);
}

/** Follows midnight, a device that wakes, and a clock that is changed. */
export const useToday = (): string => useSyncExternalStore(everySecond, localDay);
