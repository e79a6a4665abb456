import type { CSSProperties } from 'react';

/** A style that tells an element's CSS the shape of what it holds, as width over height. */
export const shapeOf = ({ width, height }: { width: number; height: number }) =>
  ({ '--shape': width / height }) as CSSProperties;
