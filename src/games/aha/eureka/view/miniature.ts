import { box } from '../../../../stage/drawing';
import type { Ctx, Stages } from '../../../../stage/sprites';
import { CANVAS, paintMarks } from '../../view/marks';
import { layersOf, paintFrame } from '../../view/painting';
import { at } from '../../view/pen';

const MARKS_A_STAGE = 150;

/** A finished painting in its frame, a few strokes at a time. At this size its pencil sketch would not show. */
export function* paintMiniature(ctx: Ctx, seed: string, x: number, y: number, scale: number): Stages {
  const marks = layersOf(seed).flat();
  for (let from = 0; from < marks.length; from += MARKS_A_STAGE) {
    yield;
    at(ctx, x, y, 0, scale, () => {
      box(ctx, 0, 0, CANVAS.width, CANVAS.height, 0, from === 0 ? { fill: '#fffdf6' } : {});
      ctx.clip();
      paintMarks(ctx, marks.slice(from, from + MARKS_A_STAGE));
    });
  }
  yield;
  at(ctx, x, y, 0, scale, () => paintFrame(ctx));
  yield;
}
