import { createClock } from './clock';
import { isWorthTiming, weighFrame } from './sharpness';
import type { Ctx } from './sprites';
import { hasJobs, inNextTask, paceJobs, timeOutsideJobs } from './jobs';

/** Anything that a canvas can run: a match, a replay, a bot's demonstration, a moving picture. */
export interface Program {
  /** Does a little of what must come before the first tick or frame, and says whether that is all done. */
  warmUp?(): boolean;
  /** Somebody is playing it, so no frame may be left out while its sprites are painted. */
  isLive?(): boolean;
  tick(): void;
  draw(ctx: Ctx, blend: number): void;
  /** Ticks come at this multiple of real time; 1 if absent. */
  speed?: number;
  /** Takes an error thrown by `tick` or `draw`. The loop has stopped by then. */
  fail?(error: unknown): void;
}

/**
 * Ticks the program at a fixed rate and paints once a frame, until the returned function is called. `onSharpness` is called
 * when its frames have changed the `sharpness`.
 */
export function startLoop(program: Program, paint: (blend: number) => void, onSharpness: () => void): () => void {
  const clock = createClock();
  function timeFrame(): void {
    const startMs = timeOutsideJobs();
    // The browser paints the frame after its callback, and before the next task.
    inNextTask(() => weighFrame(timeOutsideJobs() - startMs) && onSharpness());
  }
  let request = requestAnimationFrame(function frame(nowMs) {
    request = requestAnimationFrame(frame);
    const isLive = program.isLive?.() ?? false;
    if (isLive) paceJobs();
    if (isWorthTiming(nowMs, !isLive && hasJobs())) timeFrame();
    try {
      for (let due = clock.advance(nowMs, program.speed ?? 1); due > 0; due--) program.tick();
      paint(clock.blend());
    } catch (error) {
      cancelAnimationFrame(request);
      if (!program.fail) throw error;
      program.fail(error);
    }
  });
  return () => cancelAnimationFrame(request);
}
