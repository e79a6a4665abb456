import type { Sound, Voice } from './sound';

/** The `pitch` for `effects.sound` that raises a sound by this many semitones. */
export const semitones = (count: number): number => 2 ** (count / 12);

/** Makes chimes in one voice, which plays each pitch in turn. */
export function createChime(voice: Omit<Voice, 'hz'>): (pitchesHz: readonly number[], gapSeconds: number) => Sound {
  return (pitchesHz, gapSeconds) => pitchesHz.map((hz, i) => ({ ...voice, hz, at: (voice.at ?? 0) + i * gapSeconds }));
}
