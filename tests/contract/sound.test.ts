import { describe, expect, test } from 'vitest';
import { mixdown, peakOf, rmsOf, stepsOf, TUNE_RMS } from '../../src/stage/audio/mixdown';
import { loadGames } from '../tools/games';

const largestStep = (samples) => samples.reduce((most, x, i) => Math.max(most, Math.abs(x - (samples[i - 1] ?? x))), 0);

describe.each(await loadGames())('$id', ({ game: { soundtrack } }) => {
  test('its tune has at least 16 whole bars in three parts', () => {
    const { tracks, stepsPerBeat, beatsPerBar } = soundtrack.music;
    const lengths = tracks.map((track) => stepsOf(track).length);
    const steps = Math.max(...lengths);
    expect(tracks.length).toBeGreaterThanOrEqual(3);
    expect(steps / stepsPerBeat / beatsPerBar).toBeGreaterThanOrEqual(16);
    expect(steps % (stepsPerBeat * beatsPerBar)).toBe(0);
    expect(lengths.filter((length) => steps % length !== 0)).toEqual([]);
  });

  test('nothing is silent, clips or clicks, and the tune is as loud as every other', () => {
    for (const [name, samples] of mixdown(soundtrack)) {
      expect(peakOf(samples), name).toBeGreaterThan(0.03);
      expect(peakOf(samples), name).toBeLessThan(0.8);
      if (name === 'music') expect(rmsOf(samples) / TUNE_RMS).toBeCloseTo(1, 1);
      if (name === 'music' || name.startsWith('loop')) {
        const nearSeam = Math.max(largestStep(samples.subarray(0, 200)), largestStep(samples.subarray(-200)));
        expect(Math.abs(samples[0] - samples.at(-1)), name).toBeLessThanOrEqual(nearSeam * 1.5 + 0.005);
      } else {
        expect(Math.abs(samples[0]) + Math.abs(samples.at(-1)), name).toBeLessThan(0.01);
      }
    }
  });
});
