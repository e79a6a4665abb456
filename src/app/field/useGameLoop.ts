import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { Size } from '../../sim/maths';
import { startJob, type Job } from '../../runtime/jobs';
import { startLoop, type Program } from '../../runtime/loop';
import type { Ctx } from '../../runtime/sprites';
import { createSurface } from '../../runtime/surface';

export interface LoopOptions {
  size: Size;
  program: Program;
  /** While false there are no ticks, and the canvas is drawn only when it must be. */
  running: boolean;
  /** The program leaves parts of the canvas bare. */
  transparent?: boolean;
  /** A still canvas is drawn again whenever this changes. */
  revision?: unknown;
}

/**
 * Runs a program on a canvas, in requestAnimationFrame. Nothing that it does in a frame passes through React. The
 * canvas is marked `data-painted` at its first frame, which waits until a job has painted its sprites.
 */
export function useGameLoop(canvas: RefObject<HTMLCanvasElement | null>, options: LoopOptions): void {
  const { program, running, transparent = false, revision } = options;
  const { width, height } = options.size;
  const paint = useRef<(blend?: number) => void>(undefined);
  const resharpen = useRef<() => void>(undefined);
  const [failure, setFailure] = useState<{ error: unknown }>();
  if (failure) throw failure.error;

  // Before the next effect, so that a new program's first frame is not drawn twice.
  useLayoutEffect(() => {
    paint.current?.(1);
  }, [revision]);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    let lastBlend = 1;
    let cancel: (() => void) | undefined;
    const surface = createSurface(element, { width, height }, !transparent, (what) =>
      what === 'size' ? resize() : reletter(),
    );
    const draw = (ctx: Ctx): void => program.draw(ctx, lastBlend);
    const fail = (error: unknown): void => (program.fail ? program.fail(error) : setFailure({ error }));
    function guarded(work: () => void): void {
      try {
        work();
      } catch (error) {
        fail(error);
      }
    }
    function paintFrame(blend = lastBlend): void {
      lastBlend = blend;
      guarded(() => surface.paint(draw));
    }
    function show(blend?: number): void {
      cancel?.();
      paint.current = paintFrame;
      surface.fit();
      element?.setAttribute('data-painted', '');
      paintFrame(blend);
    }
    function* prepared(): Job {
      try {
        while (program.warmUp?.() === false) yield;
        yield* surface.prepare(draw);
        show();
      } catch (error) {
        fail(error);
      }
    }
    /** Frames go on as they are until the sprites for the new ones are painted. */
    function refresh(): void {
      cancel?.();
      cancel = startJob(prepared(), 'pressing');
    }
    function resize(): void {
      guarded(() => (!program.warmUp && surface.isPrepared(draw) ? show() : refresh()));
    }
    /** Frames wait, unless somebody is playing. */
    function hold(): void {
      paint.current = (blend) => program.isLive?.() && show(blend);
    }
    function reletter(): void {
      hold();
      refresh();
    }
    resharpen.current = refresh;
    hold();
    return () => {
      cancel?.();
      paint.current = undefined;
      resharpen.current = undefined;
      surface.dispose();
    };
  }, [canvas, program, width, height, transparent]);

  useLayoutEffect(() => {
    if (!running) return undefined;
    return startLoop(
      program,
      (blend) => paint.current?.(blend),
      () => resharpen.current?.(),
    );
  }, [program, running]);
}
