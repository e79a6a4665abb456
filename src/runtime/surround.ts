import type { Rect, Size } from '../sim/maths';
import { startJob, type Job } from './jobs';
import { atScale, hasSprites, paintSprites, type Ctx } from './sprites';

/** The world beyond a field's edges, on a canvas of its own that lies behind the field's and fills the screen. */
export interface Surround {
  /** Uses this canvas until the returned function is called. */
  mount(this: void, canvas: HTMLCanvasElement): () => void;
  /**
   * Call it after each frame of `field`, which is drawn at `size`. `draw` works in the field's own pixels, and is told
   * where the screen lies in them. Without it, the field's outermost pixels are drawn out to the screen's edges.
   */
  paint(field: Ctx, size: Size, draw?: (ctx: Ctx, screen: Rect) => void): void;
}

/** Edges that are drawn out are soft, and follow the field slowly, so that what merely crosses one leaves no streak. */
const SOFT_SCALE = 0.25;
const SOFT_EVERY_FRAMES = 10;
const SOFT_ALPHA = 0.2;

/** Each of the eight parts around `at` is filled from the field's nearest row, column or corner. */
function drawOut(ctx: CanvasRenderingContext2D, field: HTMLCanvasElement, at: Rect): void {
  const spans = (sourcePx: number, from: number, lengthPx: number, roomPx: number) =>
    [
      [1, 1, 0, from + 1],
      [0, sourcePx, from, lengthPx],
      [sourcePx - 2, 1, from + lengthPx - 1, roomPx - from - lengthPx + 1],
    ] as const;
  spans(field.height, at.y, at.height, ctx.canvas.height).forEach(([fromY, fromHeight, y, height], row) =>
    spans(field.width, at.x, at.width, ctx.canvas.width).forEach(([fromX, fromWidth, x, width], column) => {
      if (row !== 1 || column !== 1) ctx.drawImage(field, fromX, fromY, fromWidth, fromHeight, x, y, width, height);
    }),
  );
}

export function createSurround(): Surround {
  let ctx: CanvasRenderingContext2D | null = null;
  let latest: Parameters<Surround['paint']> | undefined;
  /** Where the field lies, in this canvas's pixels, and the width that it had when it was measured. */
  let place: (Rect & { fieldPx: number }) | undefined;
  let screen: Rect | undefined;
  let frames = 0;
  let cancelJob: (() => void) | undefined;

  function* prepare(scale: number, draw: (ctx: Ctx) => void): Job {
    try {
      yield* paintSprites(scale, draw);
    } finally {
      cancelJob = undefined;
      frames++;
    }
    if (latest) paint(...latest);
  }

  function measure(canvas: HTMLCanvasElement, field: HTMLCanvasElement, sharp: boolean) {
    // The field's own box may be drawn smaller until its run starts.
    const [outer, inner] = [canvas.getBoundingClientRect(), (field.parentElement ?? field).getBoundingClientRect()];
    if (inner.width === 0) return undefined;
    // At the field's own scale the two share their sprites.
    const scale = sharp ? field.width / inner.width : SOFT_SCALE;
    canvas.width = Math.round(outer.width * scale);
    canvas.height = Math.round(outer.height * scale);
    frames = 0;
    const px = (cssPx: number): number => Math.round(cssPx * scale);
    const [x, y] = [px(inner.left - outer.left), px(inner.top - outer.top)];
    return { x, y, width: px(inner.width), height: px(inner.height), fieldPx: field.width };
  }

  const paint: Surround['paint'] = (fieldCtx, size, draw) => {
    if (fieldCtx.unpainted) return screen && draw?.(fieldCtx, screen);
    latest = [fieldCtx, size, draw];
    const field = fieldCtx.canvas;
    if (!ctx || cancelJob) return;
    if (place?.fieldPx !== field.width) place = measure(ctx.canvas, field, Boolean(draw));
    if (!place) return;
    const scale = field.width / size.width;
    const { width, height } = ctx.canvas;
    const seen = { x: -place.x / scale, y: -place.y / scale, width: width / scale, height: height / scale };
    screen = seen;
    if (draw && frames === 0 && !hasSprites(scale, (nowhere) => draw(nowhere, seen))) {
      cancelJob = startJob(prepare(scale, (nowhere) => draw(nowhere, seen)));
      return;
    }
    ctx.save();
    if (draw) {
      ctx.imageSmoothingEnabled = false;
      draw(atScale(ctx, scale, place.x, place.y), screen);
    } else if (frames % SOFT_EVERY_FRAMES === 0) {
      ctx.globalAlpha = frames === 0 ? 1 : SOFT_ALPHA;
      drawOut(ctx, field, place);
    }
    ctx.restore();
    frames++;
  };

  return {
    paint,
    mount(canvas) {
      ctx = canvas.getContext('2d');
      const observer = new ResizeObserver(() => {
        place = undefined;
        if (latest) paint(...latest);
      });
      observer.observe(canvas);
      return () => {
        observer.disconnect();
        cancelJob?.();
        cancelJob = undefined;
        ctx = null;
        place = undefined;
      };
    },
  };
}
