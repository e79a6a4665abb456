import type { Point, Rect, Size } from '../sim/maths';

/** A canvas, and where on the screen it begins. */
interface Part extends Point {
  ctx: CanvasRenderingContext2D;
  /** It shows only while the field waits smaller for its run to start. */
  isUnderField: boolean;
}

/** The screen around a field, in the pixels of the canvases that cover it. */
export interface Layout extends Size {
  field: Rect;
  /** The width that the field's canvas had when this was measured. */
  fieldPx: number;
  parts: Part[];
}

const SOFT_SCALE = 0.25;
/** Neighbours overlap by this, so that no seam opens between them. */
const LAP_PX = 3;

/** What is left of the screen above, below and on each side of the field. */
function around({ x, y, width, height }: Rect, screen: Size): Rect[] {
  const [right, bottom] = [x + width - LAP_PX, y + height - LAP_PX];
  return [
    { x: 0, y, width: x + LAP_PX, height },
    { x: right, y, width: screen.width - right, height },
    { x: 0, y: 0, width: screen.width, height: y + LAP_PX },
    { x: 0, y: bottom, width: screen.width, height: screen.height - bottom },
  ].filter((rect) => Math.min(rect.width, rect.height) > LAP_PX);
}

/**
 * Fills `holder` with blank canvases. Without a GPU, a browser copies every canvas in view at each frame, changed or
 * not, so sharp ones leave out what the field hides. A soft surround is one small canvas.
 */
export function layOut(holder: HTMLElement, fieldCanvas: HTMLCanvasElement, sharp: boolean): Layout | undefined {
  // The field's own box may be drawn smaller until its run starts.
  const [outer, inner] = [holder, fieldCanvas.parentElement ?? fieldCanvas].map((each) => each.getBoundingClientRect());
  if (!outer || !inner?.width) return undefined;
  // At the field's own scale the two share their sprites.
  const scale = sharp ? fieldCanvas.width / inner.width : SOFT_SCALE;
  const px = (cssPx: number): number => Math.round(cssPx * scale);
  const screen = { width: px(outer.width), height: px(outer.height) };
  const [x, y] = [px(inner.left - outer.left), px(inner.top - outer.top)];
  const field = { x, y, width: px(inner.width), height: px(inner.height) };

  const parts = (sharp ? [field, ...around(field, screen)] : [{ x: 0, y: 0, ...screen }]).flatMap((rect) => {
    const isUnderField = rect === field;
    const canvas = Object.assign(document.createElement('canvas'), { width: rect.width, height: rect.height });
    canvas.classList.toggle('under-field', isUnderField);
    Object.assign(canvas.style, {
      left: `${(100 * rect.x) / screen.width}%`,
      top: `${(100 * rect.y) / screen.height}%`,
      width: `${(100 * rect.width) / screen.width}%`,
      height: `${(100 * rect.height) / screen.height}%`,
    });
    const ctx = canvas.getContext('2d');
    return ctx ? { ctx, x: rect.x, y: rect.y, isUnderField } : [];
  });
  holder.replaceChildren(...parts.map(({ ctx }) => ctx.canvas));
  return { ...screen, field, fieldPx: fieldCanvas.width, parts };
}
