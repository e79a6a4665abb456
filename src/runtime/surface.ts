import type { Size } from '../sim/maths';
import type { Job } from './jobs';
import { pixelRatio } from './sharpness';
import { dropSprites, watchArrivals } from './sprite-store';
import { atScale, hasSprites, paintSprites, type Ctx } from './sprites';

const MAX_PIXELS = 4_200_000;

export interface Surface {
  /** Draws one frame in field pixels. */
  paint(draw: (ctx: Ctx) => void): void;
  isPrepared(draw: (ctx: Ctx) => void): boolean;
  /** Paints the sprites which `draw` needs, and leaves the canvas as it is. */
  prepare(draw: (ctx: Ctx) => void): Job;
  /** The same for the sharpness that is wanted now, which it then takes on. */
  resharpen(draw: (ctx: Ctx) => void): Job;
  dispose(): void;
}

/**
 * Keeps a canvas's pixels matched to its size on screen. `onStale` asks for a new frame whenever the old one is no
 * longer right: `wiped` after a resize, a zoom or a lost context, and not after a font's arrival or a change of language.
 */
export function createSurface(
  canvas: HTMLCanvasElement,
  field: Size,
  opaque: boolean,
  onStale: (wiped: boolean) => void,
): Surface {
  const ctx = canvas.getContext('2d', { alpha: !opaque });
  const stop = new AbortController();
  const { signal } = stop;

  function wantedWidth(): number {
    const wanted = (canvas.clientWidth * pixelRatio()) / field.width;
    const scale = Math.min(wanted, Math.sqrt(MAX_PIXELS / (field.width * field.height)));
    return Math.max(1, Math.round(field.width * scale));
  }
  function fit(): boolean {
    const width = wantedWidth();
    const height = Math.max(1, Math.round((field.height * width) / field.width));
    if (width === canvas.width && height === canvas.height) return false;
    canvas.width = width;
    canvas.height = height;
    return true;
  }
  function refit(): void {
    if (fit()) onStale(true);
  }
  function watchPixelRatio(): void {
    const changed = (): void => {
      refit();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true, signal });
  }
  function onRestored(): void {
    dropSprites();
    onStale(true);
  }

  fit();
  const observer = new ResizeObserver(refit);
  observer.observe(canvas);
  watchPixelRatio();
  canvas.addEventListener('contextrestored', onRestored, { signal });
  watchArrivals(() => onStale(false), signal);

  return {
    paint(draw) {
      if (!ctx) return;
      const scaled = atScale(ctx, canvas.width / field.width);
      if (!opaque) ctx.clearRect(0, 0, field.width + 1, field.height + 1);
      ctx.imageSmoothingEnabled = !opaque;
      ctx.save();
      draw(scaled);
      ctx.restore();
    },
    isPrepared: (draw) => hasSprites(canvas.width / field.width, draw),
    prepare: (draw) => paintSprites(canvas.width / field.width, draw),
    *resharpen(draw) {
      yield* paintSprites(wantedWidth() / field.width, draw);
      refit();
    },
    dispose() {
      stop.abort();
      observer.disconnect();
    },
  };
}
