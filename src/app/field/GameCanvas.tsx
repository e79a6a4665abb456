import { useRef, type RefObject } from 'react';
import { useGameLoop, type LoopOptions } from './useGameLoop';

interface Props extends LoopOptions {
  /** What it shows, for those who cannot see it. Without one it is taken as decoration. */
  label?: string;
  ref?: RefObject<HTMLCanvasElement | null>;
}

/** A canvas that fills its parent's width, keeps the shape of `size`, and runs a program. */
export function GameCanvas({ label, ref, ...options }: Props) {
  const own = useRef<HTMLCanvasElement>(null);
  const canvas = ref ?? own;
  useGameLoop(canvas, options);
  const { width, height } = options.size;
  return (
    <canvas
      ref={canvas}
      className="game-canvas"
      style={{ aspectRatio: `${width} / ${height}` }}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    />
  );
}
