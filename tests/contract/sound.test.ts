import { describe, expect, test } from 'vitest';
import { soundtrack as fireworks } from '../../src/app/screens/trail/tune';
import { mixdown, peakOf, stepsOf } from '../../src/runtime/audio/mixdown';
import { synthesise } from '../../src/runtime/audio/synth';
import { loadAll } from '../tools/games';

// The mixdown evens out levels, so they are judged as written, before it can hide a slip.
const QUIETEST_PEAK = 0.05;
/** The mixdown turns this down by 8 dB. Beyond it, a sound's gains say little of how loud it plays. */
const LOUDEST_PEAK = 1.5;
/** A tune that peaks above this at the common loudness is being flattened by the limiter. */
const SQUASHED_PEAK = 0.7;

function trackPeak(track) {
  const note = stepsOf(track).find((word) => word !== '.' && word !== '-');
  return note ? peakOf(synthesise(track.instrument, note === 'x' ? 1 : 440)) * (track.gain ?? 1) : 0;
}

const largestStep = (samples) => samples.reduce((most, x, i) => Math.max(most, Math.abs(x - (samples[i - 1] ?? x))), 0);

describe.each([...(await loadAll()), { name: 'fireworks', game: { sound: { soundtrack: fireworks } } }])(
  '$name',
  ({ game }) => {
    const { soundtrack } = game.sound;

    test('its tune has at least 16 whole bars in three parts', () => {
      const { tracks, stepsPerBeat, beatsPerBar } = soundtrack.music;
      const lengths = tracks.map((track) => stepsOf(track).length);
      const steps = Math.max(...lengths);
      expect(tracks.length).toBeGreaterThanOrEqual(3);
      expect(steps / stepsPerBeat / beatsPerBar).toBeGreaterThanOrEqual(16);
      expect(steps % (stepsPerBeat * beatsPerBar)).toBe(0);
      expect(lengths.filter((length) => steps % length !== 0)).toEqual([]);
    });

    test('no effect or loop is written too quiet to hear, or far too loud', () => {
      for (const [name, sound] of [soundtrack.effects, soundtrack.loops ?? {}].flatMap(Object.entries)) {
        const peak = peakOf(synthesise(sound));
        expect(peak, name).toBeGreaterThan(QUIETEST_PEAK);
        expect(peak, name).toBeLessThan(LOUDEST_PEAK);
      }
    });

    test.each(['music', 'won', 'lost'])('%s: every part is within 26 dB of the loudest', (name) => {
      const peaks = soundtrack[name].tracks.map(trackPeak);
      expect(Math.min(...peaks)).toBeGreaterThan(Math.max(...peaks) / 20);
    });

    test('nothing is squashed, or clicks at its ends or its seam', () => {
      for (const [name, samples] of mixdown(soundtrack)) {
        if (['music', 'won', 'lost'].includes(name)) expect(peakOf(samples), name).toBeLessThan(SQUASHED_PEAK);
        if (/^(music|loop|stem)/.test(name)) {
          const nearSeam = Math.max(largestStep(samples.subarray(0, 200)), largestStep(samples.subarray(-200)));
          expect(Math.abs(samples[0] - samples.at(-1)), name).toBeLessThanOrEqual(nearSeam * 1.5 + 0.005);
        } else {
          expect(Math.abs(samples[0]) + Math.abs(samples.at(-1)), name).toBeLessThan(0.01);
        }
      }
    });
  },
);
