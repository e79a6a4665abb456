import type { LoopLevels } from '../art';
import type { Soundtrack } from './sound';
import { SAMPLE_RATE, type Samples } from './synth';

// The page's one audio graph. Nothing here is ever waited for: until the browser allows sound, calls do nothing.

type Bus = 'music' | 'effects';

interface Graph extends Record<Bus, GainNode> {
  context: AudioContext;
}

interface Playing {
  source: AudioBufferSourceNode;
  level: GainNode;
}

const GLIDE_SECONDS = 0.03;
const STEM_GLIDE_SECONDS = 0.25;
/** The tune and its stems start this far ahead, so that all start on one sample. */
const MUSIC_LEAD_SECONDS = 0.05;
const PITCH_VARIATION = 0.04;
/** The same effect twice within this time is one effect, not a louder one. */
const REPEAT_SECONDS = 0.025;

let graph: Graph | null = null;
let volumes: Record<Bus, number> = { music: 1, effects: 1 };
let loaded: { soundtrack: Soundtrack; worker: Worker; buffers: Map<string, AudioBuffer> } | null = null;
let musicWanted = false;
/** The tune under the name `music`, and each stem under its own. Silent stems play on, to keep their place. */
const musicParts = new Map<string, Playing & { gain: number; pitch: number }>();
const looping = new Map<string, Playing>();
const lastPlayed = new Map<string, number>();

function createGraph(): Graph {
  // An ambient session lets the player's own music go on, on an iPhone.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 4, ratio: 20, attack: 0.001 });
  limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
  const bus = (gain: number): GainNode => {
    const node = new GainNode(context, { gain });
    node.connect(limiter);
    return node;
  };
  return { context, music: bus(volumes.music), effects: bus(volumes.effects) };
}

function play(name: string, bus: Bus, options: AudioBufferSourceOptions, gain: number, when = 0): Playing | null {
  const buffer = loaded?.buffers.get(name);
  if (!graph || !buffer) return null;
  const source = new AudioBufferSourceNode(graph.context, { buffer, ...options });
  const level = new GainNode(graph.context, { gain });
  source.connect(level).connect(graph[bus]);
  source.addEventListener('ended', () => level.disconnect(), { once: true });
  source.start(when);
  return { source, level };
}

function setLoop(name: string, gain: number, pitch = 1): void {
  const playing = looping.get(name) ?? (gain > 0 ? play(name, 'effects', { loop: true }, 0) : null);
  if (!graph || !playing) return;
  const now = graph.context.currentTime;
  playing.level.gain.setTargetAtTime(gain, now, GLIDE_SECONDS);
  if (gain > 0) {
    playing.source.playbackRate.setTargetAtTime(pitch, now, GLIDE_SECONDS);
    looping.set(name, playing);
  } else {
    playing.source.stop(now + 8 * GLIDE_SECONDS);
    looping.delete(name);
  }
}

function startMusic(): void {
  if (!graph || !loaded?.buffers.has('music') || musicParts.size > 0) return;
  const when = graph.context.currentTime + MUSIC_LEAD_SECONDS;
  for (const name of loaded.buffers.keys()) {
    if (name !== 'music' && !name.startsWith('stem ')) continue;
    const playing = play(name, 'music', { loop: true }, 0, when);
    const gain = name === 'music' ? 1 : 0;
    playing?.level.gain.setTargetAtTime(gain, when, GLIDE_SECONDS);
    if (playing) musicParts.set(name.replace('stem ', ''), { ...playing, gain, pitch: 1 });
  }
}

function stopMusic(): void {
  const now = graph?.context.currentTime ?? 0;
  for (const { source, level } of musicParts.values()) {
    level.gain.cancelScheduledValues(now).setTargetAtTime(0, now, GLIDE_SECONDS);
    source.stop(now + 8 * GLIDE_SECONDS);
  }
  musicParts.clear();
}

function setStems(levels: LoopLevels): void {
  const when = (graph?.context.currentTime ?? 0) + MUSIC_LEAD_SECONDS;
  const pitch = levels.music?.pitch ?? 1;
  for (const [name, part] of musicParts) {
    const gain = levels[name]?.gain ?? (name === 'music' ? 1 : 0);
    if (gain !== part.gain) part.level.gain.setTargetAtTime(gain, when, STEM_GLIDE_SECONDS);
    if (pitch !== part.pitch) part.source.playbackRate.setValueAtTime(pitch, when);
    Object.assign(part, { gain, pitch });
  }
}

/** Call from a key, a mouse press or a touch's release: browsers allow sound only then, and iOS may withdraw it. */
export function wakeAudio(): void {
  if (typeof AudioContext === 'undefined') return;
  graph ??= createGraph();
  if (graph.context.state !== 'running') graph.context.resume().catch(() => {});
  setMusic(musicWanted);
}

/** Each from 0 to 1. */
export function setVolumes(next: Record<Bus, number>): void {
  volumes = next;
  graph?.music.gain.setTargetAtTime(next.music, graph.context.currentTime, GLIDE_SECONDS);
  graph?.effects.gain.setTargetAtTime(next.effects, graph.context.currentTime, GLIDE_SECONDS);
}

/** Makes this the current soundtrack, and synthesises it off the main thread. */
export function loadSoundtrack(soundtrack: Soundtrack): void {
  if (loaded?.soundtrack === soundtrack || typeof AudioBuffer === 'undefined') return;
  for (const name of looping.keys()) setLoop(name, 0);
  stopMusic();
  loaded?.worker.terminate();
  const worker = new Worker(new URL('./mixdown.worker.ts', import.meta.url), { type: 'module' });
  const buffers = new Map<string, AudioBuffer>();
  worker.addEventListener('message', ({ data: [name, samples] }: MessageEvent<[string, Samples]>) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    buffers.set(name, buffer);
    if (name === 'music') setMusic(musicWanted);
  });
  worker.postMessage(soundtrack);
  loaded = { soundtrack, worker, buffers };
}

export function setMusic(on: boolean): void {
  musicWanted = on;
  if (on) startMusic();
  else stopMusic();
}

/** Loops and stems that `levels` leaves out fall silent. */
export function setLoopLevels(levels: LoopLevels): void {
  for (const name of Object.keys(loaded?.soundtrack.loops ?? {})) {
    setLoop(`loop ${name}`, levels[name]?.gain ?? 0, levels[name]?.pitch);
  }
  setStems(levels);
}

export function playEffect(name: string, pitch = 1): void {
  if (graph?.context.state !== 'running') return;
  const now = graph.context.currentTime;
  if (now - (lastPlayed.get(name) ?? -1) < REPEAT_SECONDS) return;
  lastPlayed.set(name, now);
  play(`effect ${name}`, 'effects', { playbackRate: pitch * (1 + (Math.random() * 2 - 1) * PITCH_VARIATION) }, 1);
}

export function playPhrase(outcome: 'won' | 'lost'): void {
  if (graph?.context.state === 'running') play(outcome, 'effects', {}, 1);
}
