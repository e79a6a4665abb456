// The real clock, rules and speaker, on a model of a sound card whose own clock drifts and moves in blocks.
import { afterEach, expect, test, vi } from 'vitest';
import { soundFrame, speaker, startSound } from '../../src/app/settings/music';
import { useSettings } from '../../src/app/settings/settings';
import { game } from '../../src/games/crack-the-egg/rush-hour';
import { createRandom, randomBetween } from '../../src/sim/random';
import { startRun, stepRun } from '../../src/sim/run';
import { SAMPLE_RATE } from '../../src/runtime/audio/synth';
import { createClock } from '../../src/runtime/clock';
import { setupFor } from '../tools/games';
import { fakeTasks } from '../tools/fake-tasks';

const TUNE_SECONDS = 32;
const LATENCY_SECONDS = 0.04;
const BLOCK_SECONDS = 0.01;
/** The card gains a millisecond a second, which is ten times what a poor one does. */
const DRIFT = 1.001;
/** A tune that has been started anew is heard within this long. */
const SETTLING_MS = 120;

const timeline = { currentTime: 1000 };
const jitter = createRandom('beat', 'jitter');
const cardSeconds = (ms) => (ms / 1000) * DRIFT;
let sources = [];
let stampDivisor = 1;

const param = () => {
  const self = { setTargetAtTime: () => self, setValueAtTime: () => self, cancelScheduledValues: () => self };
  return self;
};
class Node {
  gain = param();
  connect = (next) => next;
  addEventListener() {}
}
class Source extends Node {
  playbackRate = param();
  stopsAt = Infinity;
  constructor(_context, { buffer, playbackRate }) {
    super();
    Object.assign(this, { buffer, rate: playbackRate });
  }
  start = (when, offset) => sources.push(Object.assign(this, { when, offset }));
  stop = (when) => void (this.stopsAt = when);
}
const globals = {
  document: { timeline, addEventListener() {} },
  addEventListener() {},
  navigator: {},
  GainNode: Node,
  DynamicsCompressorNode: Node,
  AudioBufferSourceNode: Source,
  AudioBuffer: class {
    constructor({ length }) {
      this.duration = length / SAMPLE_RATE;
    }
    copyToChannel() {}
  },
  AudioContext: class {
    state = 'running';
    outputLatency = LATENCY_SECONDS;
    get currentTime() {
      return Math.ceil(cardSeconds(timeline.currentTime) / BLOCK_SECONDS) * BLOCK_SECONDS;
    }
    getOutputTimestamp = () => ({
      contextTime:
        (cardSeconds(timeline.currentTime) - LATENCY_SECONDS + randomBetween(jitter, -0.003, 0.003)) / stampDivisor,
      performanceTime: timeline.currentTime,
    });
  },
  Worker: class {
    addEventListener = (_type, listener) => void (this.send = listener);
    postMessage() {
      for (const name of ['stem hats', 'music'])
        this.send({ data: [name, new Float32Array(TUNE_SECONDS * SAMPLE_RATE)] });
    }
    terminate() {}
  },
};

afterEach(() => {
  vi.unstubAllGlobals().useRealTimers();
});

/** How far each part that is heard just now is ahead of the belts, in real milliseconds. */
function leadsMs(state, blend, speed) {
  const now = cardSeconds(timeline.currentTime) - LATENCY_SECONDS;
  const heard = sources.filter(({ when, stopsAt }) => when <= now && now < stopsAt).slice(-2);
  // The tune is written at 120 beats a minute, so a step is a quarter of a second of it.
  const tickSeconds = 0.25 / state.stepTicks;
  return heard.map(({ when, offset, rate }) => {
    const ahead = offset + (now - when) * rate - (state.tick - 1 + blend) * tickSeconds + 1.5 * TUNE_SECONDS;
    return (((ahead % TUNE_SECONDS) - TUNE_SECONDS / 2) / tickSeconds / 60 / speed) * 1000;
  });
}

/** A whole run, in frames of uneven length. `interrupt(frame)` may stop it for a while, and says whether it did. */
function playRun({ speed = 1, soundDelayMs = 0, divisor = 1, interrupt = (_frame) => false }) {
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  useSettings.setState({ soundDelayMs });
  sources = [];
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  fakeTasks();
  stampDivisor = divisor;
  vi.stubGlobal('performance', { now: () => timeline.currentTime });
  startSound(new AbortController().signal);
  speaker().loadSoundtrack(game.sound.soundtrack);
  vi.runAllTimers();
  speaker().wake();
  speaker().setMusic(true);
  const run = startRun(game, setupFor(game, 'rush-hour', 'normal', 'beat'));
  const clock = createClock();
  const seen = { least: Infinity, most: -Infinity, frames: 0, silent: 0 };
  let settledMs = timeline.currentTime + 2 * SETTLING_MS;
  for (let frame = 0; !run.state.outcome; frame++) {
    timeline.currentTime += frame % 97 === 0 ? 60 : randomBetween(jitter, 14, 19);
    const stopped = interrupt(frame) || run.state.offers.question;
    for (let due = clock.advance(timeline.currentTime, speed); due > 0 && !run.state.offers.question; due--)
      stepRun(run, game.bot(run.state));
    soundFrame(game, run.state, clock.blend(), speed);
    if (stopped && run.state.offers.question) {
      timeline.currentTime += 2345;
      stepRun(run, game.bot(run.state));
      clock.advance(timeline.currentTime, speed);
    }
    if (stopped) settledMs = timeline.currentTime + SETTLING_MS + 60;
    if (timeline.currentTime < settledMs || run.state.offers.question || run.state.outcome) continue;
    const leads = leadsMs(run.state, clock.blend(), speed);
    seen.frames++;
    if (leads.length < 2) seen.silent++;
    seen.least = Math.min(seen.least, ...leads);
    seen.most = Math.max(seen.most, ...leads);
  }
  expect(run.state.shifts).toBe(9);
  expect(seen.frames).toBeGreaterThan(0.8 * run.ticks);
  expect(seen.silent).toBe(0);
  expect(seen.least).toBeGreaterThan(soundDelayMs - 30);
  expect(seen.most).toBeLessThan(soundDelayMs + 30);
  return sources.length / 2;
}

test('Rush Hour’s tune stays within 30 ms of its ticks through a whole run, and is seldom started anew', () => {
  expect(playRun({})).toBeLessThan(35);
});

test('and in a game at half speed', () => {
  expect(playRun({ speed: 0.5 })).toBeLessThan(60);
});

test('and through pauses, and stalls that the ticks do not make up', () => {
  playRun({
    interrupt(frame) {
      if (frame % 1000 !== 500) return false;
      const paused = frame % 2000 === 500;
      if (paused) {
        speaker().followBeat(null);
        speaker().setMusic(false);
      }
      timeline.currentTime += paused ? 7777 : 400;
      speaker().setMusic(true);
      return true;
    },
  });
});

test('a sound delay plays it that much sooner', () => {
  playRun({ soundDelayMs: 150 });
});

test('and where the output’s timestamp is divided by the sample rate, as in Safari 16.4 to 17', () => {
  expect(playRun({ divisor: 48_000 })).toBeLessThan(60);
});
