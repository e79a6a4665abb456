import { useEffect } from 'react';
import type { Game } from '../../games/contract';
import { loadSoundtrack, setMusic } from '../../stage/audio/speaker';
import { useShell } from './activity';

let listeners = 0;

/** The delay lets the tune play on from one of a game's screens to the next. */
function settle(): void {
  setTimeout(() => setMusic(listeners > 0 && !document.hidden), 60);
}

document.addEventListener('visibilitychange', settle);

/** Readies a game's sounds, and plays its tune while `playing`. */
export function useMusic(game: Game, playing = true): void {
  const settled = useShell((shell) => shell.settled);
  useEffect(() => {
    if (settled) loadSoundtrack(game.soundtrack);
  }, [game, settled]);
  useEffect(() => {
    if (!playing) return undefined;
    listeners++;
    settle();
    return () => {
      listeners--;
      settle();
    };
  }, [playing]);
}
