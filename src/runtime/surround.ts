import type { Rect, Size } from '../sim/maths';
import { startJob, type Job } from './jobs';
import { atScale, hasSprites, paintSprites, type Ctx } from './sprites';
import { layOut, type Layout } from './surround-layout';
import { isSameTrace, traceOf, type Trace } from './tracing';

/** The world beyond a field's edges, which fills the screen behind the field. */
export interface Surround {
  /** Keeps its canvases in this element until the returned function is called. */
  mount(this: void, element: HTMLDivElement): () => void;
  /**
   * Call it after each frame of `field`, which is drawn at `size`. `draw` works in the field's own pixels, and is told
   * where the screen lies in them. Without it, the field's outermost pixels are drawn out to the screen's edges.
   */
  paint(field: Ctx, size: Size, draw?: (ctx: Ctx, screen: Rect) => void): void;
}

/** Edges that are drawn out are soft, and follow the field slowly, so that what merely crosses one leaves no streak. */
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
  let element: HTMLElement | null = null;
  let latest: Parameters<Surround['paint']> | undefined;
  let layout: Layout | undefined;
  let screen: Rect | undefined;
  let frames = 0;
  /** What is showing. Most worlds stand still, and are painted once. */
  let shown: Trace = [];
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

  function paintSharp({ field, parts }: Layout, scale: number, draw: (ctx: Ctx) => void): void {
    if (frames === 0 && !hasSprites(scale, draw)) return void (cancelJob = startJob(prepare(scale, draw), 'pressing'));
    const trace = traceOf(scale, draw);
    if (isSameTrace(trace, shown)) return;
    for (const { ctx, x, y, isUnderField } of parts) {
      if (isUnderField && shown.length > 0) continue;
      ctx.save();
      ctx.imageSmoothingEnabled = false;
      draw(atScale(ctx, scale, field.x - x, field.y - y));
      ctx.restore();
    }
    shown = trace;
    frames++;
  }

  function paintSoft({ field, parts: [whole] }: Layout, source: HTMLCanvasElement): void {
    if (!whole || frames++ % SOFT_EVERY_FRAMES > 0) return;
    whole.ctx.globalAlpha = frames === 1 ? 1 : SOFT_ALPHA;
    drawOut(whole.ctx, source, field);
  }

  const paint: Surround['paint'] = (fieldCtx, size, draw) => {
    if (fieldCtx.unpainted) return screen && draw?.(fieldCtx, screen);
    latest = [fieldCtx, size, draw];
    const { canvas } = fieldCtx;
    if (!element || cancelJob) return;
    if (layout?.fieldPx !== canvas.width) [layout, frames, shown] = [layOut(element, canvas, Boolean(draw)), 0, []];
    if (!layout) return;
    if (!draw) return paintSoft(layout, canvas);
    const scale = canvas.width / size.width;
    const { field, width, height } = layout;
    const seen = { x: -field.x / scale, y: -field.y / scale, width: width / scale, height: height / scale };
    screen = seen;
    paintSharp(layout, scale, (ctx) => draw(ctx, seen));
  };

  function paintAfresh(): void {
    layout = undefined;
    if (latest) paint(...latest);
  }

  return {
    paint,
    mount(holder) {
      element = holder;
      const observer = new ResizeObserver(paintAfresh);
      observer.observe(holder);
      holder.addEventListener('contextrestored', paintAfresh, true);
      return () => {
        observer.disconnect();
        holder.removeEventListener('contextrestored', paintAfresh, true);
        cancelJob?.();
        [element, layout, cancelJob] = [null, undefined, undefined];
      };
    },
  };
}
