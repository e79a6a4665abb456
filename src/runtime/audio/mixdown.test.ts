import { expect, test } from 'vitest';
import { mixdown, peakOf, rmsOf } from './mixdown';
import { createChime, semitones } from './notes';
import { SAMPLE_RATE } from './synth';

const tone = (gain) => [{ wave: 'sine', hz: 440, seconds: 0.2, decay: 0, gain }];

function mix({ notes = 'A4', gain = 1, effects = {} }) {
  const tracks = [{ instrument: [{ wave: 'sine', decay: 0 }], notes, gain }];
  const tune = { beatsPerMinute: 60, stepsPerBeat: 1, beatsPerBar: 1, tracks };
  return new Map(mixdown({ music: tune, won: tune, lost: tune, effects }));
}

test.each([0.01, 5])('a tune written at a gain of %d plays at −20 dBFS', (gain) => {
  expect(rmsOf(mix({ gain }).get('music'))).toBeCloseTo(0.1, 2);
});

test('a loud effect is turned down, and a quiet one is left alone', () => {
  const pieces = mix({ effects: { loud: tone(3), quiet: tone(0.2) } });
  expect(peakOf(pieces.get('effect loud'))).toBeCloseTo(0.6, 2);
  expect(peakOf(pieces.get('effect quiet'))).toBeCloseTo(0.2, 2);
});

test.each([
  ['A4', 440],
  ['C#5', 554.4],
  ['Bb2', 116.5],
])('%s sounds for its beat at %d Hz', (notes, hz) => {
  const samples = mix({ notes }).get('music');
  const cycles = samples.filter((sample, i) => sample >= 0 && samples[i - 1] < 0).length;
  expect(samples).toHaveLength(SAMPLE_RATE);
  expect(Math.abs(cycles - hz)).toBeLessThan(1.5);
});

test('a chime plays its pitches in turn, from when its voice starts', () => {
  expect(createChime({ wave: 'sine', at: 1 })([440, 440 * semitones(12)], 0.5)).toEqual([
    { wave: 'sine', hz: 440, at: 1 },
    { wave: 'sine', hz: 880, at: 1.5 },
  ]);
});
