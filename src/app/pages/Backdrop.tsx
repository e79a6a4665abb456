import { useEffect, useState, useSyncExternalStore } from 'react';
import { BACKDROP, type Game } from '../../games/contract';
import { startJob } from '../../runtime/jobs';
import { setActiveGame } from '../../runtime/sprite-store';
import { atScale, paintSprites, type Ctx } from '../../runtime/sprites';
import { afterPaint } from '../base/activity';
import { onResize } from '../base/resize';

/** How much of a backdrop's middle is painted for a tall window, which shows no more. */
const TALL_WIDTH_PX = 640;
/** So many pixels are painted at a time. */
const BAND_PIXELS = 130_000;

type Pictures = Map<Game | undefined, HTMLImageElement>;

/**
 * A backdrop is painted once and kept as a picture, which costs the page nothing from then on. Were only its address
 * kept, Chromium would decode it anew for each screen, and hold on to every copy.
 */
const pictures: Record<'tall' | 'wide', Pictures> = { tall: new Map(), wide: new Map() };
type Shape = keyof typeof pictures;

/** Reading the window's size would lay the page out in mid-render. */
const shapeOfWindow = (): Shape =>
  matchMedia(`(max-aspect-ratio: ${TALL_WIDTH_PX} / ${BACKDROP.height})`).matches ? 'tall' : 'wide';

function* paintBands(canvas: HTMLCanvasElement, scale: number, paint: (ctx: Ctx) => void): Generator<void, void> {
  const band = document.createElement('canvas');
  band.height = Math.ceil(BAND_PIXELS / canvas.width);
  const [whole, ctx] = [canvas.getContext('2d', { alpha: false }), band.getContext('2d', { alpha: false })];
  if (!whole || !ctx) return;
  yield* paintSprites(scale, paint);
  for (let y = 0; y < canvas.height; y += band.height) {
    yield;
    band.width = canvas.width;
    ctx.lineCap = 'round';
    ctx.lineJoin = 'round';
    paint(atScale(ctx, scale, Math.round((canvas.width - BACKDROP.width * scale) / 2), -y));
    whole.drawImage(band, 0, y);
  }
}

/** Gives the picture's address to `done`. The plain colour behind it will do if it cannot be made. */
function* render(paint: (ctx: Ctx) => void, shape: Shape, done: (address: string) => void): Generator<void, void> {
  const scale = Math.min(1.6, Math.max(1, (devicePixelRatio * screen.height) / BACKDROP.height));
  const canvas = document.createElement('canvas');
  canvas.width = (shape === 'tall' ? TALL_WIDTH_PX : BACKDROP.width) * scale;
  canvas.height = BACKDROP.height * scale;
  try {
    yield* paintBands(canvas, scale, paint);
    yield;
    // As WebP it is encoded on another thread. JPEG would wait for idle time, which on a busy device can be seconds away.
    canvas.toBlob((blob) => blob && done(URL.createObjectURL(blob)), 'image/webp', 0.93);
  } catch {
    // Nothing else depends on it.
  } finally {
    canvas.width = 0;
  }
}

async function painterOf(game: Game | undefined): Promise<(ctx: Ctx) => void> {
  const paint = game ? (ctx: Ctx) => game.backdrop(ctx) : (await import('./pier')).paintPier;
  // It is painted only once, so its lettering must not be in a stand-in font.
  await document.fonts.ready;
  return paint;
}

/** The world behind a screen: a game's, or else the pier. It is not painted while something has it `covered`. */
export function Backdrop({ game, covered = false }: { game?: Game | undefined; covered?: boolean }) {
  const [, setRendered] = useState<string>();
  const shape = useSyncExternalStore(onResize, shapeOfWindow);
  const made = pictures[shape].has(game) || pictures.wide.has(game);
  const address = (pictures.wide.get(game) ?? pictures.tall.get(game))?.src;
  useEffect(() => {
    if (game) setActiveGame(game);
  }, [game]);
  useEffect(() => {
    if (made || covered) return undefined;
    const stop = new AbortController();
    function keep(src: string): void {
      pictures[shape].set(game, Object.assign(new Image(), { src }));
      setRendered(src);
    }
    function start(paint: (ctx: Ctx) => void): void {
      if (!stop.signal.aborted) stop.signal.addEventListener('abort', startJob(render(paint, shape, keep)));
    }
    afterPaint(() => void painterOf(game).then(start, () => {}));
    return () => stop.abort();
  }, [game, shape, made, covered]);
  if (covered) return null;
  return <div className="backdrop" style={address ? { backgroundImage: `url(${address})`, opacity: 1 } : undefined} />;
}
