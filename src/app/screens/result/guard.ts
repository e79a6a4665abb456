import { useEffect, useState } from 'react';
import { guardLeftMs } from '../../base/activity';

/** Whether presses are still taken as meant for the game that just ended. */
export function useGuard(): boolean {
  const [guarded, setGuarded] = useState(() => guardLeftMs() > 0);
  useEffect(() => {
    const timer = setTimeout(() => setGuarded(false), guardLeftMs());
    return () => clearTimeout(timer);
  }, []);
  return guarded;
}
