import { dice, ink, starCorners } from '../../../runtime/drawing';
import { at, type Ctx } from '../../../runtime/sprites';
import { createFont } from '../../../runtime/text';

export const INK = '#33254d';
export const CREAM = '#fff7e6';
export const CORAL = '#ee6352';
export const MUSTARD = '#ffc857';
export const TEAL = '#1598b5';

export const font = createFont('"Londrina Solid", Cyrillic, sans-serif');

export { round } from '../../../runtime/outfits';

export function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = starCorners(x, y, points, outer, inner).map((corner) => `${corner.x} ${corner.y}`);
  return `M${corners.join('L')}Z`;
}

/** A piece of paper laid on what is there. Its shadow is a few faint outlines, as a blur would stall a frame. */
export function cut(ctx: Ctx, data: string, fill: string, liftPx = 2): void {
  const path = new Path2D(data);
  at(ctx, liftPx * 0.3, liftPx * 0.3, 0, 1, () => {
    for (const spread of [3.2, 2, 1]) ink(ctx, { stroke: '#24123f12', width: liftPx * spread }, path);
  });
  ink(ctx, { fill }, path);
}

/** Fibres in whatever paper has been laid so far. */
export function grain(ctx: Ctx, width: number, height: number): void {
  const roll = dice('grain', 'paper');
  ctx.save();
  ctx.globalCompositeOperation = 'source-atop';
  for (const colour of ['#ffffff1c', '#24123f0d']) {
    ctx.fillStyle = colour;
    for (let left = (width * height) / 260; left > 0; left--)
      ctx.fillRect(roll(0, width), roll(0, height), roll(0.6, 3), roll(0.5, 1));
  }
  ctx.restore();
}
