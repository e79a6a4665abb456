import { useEffect } from 'react';
import type { Game } from '../../games/contract';
import type { State } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { followBeat, loadSoundtrack, setLoopLevels, setMusic } from '../../stage/audio/speaker';
import { afterPaint, useActivity } from '../base/activity';
import { useSettings } from './settings';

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
    return () => {
      listen(-1);
      followBeat(null);
    };
  }, [playing]);
}

/** Has the loops, the stems and the tune's place follow a frame of play, at `speed` times real time. */
export function soundFrame(game: Game, state: State, blend: number, speed: number): void {
  if (game.loopLevels) setLoopLevels(game.loopLevels(state));
  if (!game.beatAt) return;
  const place = game.beatAt(state, blend);
  // The timeline's time is the frame's own, which the ticks were counted to.
  const atMs = Number(document.timeline?.currentTime) - useSettings.getState().soundDelayMs;
  followBeat(place && { beat: place.beat, beatsPerSecond: place.beatsPerTick * TICKS_PER_SECOND * speed, atMs });
}
