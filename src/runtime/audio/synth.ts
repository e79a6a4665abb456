import type { Sound, Voice } from './sound';

export const SAMPLE_RATE = 32000;

export type Samples = Float32Array<ArrayBuffer>;

/** Every voice fades in and out over at least this long, so that nothing clicks. */
const EDGE_SECONDS = 0.004;
const RELEASE_SECONDS = 0.03;
const TAU = 2 * Math.PI;

/** Rounds off a wave's jump over one sample each side, which removes most of its aliasing. */
function smoothJump(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 + (phase - 1) / step) ** 2 : 0;
}

function oscillate(wave: Voice['wave'], phase: number, step: number): number {
  if (wave === 'sine') return Math.sin(TAU * phase);
  if (wave === 'triangle') return 1 - 4 * Math.abs(((phase + 0.25) % 1) - 0.5);
  if (wave === 'saw') return 2 * phase - 1 - smoothJump(phase, step);
  return (phase < 0.5 ? 1 : -1) + smoothJump(phase, step) - smoothJump((phase + 0.5) % 1, step);
}

/** A state-variable filter, which stays stable while its cut-off sweeps. */
function createFilter({ type, hz, toHz = hz, q = 0.8 }: NonNullable<Voice['filter']>) {
  let bandState = 0;
  let lowState = 0;
  return (sample: number, share: number): number => {
    const cutoff = Math.min(hz * (toHz / hz) ** share, SAMPLE_RATE * 0.45);
    const g = Math.tan((Math.PI * cutoff) / SAMPLE_RATE);
    const band = (bandState + g * (sample - lowState)) / (1 + g * (g + 1 / q));
    const low = lowState + g * band;
    bandState = 2 * band - bandState;
    lowState = 2 * low - lowState;
    if (type === 'low') return low;
    return type === 'band' ? band / q : sample - band / q - low;
  };
}

function addVoice(out: Samples, voice: Voice, noteHz: number, noteSeconds: number, noiseSeed: number): void {
  const { wave, hz = 1, toHz = hz, gain = 1, decay = 2, vibrato, tremolo, fm } = voice;
  const seconds = voice.seconds ?? noteSeconds;
  const attack = Math.max(EDGE_SECONDS, voice.attack ?? 0);
  const release = Math.min(RELEASE_SECONDS, seconds / 2);
  const first = Math.floor((voice.at ?? 0) * SAMPLE_RATE);
  const count = Math.floor(seconds * SAMPLE_RATE);
  const filter = voice.filter && createFilter(voice.filter);
  const glide = (toHz / hz) ** (1 / count);
  let baseStep = (hz * noteHz) / SAMPLE_RATE;
  let phase = 0;
  let modulatorPhase = 0;
  let noise = noiseSeed;
  for (let i = 0; i < count; i++) {
    const time = i / SAMPLE_RATE;
    const share = i / count;
    const step = vibrato ? baseStep * (1 + vibrato.depth * Math.sin(TAU * vibrato.hz * time)) : baseStep;
    const fading = time <= attack ? 1 : (1 - (time - attack) / (seconds - attack)) ** decay;
    let level = gain * fading * Math.min(1, time / attack, (seconds - time) / release);
    if (tremolo) level *= 1 - tremolo.depth * (0.5 + 0.5 * Math.cos(TAU * tremolo.hz * time));
    let sample: number;
    if (wave === 'noise') {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      sample = noise / 2147483648;
    } else {
      const bent = fm ? phase + (fm.index * fading * Math.sin(TAU * modulatorPhase)) / TAU : phase;
      sample = oscillate(wave, bent - Math.floor(bent), step);
    }
    out[first + i] = (out[first + i] ?? 0) + (filter ? filter(sample, share) : sample) * level;
    phase = (phase + step) % 1;
    if (fm) modulatorPhase = (modulatorPhase + step * fm.ratio) % 1;
    baseStep *= glide;
  }
}

/** Mixes a sound's voices. An instrument is given its note's pitch and length. */
export function synthesise(sound: Sound, noteHz = 1, noteSeconds = 0.2): Samples {
  const seconds = Math.max(...sound.map((voice) => (voice.at ?? 0) + (voice.seconds ?? noteSeconds)));
  const out = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  sound.forEach((voice, i) => addVoice(out, voice, noteHz, noteSeconds, 7919 * (i + 1)));
  return out;
}
