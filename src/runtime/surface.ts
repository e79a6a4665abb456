import type { Size } from '../sim/maths';
import type { Job } from './jobs';
import { pixelRatio } from './sharpness';
import { dropSprites, watchArrivals } from './sprite-store';
import { atScale, hasSprites, paintSprites, type Ctx } from './sprites';

const MAX_PIXELS = 4_200_000;

export interface Surface {
  /** Gives the canvas as many pixels as it wants now, which wipes it if that is a change. */
  fit(): void;
  /** Draws one frame in field pixels. */
  paint(draw: (ctx: Ctx) => void): void;
  /** Whether the sprites which `draw` needs are painted, for the size that is wanted now. */
  isPrepared(draw: (ctx: Ctx) => void): boolean;
  /** Paints them, and leaves the canvas as it is. */
  prepare(draw: (ctx: Ctx) => void): Job;
  dispose(): void;
}

/**
 * Matches a canvas's pixels to its size on screen. `onStale` says when its frame is no longer right: in its `size`,
 * once it is first laid out and after a resize or a zoom, or in its `art`, after a font's arrival, a change of language or a lost context.
 */
export function createSurface(
  canvas: HTMLCanvasElement,
  field: Size,
  opaque: boolean,
  onStale: (what: 'size' | 'art') => void,
): Surface {
  const ctx = canvas.getContext('2d', { alpha: !opaque });
  const stop = new AbortController();
  const { signal } = stop;
  let lastWanted: number | undefined;
  let isWatching = false;

  function wantedWidth(): number {
    const wanted = (canvas.clientWidth * pixelRatio()) / field.width;
    const scale = Math.min(wanted, Math.sqrt(MAX_PIXELS / (field.width * field.height)));
    return (lastWanted = Math.max(1, Math.round(field.width * scale)));
  }
  function checkSize(): void {
    const before = lastWanted;
    if (before !== wantedWidth()) onStale('size');
    // Only now, so that the sprites which there are can show a first frame, though a font has come since.
    if (!isWatching) watchArrivals(() => onStale('art'), signal);
    isWatching = true;
  }
  function watchPixelRatio(): void {
    const changed = (): void => {
      checkSize();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true, signal });
  }
  function onRestored(): void {
    dropSprites();
    onStale('art');
  }

  const observer = new ResizeObserver(checkSize);
  observer.observe(canvas);
  watchPixelRatio();
  canvas.addEventListener('contextrestored', onRestored, { signal });

  return {
    fit() {
      const width = wantedWidth();
      const height = Math.max(1, Math.round((field.height * width) / field.width));
      if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
    },
    paint(draw) {
      if (!ctx) return;
      const scaled = atScale(ctx, canvas.width / field.width);
      if (!opaque) ctx.clearRect(0, 0, field.width + 1, field.height + 1);
      ctx.imageSmoothingEnabled = !opaque;
      ctx.save();
      draw(scaled);
      ctx.restore();
    },
    isPrepared: (draw) => hasSprites(wantedWidth() / field.width, draw),
    *prepare(draw) {
      for (let width; width !== wantedWidth();) {
        width = wantedWidth();
        yield* paintSprites(width / field.width, draw);
        yield;
      }
    },
    dispose() {
      stop.abort();
      observer.disconnect();
    },
  };
}
