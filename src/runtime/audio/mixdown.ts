import type { Sound, Soundtrack, Track, Tune } from './sound';
import { SAMPLE_RATE, synthesise, type Samples } from './synth';

/** Every tune is brought to this root-mean-square level, about −20 dBFS, so that games are equally loud. */
export const TUNE_RMS = 0.1;
const EFFECT_PEAK = 0.6;
const TAIL_SECONDS = 2;
const LOOP_BLEND_SECONDS = 0.3;
const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

function pitchOf(note: string): number {
  if (note === 'x') return 1;
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const semitone = SEMITONES[letter];
  if (semitone === undefined) throw new Error(`“${note}” is not a note.`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 440 * 2 ** ((semitone + shift - 9) / 12 + Number(octave) - 4);
}

export const stepsOf = (track: Track): string[] => track.notes.split(/[\s|]+/).filter(Boolean);

export const peakOf = (samples: Samples): number => samples.reduce((peak, x) => Math.max(peak, Math.abs(x)), 0);

export const rmsOf = (samples: Samples): number =>
  Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);

/** Whatever passes the end comes round to the start, which is what makes a loop seamless. */
function mixInto(out: Samples, samples: Samples, first: number, gain: number): void {
  for (let i = 0; i < samples.length; i++) {
    const at = (first + i) % out.length;
    out[at] = (out[at] ?? 0) + (samples[i] ?? 0) * gain;
  }
}

const stemsOf = ({ tracks }: Tune): string[] => [...new Set(tracks.flatMap(({ stem }) => stem ?? []))];

/** Some of a tune's tracks, as loud as they are written. */
function renderTracks(tune: Tune, tracks: readonly Track[], tailSamples: number): Samples {
  const stepSamples = (SAMPLE_RATE * 60) / tune.beatsPerMinute / tune.stepsPerBeat;
  const stepCount = Math.max(...tune.tracks.map((track) => stepsOf(track).length));
  const out = new Float32Array(Math.round(stepCount * stepSamples) + tailSamples);
  for (const track of tracks) {
    const steps = stepsOf(track);
    const rendered = new Map<string, Samples>();
    for (let step = 0; step < stepCount; step++) {
      const word = steps[step % steps.length] ?? '.';
      if (word === '.' || word === '-') continue;
      let held = 1;
      while (steps[(step % steps.length) + held] === '-') held++;
      const first = Math.round((step + (step % 2) * (tune.swing ?? 0)) * stepSamples);
      for (const note of word.split('+')) {
        const key = `${note} ${held}`;
        const samples =
          rendered.get(key) ?? synthesise(track.instrument, pitchOf(note), (held * stepSamples) / SAMPLE_RATE);
        rendered.set(key, samples);
        mixInto(out, samples, first, track.gain ?? 1);
      }
    }
  }
  if (tune.echo) mixInto(out, out.slice(), Math.round(tune.echo.steps * stepSamples), tune.echo.gain);
  return out;
}

/** The gain for each sample that brings a mix to the common loudness, and rounds off its peaks. */
function levelling(mix: Samples, tailSamples: number): Samples {
  const gain = TUNE_RMS / (rmsOf(mix.subarray(0, mix.length - tailSamples)) || 1);
  return mix.map((sample) => (sample === 0 ? gain : (0.8 * Math.tanh((sample * gain) / 0.8)) / sample));
}

const scaled = (samples: Samples, gains: Samples): Samples => samples.map((sample, i) => sample * (gains[i] ?? 0));

function renderPhrase(tune: Tune): Samples {
  const tailSamples = TAIL_SECONDS * SAMPLE_RATE;
  const mix = renderTracks(tune, tune.tracks, tailSamples);
  return scaled(mix, levelling(mix, tailSamples));
}

/** All pieces are levelled as one, so together they are as loud as any tune. `music` comes last, as it starts the rest. */
function* renderMusic(tune: Tune): Generator<[string, Samples]> {
  const pieces = [...stemsOf(tune), undefined].map((stem) => {
    const tracks = tune.tracks.filter((track) => track.stem === stem);
    return { name: stem ? `stem ${stem}` : 'music', samples: renderTracks(tune, tracks, 0) };
  });
  const mix = new Float32Array(pieces[0]?.samples.length ?? 0);
  for (const { samples } of pieces) mixInto(mix, samples, 0, 1);
  const gains = levelling(mix, 0);
  for (const { name, samples } of pieces) yield [name, scaled(samples, gains)];
}

function renderEffect(sound: Sound): Samples {
  const samples = synthesise(sound);
  const gain = Math.min(1, EFFECT_PEAK / peakOf(samples));
  return samples.map((sample) => sample * gain);
}

/** Fades the sound's end into its start. The voices' own faded edges fall inside the blend. */
function renderLoop(sound: Sound): Samples {
  const samples = renderEffect(sound);
  const blend = Math.min(Math.floor(LOOP_BLEND_SECONDS * SAMPLE_RATE), samples.length >> 1);
  const out = samples.slice(0, samples.length - blend);
  for (let i = 0; i < blend; i++) {
    const angle = (Math.PI / 2) * (i / blend);
    out[i] = (out[i] ?? 0) * Math.sin(angle) + (samples[out.length + i] ?? 0) * Math.cos(angle);
  }
  return out;
}

/** Every piece of a soundtrack by name, those needed soonest first. */
export function* mixdown(soundtrack: Soundtrack): Generator<[string, Samples]> {
  for (const [name, sound] of Object.entries(soundtrack.effects)) yield [`effect ${name}`, renderEffect(sound)];
  yield* renderMusic(soundtrack.music);
  for (const [name, sound] of Object.entries(soundtrack.loops ?? {})) yield [`loop ${name}`, renderLoop(sound)];
  yield ['won', renderPhrase(soundtrack.won)];
  yield ['lost', renderPhrase(soundtrack.lost)];
}
