import { useEffect } from 'react';
import { create } from 'zustand';
import type { Game } from '../../games/contract';
import type { State } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { createSpeaker, type Speaker } from '../../runtime/audio/speaker';
import { afterPaint } from '../base/activity';
import { useSettings } from './settings';

/** `listeners` is how many parts of the screen want the game's tune. */
const useSound = create<{ speaker?: Speaker; listeners: number }>(() => ({ listeners: 0 }));

/** The page's one speaker, once the app has started. */
export const speaker = (): Speaker | undefined => useSound.getState().speaker;

/** Has a speaker follow the volumes, wake on a gesture, and play the tune while any screen wants it. */
export function startSound(signal: AbortSignal): void {
  const own = createSpeaker();
  useSound.setState({ speaker: own });
  function setVolumes(): void {
    const { muted, musicVolume, effectsVolume } = useSettings.getState();
    // Loudness is heard roughly as the square root of gain.
    const gain = (percent: number): number => (muted ? 0 : Math.min(1, (percent / 100) ** 2));
    own.setVolumes({ music: gain(musicVolume) * 1.6, effects: gain(effectsVolume) * 1.2 });
  }
  // The delay lets the tune play on from one of a game's screens to the next.
  const settle = (): void =>
    void setTimeout(() => own.setMusic(useSound.getState().listeners > 0 && !document.hidden), 60);
  setVolumes();
  for (const stop of [useSettings.subscribe(setVolumes), useSound.subscribe(settle)])
    signal.addEventListener('abort', stop);
  document.addEventListener('visibilitychange', settle, { signal });
  for (const gesture of ['keydown', 'mousedown', 'pointerup']) addEventListener(gesture, own.wake, { signal });
}

const listen = (change: number): void => useSound.setState(({ listeners }) => ({ listeners: listeners + change }));

/** Readies a game's sounds, and plays its tune while `playing`. */
export function useMusic({ sound: { soundtrack } }: Pick<Game, 'sound'>, playing = true): void {
  useEffect(() => {
    return afterPaint(() => speaker()?.loadSoundtrack(soundtrack));
  }, [soundtrack]);
  useEffect(() => {
    if (!playing) return undefined;
    listen(1);
    return () => {
      listen(-1);
      speaker()?.followBeat(null);
    };
  }, [playing]);
}

/** Has the loops, the stems and the tune's place follow a frame of play, at `speed` times real time. */
export function soundFrame(game: Game, state: State, blend: number, speed: number): void {
  if (game.sound.loopLevels) speaker()?.setLoopLevels(game.sound.loopLevels(state));
  if (!game.sound.beatAt) return;
  const place = game.sound.beatAt(state, blend);
  // The timeline's time is the frame's own, which the ticks were counted to.
  const atMs = Number(document.timeline?.currentTime) - useSettings.getState().soundDelayMs;
  speaker()?.followBeat(
    place && { beat: place.beat, beatsPerSecond: place.beatsPerTick * TICKS_PER_SECOND * speed, atMs },
  );
}
