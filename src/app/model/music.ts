import { useEffect } from 'react';
import type { Game } from '../../games/contract';
import { loadSoundtrack, setMusic } from '../../stage/audio/speaker';
import { afterPaint, useActivity } from './activity';

/** Plays the tune while any screen wants it. The delay lets it play on from one of a game's screens to the next. */
export function startMusic(signal: AbortSignal): void {
  const settle = (): void =>
    void setTimeout(() => setMusic(useActivity.getState().listeners > 0 && !document.hidden), 60);
  document.addEventListener('visibilitychange', settle, { signal });
  signal.addEventListener('abort', useActivity.subscribe(settle));
}

const listen = (change: number): void => useActivity.setState(({ listeners }) => ({ listeners: listeners + change }));

/** Readies a game's sounds, and plays its tune while `playing`. */
export function useMusic({ soundtrack }: Game, playing = true): void {
  useEffect(() => afterPaint(() => loadSoundtrack(soundtrack)), [soundtrack]);
  useEffect(() => {
    if (!playing) return undefined;
    listen(1);
    return () => listen(-1);
  }, [playing]);
}
