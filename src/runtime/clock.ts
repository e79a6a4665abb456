import { TICKS_PER_SECOND } from '../sim/ticks';

/** A longer gap between frames slows the game, and does not make it leap. */
const MAX_FRAME_MS = 100;

/** Absorbs rounding in timestamps, which would otherwise give no tick in one 60 Hz frame and two in the next. */
const SLACK_TICKS = 0.02;

export interface Clock {
  /** How many ticks have fallen due by this frame's timestamp, at `speed` times real time. */
  advance(nowMs: number, speed: number): number;
  /** How far the frame lies between the tick before last (0) and the last (1). */
  blend(): number;
}

export function createClock(): Clock {
  let lastMs: number | null = null;
  // The whole tick makes the first frame tick, so that a waiting press is answered at once. The fraction stays as the
  // blend of a 60 Hz screen, which so shows most of a tick in the frame that ran it, and not in the next.
  let owed = 1.8;
  return {
    advance(nowMs, speed) {
      const elapsedMs = Math.min(MAX_FRAME_MS, Math.max(0, nowMs - (lastMs ?? nowMs)));
      lastMs = nowMs;
      owed += (elapsedMs * speed * TICKS_PER_SECOND) / 1000;
      const due = Math.floor(owed + SLACK_TICKS);
      owed -= due;
      return due;
    },
    blend: () => Math.max(0, owed),
  };
}
