import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { Size } from '../../sim/maths';
import { startJob } from '../../runtime/jobs';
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
  useLayoutEffect(() => paint.current?.(1), [revision]);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    let lastBlend = 1;
    let cancel: (() => void) | undefined;
    let cancelResharpen: (() => void) | undefined;
    const surface = createSurface(element, { width, height }, !transparent, (wiped) =>
      wiped ? paint.current?.() : prepare(),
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
    const show = (blend?: number): void => {
      cancel?.();
      paint.current = paintFrame;
      element.dataset.painted = '';
      paintFrame(blend);
    };
    function* resharpened(): Generator<void, void> {
      try {
        yield* surface.resharpen(draw);
      } catch (error) {
        fail(error);
      }
    }
    resharpen.current = () => {
      cancelResharpen?.();
      cancelResharpen = startJob(resharpened());
    };
    function* firstFrame(): Generator<void, void> {
      try {
        while (program.warmUp?.() === false) yield;
        yield* surface.prepare(draw);
        yield;
        show();
      } catch (error) {
        fail(error);
      }
    }
    function prepare(): void {
      cancel?.();
      paint.current = (blend) => program.isLive?.() && show(blend);
      cancel = startJob(firstFrame());
    }
    guarded(() => (program.warmUp?.() !== false && surface.isPrepared(draw) ? show() : prepare()));
    return () => {
      cancel?.();
      cancelResharpen?.();
      paint.current = undefined;
      resharpen.current = undefined;
      surface.dispose();
    };
  }, [canvas, program, width, height, transparent]);

  useLayoutEffect(
    () =>
      running
        ? startLoop(
            program,
            (blend) => paint.current?.(blend),
            () => resharpen.current?.(),
          )
        : undefined,
    [program, running],
  );
}
