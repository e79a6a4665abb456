import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Size } from '../../sim/maths';
import { startLoop, type Program } from '../../stage/loop';
import { createSurface } from '../../stage/surface';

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

/** Runs a program on a canvas, in requestAnimationFrame. Nothing that it does in a frame passes through React. */
export function useGameLoop(canvas: RefObject<HTMLCanvasElement | null>, options: LoopOptions): void {
  const { program, running, transparent = false, revision } = options;
  const { width, height } = options.size;
  const paint = useRef<(blend?: number) => void>(() => {});

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    let lastBlend = 1;
    const surface = createSurface(canvas.current, { width, height }, !transparent, () => paint.current());
    paint.current = (blend = lastBlend) => {
      lastBlend = blend;
      try {
        surface.paint((ctx) => program.draw(ctx, blend));
      } catch (error) {
        if (!program.fail) throw error;
        program.fail(error);
      }
    };
    return () => surface.dispose();
  }, [canvas, program, width, height, transparent]);

  useLayoutEffect(() => paint.current(1), [program, width, height, revision]);

  useLayoutEffect(
    () => (running ? startLoop(program, (blend) => paint.current(blend)) : undefined),
    [program, running],
  );
}
