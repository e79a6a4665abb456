import { IDLE, toInput, type Input } from './input';
import { MAX_RUN_TICKS } from './ticks';

// Replay format 1: the version, the number of ticks, then a record for each tick that differs from the one before
// (taken with nothing pressed). A record is the count of ticks skipped, a mask of the fields that changed, and
// their differences. Every number is a base-128 varint; differences are zigzag-coded.

export const REPLAY_VERSION = 1;

const FIELDS = ['pointerX', 'pointerY', 'pressed', 'held', 'pointer', 'stickX', 'stickY'] as const;

function pushVarint(bytes: number[], value: number): void {
  for (; value > 127; value >>>= 7) bytes.push((value & 127) | 128);
  bytes.push(value);
}

export interface Recorder {
  /** Notes one tick, and returns the input exactly as a replay will give it back. */
  record(wish: Input): Input;
  /** The replay so far or, given `from`, a piece of it: the same head, and the records from that byte on. */
  bytes(from?: number): Uint8Array;
}

export function replayFrom(ticks: number, parts: readonly ArrayLike<number>[]): Uint8Array {
  const head = [REPLAY_VERSION];
  pushVarint(head, ticks);
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, head.length));
  [head, ...parts].reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

/** All that follows a replay's head. */
export const recordsOf = (replay: Uint8Array): Uint8Array =>
  replay.subarray(replay.findIndex((byte, i) => i > 0 && byte < 128) + 1);

export function createRecorder(): Recorder {
  const body: number[] = [];
  let expected: Input = IDLE;
  let ticks = 0;
  let skipped = 0;
  return {
    record(wish) {
      const input = toInput(wish);
      const mask = FIELDS.reduce((bits, field, i) => (input[field] === expected[field] ? bits : bits | (1 << i)), 0);
      ticks++;
      if (mask === 0) {
        skipped++;
        return input;
      }
      pushVarint(body, skipped);
      body.push(mask);
      for (const field of FIELDS) {
        const change = input[field] - expected[field];
        if (change !== 0) pushVarint(body, (change << 1) ^ (change >> 31));
      }
      skipped = 0;
      expected = { ...input, pressed: 0 };
      return input;
    },
    bytes: (from = 0) => replayFrom(ticks, [body.slice(from)]),
  };
}

export class ReplayError extends Error {
  readonly fault: 'cutShort' | 'damaged' | 'newer' | 'tooLong';

  constructor(fault: ReplayError['fault']) {
    super(fault);
    this.fault = fault;
  }
}

export interface ReplayReader {
  ticks: number;
  /** The next tick's input; idle after the last. Throws a `ReplayError` on reaching damage. */
  next(): Input;
}

export function readReplay(bytes: Uint8Array): ReplayReader {
  let at = 0;
  function varint(): number {
    for (let value = 0, shift = 0; shift < 28; shift += 7) {
      const byte = bytes[at++];
      if (byte === undefined) throw new ReplayError('cutShort');
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
    throw new ReplayError('damaged');
  }

  const version = varint();
  if (version > REPLAY_VERSION) throw new ReplayError('newer');
  if (version < 1) throw new ReplayError('damaged');
  const ticks = varint();
  if (ticks > MAX_RUN_TICKS) throw new ReplayError('tooLong');

  let tick = 0;
  let expected: Input = IDLE;
  const nextRecordTick = (): number => (at < bytes.length ? tick + varint() : Infinity);
  let recordTick = nextRecordTick();
  return {
    ticks,
    next() {
      if (tick >= ticks) return IDLE;
      if (tick++ < recordTick) return expected;
      const mask = varint();
      if (mask === 0 || mask > 127) throw new ReplayError('damaged');
      const changed = { ...expected };
      FIELDS.forEach((field, i) => {
        if (!(mask & (1 << i))) return;
        const coded = varint();
        changed[field] += (coded >>> 1) ^ -(coded & 1);
      });
      const input = toInput(changed);
      expected = input.pressed ? { ...input, pressed: 0 } : input;
      recordTick = nextRecordTick();
      return input;
    },
  };
}

/** Every tick's input. Ticks that repeat share one object. */
export function decodeReplay(bytes: Uint8Array): Input[] {
  const reader = readReplay(bytes);
  return Array.from({ length: reader.ticks }, () => reader.next());
}
