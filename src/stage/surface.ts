import type { Size } from '../sim/maths';
import { countLoadedFonts, watchFonts } from './fonts';
import { sharpness } from './sharpness';
import { dropSprites, hasSprites, paintSprites, setFontsLoaded, setPixelScale, spriteFonts } from './sprites';

const MAX_PIXELS = 4_200_000;

export interface Surface {
  /** Draws one frame in field pixels. */
  paint(draw: (ctx: CanvasRenderingContext2D) => void): void;
  isPrepared(draw: (ctx: CanvasRenderingContext2D) => void): boolean;
  /** A chore that paints the sprites which `draw` needs, and leaves the canvas as it is. */
  prepare(draw: (ctx: CanvasRenderingContext2D) => void): Generator<void, void>;
  /** The same for the sharpness that is wanted now, which it then takes on. */
  resharpen(draw: (ctx: CanvasRenderingContext2D) => void): Generator<void, void>;
  dispose(): void;
}

/**
 * Keeps a canvas's pixels matched to its size on screen. `onStale` asks for a new frame whenever the old one is no
 * longer right: `wiped` after a resize, a zoom or a lost context, and not after a font's arrival.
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
  let fontsShown = spriteFonts();

  function wantedWidth(): number {
    const wanted = (canvas.clientWidth * sharpness.ratio()) / field.width;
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
  function onFont(): void {
    if (signal.aborted) return;
    const count = countLoadedFonts();
    setFontsLoaded(count);
    if (count > fontsShown) onStale(false);
    fontsShown = count;
  }

  fit();
  const observer = new ResizeObserver(refit);
  observer.observe(canvas);
  watchPixelRatio();
  canvas.addEventListener('contextrestored', onRestored, { signal });
  // A font may have come while no surface was watching. The sprites that there are can show a first frame meanwhile.
  queueMicrotask(onFont);
  watchFonts(onFont, signal);

  return {
    paint(draw) {
      if (!ctx) return;
      const scale = canvas.width / field.width;
      ctx.setTransform(scale, 0, 0, scale, 0, 0);
      if (!opaque) ctx.clearRect(0, 0, field.width + 1, field.height + 1);
      ctx.imageSmoothingEnabled = !opaque;
      setPixelScale(scale);
      ctx.save();
      draw(ctx);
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
