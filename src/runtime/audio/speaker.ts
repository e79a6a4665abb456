import type { LoopLevels } from '../art';
import { startJob, type Job } from '../jobs';
import type { Soundtrack } from './sound';
import { SAMPLE_RATE, type Samples } from './synth';

// An audio graph. Nothing here is ever waited for: until the browser allows sound, calls do nothing.

type Bus = 'music' | 'effects';

interface Graph extends Record<Bus, GainNode> {
  context: AudioContext;
}

export interface ShownBeat {
  /** From the tune's start, with a fraction. */
  beat: number;
  beatsPerSecond: number;
  /** When it should be heard, on the page's clock. */
  atMs: number;
}

interface Playing {
  source: AudioBufferSourceNode;
  level: GainNode;
}

/** A place in the tune, in its own seconds, at a time of the audio clock. */
interface Cueing {
  when: number;
  seconds: number;
  rate: number;
}

const GLIDE_SECONDS = 0.03;
const STEM_GLIDE_SECONDS = 0.25;
/** The tune and its stems start this far ahead, so that all start on one sample. */
const MUSIC_LEAD_SECONDS = 0.05;
/** A tune that follows a game is started again at the right place once it is this far out. */
const SLIP_SECONDS = 0.02;
const SPLICE_SECONDS = 0.004;
const PITCH_VARIATION = 0.04;
/** The same effect twice within this time is one effect, not a louder one. */
const REPEAT_SECONDS = 0.025;
/** Copying a whole tune at once would hold up several frames. */
const SAMPLES_A_SLICE = 50_000;

/** An output's timestamp that is further than this from the audio clock is wrong, as in Safari 16.4 to 17. */
const MAX_LATENCY_SECONDS = 1;

/** One moment on both clocks: what is being heard, and when. Undefined until the output has begun. */
function heardNow(context: AudioContext): { contextTime: number; performanceTime: number } | undefined {
  const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
  if (performanceTime === 0) return undefined;
  if (Math.abs(context.currentTime - contextTime) < MAX_LATENCY_SECONDS) return { contextTime, performanceTime };
  return { contextTime: context.currentTime - (context.outputLatency || 0), performanceTime: performance.now() };
}

export type Speaker = ReturnType<typeof createSpeaker>;

export function createSpeaker() {
  let opened: AudioContext | undefined;
  let graph: Graph | null = null;
  let volumes: Record<Bus, number> = { music: 1, effects: 1 };
  let loaded: { soundtrack: Soundtrack; worker: Worker; buffers: Map<string, AudioBuffer> } | null = null;
  let musicWanted = false;
  /** The tune under the name `music`, and each stem under its own. Silent stems play on, to keep their place. */
  const musicParts = new Map<string, Playing & { gain: number; pitch: number }>();
  /** The beat that the game last showed, and where the tune was started to match it. */
  let shown: ShownBeat | null = null;
  let cued: Cueing | null = null;
  const looping = new Map<string, Playing>();
  const lastPlayed = new Map<string, number>();

  /** The first call holds up the page for several frames, so it comes before the press that starts a run, if it can. */
  function openContext(): AudioContext {
    // An ambient session lets the player's own music go on, on an iPhone.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    return (opened ??= new AudioContext());
  }

  function createGraph(): Graph {
    const context = openContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 4, ratio: 20, attack: 0.001 });
    limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
    const bus = (gain: number): GainNode => {
      const node = new GainNode(context, { gain });
      node.connect(limiter);
      return node;
    };
    return { context, music: bus(volumes.music), effects: bus(volumes.effects) };
  }

  function play(
    name: string,
    bus: Bus,
    options: AudioBufferSourceOptions,
    gain: number,
    when = 0,
    offset = 0,
  ): Playing | null {
    const buffer = loaded?.buffers.get(name);
    if (!graph || !buffer) return null;
    const source = new AudioBufferSourceNode(graph.context, { buffer, ...options });
    const level = new GainNode(graph.context, { gain });
    source.connect(level).connect(graph[bus]);
    source.addEventListener('ended', () => level.disconnect(), { once: true });
    source.start(when, ((offset % buffer.duration) + buffer.duration) % buffer.duration);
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

  /** Where the tune must be at `when` to be heard with the game. The output's timestamp takes in its latency. */
  function cueingAt(when: number): Cueing | null {
    if (!shown || !loaded || graph?.context.state !== 'running') return null;
    const heard = heardNow(graph.context);
    if (!heard) return null;
    const aheadSeconds = (heard.performanceTime - shown.atMs) / 1000 + when - heard.contextTime;
    const beatSeconds = 60 / loaded.soundtrack.music.beatsPerMinute;
    const rate = shown.beatsPerSecond * beatSeconds;
    return { when, seconds: shown.beat * beatSeconds + aheadSeconds * rate, rate };
  }

  /** Starts the tune and its stems, each in place of itself if it is playing. */
  function cueMusic(when: number): void {
    cued = cueingAt(when);
    for (const name of loaded?.buffers.keys() ?? []) {
      if (name !== 'music' && !name.startsWith('stem ')) continue;
      const part = name.replace('stem ', '');
      const old = musicParts.get(part);
      old?.level.gain.cancelScheduledValues(when).setTargetAtTime(0, when, SPLICE_SECONDS);
      old?.source.stop(when + 8 * SPLICE_SECONDS);
      const playing = play(name, 'music', { loop: true, playbackRate: cued?.rate ?? 1 }, 0, when, cued?.seconds);
      const gain = old?.gain ?? (name === 'music' ? 1 : 0);
      playing?.level.gain.setTargetAtTime(gain, when, old ? SPLICE_SECONDS : GLIDE_SECONDS);
      if (playing) musicParts.set(part, { ...playing, gain, pitch: 1 });
    }
  }

  function startMusic(): void {
    if (graph && loaded?.buffers.has('music') && musicParts.size === 0)
      cueMusic(graph.context.currentTime + MUSIC_LEAD_SECONDS);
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
  function wake(): void {
    if (typeof AudioContext === 'undefined') return;
    graph ??= createGraph();
    if (graph.context.state !== 'running') graph.context.resume().catch(() => {});
    setMusic(musicWanted);
  }

  /** Each from 0 to 1. */
  function setVolumes(next: Record<Bus, number>): void {
    volumes = next;
    graph?.music.gain.setTargetAtTime(next.music, graph.context.currentTime, GLIDE_SECONDS);
    graph?.effects.gain.setTargetAtTime(next.effects, graph.context.currentTime, GLIDE_SECONDS);
  }

  /** Makes this the current soundtrack, and synthesises it off the main thread. */
  function loadSoundtrack(soundtrack: Soundtrack): void {
    if (loaded?.soundtrack === soundtrack || typeof AudioBuffer === 'undefined') return;
    for (const name of looping.keys()) setLoop(name, 0);
    stopMusic();
    loaded?.worker.terminate();
    const worker = new Worker(new URL('./mixdown.worker.ts', import.meta.url), { type: 'module' });
    const buffers = new Map<string, AudioBuffer>();
    function* keep([name, samples]: [string, Samples]): Job {
      openContext();
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      for (let at = 0; at < samples.length; at += SAMPLES_A_SLICE) {
        yield;
        buffer.copyToChannel(samples.subarray(at, at + SAMPLES_A_SLICE), 0, at);
      }
      buffers.set(name, buffer);
      if (name === 'music') setMusic(musicWanted);
    }
    worker.addEventListener('message', ({ data }: MessageEvent<[string, Samples]>) => startJob(keep(data)));
    worker.postMessage(soundtrack);
    loaded = { soundtrack, worker, buffers };
  }

  function setMusic(on: boolean): void {
    musicWanted = on;
    if (on) startMusic();
    else stopMusic();
  }

  /** Loops and stems that `levels` leaves out fall silent. */
  function setLoopLevels(levels: LoopLevels): void {
    for (const name of Object.keys(loaded?.soundtrack.loops ?? {})) {
      setLoop(`loop ${name}`, levels[name]?.gain ?? 0, levels[name]?.pitch);
    }
    setStems(levels);
  }

  /** Call it each frame to hold the tune to a game's beat. Null lets it play on at its own tempo. */
  function followBeat(beat: ShownBeat | null): void {
    shown = beat;
    if (!graph || musicParts.size === 0) return;
    const when = graph.context.currentTime + MUSIC_LEAD_SECONDS;
    if (!beat && cued) {
      for (const { source } of musicParts.values()) source.playbackRate.setTargetAtTime(1, when, STEM_GLIDE_SECONDS);
      cued = null;
    }
    const due = cueingAt(when);
    if (!due) return;
    const playingSeconds = cued?.rate === due.rate ? cued.seconds + (when - cued.when) * cued.rate : Infinity;
    if (Math.abs(playingSeconds - due.seconds) > SLIP_SECONDS * due.rate) cueMusic(when);
  }

  function playEffect(name: string, pitch = 1): void {
    if (graph?.context.state !== 'running') return;
    const now = graph.context.currentTime;
    if (now - (lastPlayed.get(name) ?? -1) < REPEAT_SECONDS) return;
    lastPlayed.set(name, now);
    play(`effect ${name}`, 'effects', { playbackRate: pitch * (1 + (Math.random() * 2 - 1) * PITCH_VARIATION) }, 1);
  }

  function playPhrase(outcome: 'won' | 'lost'): void {
    if (graph?.context.state === 'running') play(outcome, 'effects', {}, 1);
  }

  return { wake, setVolumes, loadSoundtrack, setMusic, setLoopLevels, followBeat, playEffect, playPhrase };
}
