import { useEffect, useLayoutEffect } from 'react';
import { keepAwake } from '../../runtime/wake-lock';
import { useActivity, type Phase } from '../base/activity';

/** Every screen with a run on it calls this, so that notices and updates wait, and the screen stays awake. */
export function usePhase(phase: Phase): void {
  useLayoutEffect(() => {
    useActivity.setState({ phase });
    return () => useActivity.setState({ phase: null });
  }, [phase]);
  const isPlaying = phase === 'playing';
  useEffect(() => {
    const stop = new AbortController();
    if (isPlaying) keepAwake(stop.signal);
    return () => stop.abort();
  }, [isPlaying]);
}
