import { clamp } from '../../sim/maths';
import type { Sound, Voice } from './sound';

/** The `pitch` that raises a sound by this many semitones. */
export const semitones = (count: number): number => 2 ** (count / 12);

/** The `pitch` of a step of a scale that is given in semitones. Past either end it stays there. */
export const noteOf = (scale: readonly number[], step: number): number =>
  semitones(scale[clamp(Math.floor(step), 0, scale.length - 1)] ?? 0);

/** Makes chimes in one voice, which plays each pitch in turn. */
export function createChime(voice: Omit<Voice, 'hz'>): (pitchesHz: readonly number[], gapSeconds: number) => Sound {
  return (pitchesHz, gapSeconds) => pitchesHz.map((hz, i) => ({ ...voice, hz, at: (voice.at ?? 0) + i * gapSeconds }));
}
