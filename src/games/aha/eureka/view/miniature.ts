import { box } from '../../../../runtime/drawing';
import type { Job } from '../../../../runtime/jobs';
import { at, zoomed, type Ctx } from '../../../../runtime/sprites';
import { CANVAS, paintMarks } from '../../view/marks';
import { layersOf, paintFrame } from '../../view/painting';
import type { CommissionId } from '../commissions';
import { drawSubject } from './subjects';

const MARKS_A_STAGE = 150;
/** Most dabs would be under a pixel wide, so one wider dab stands for several. */
const DABS_FOR_ONE = 4;
const WIDER = 1.6;

/** A finished painting in its frame, a few strokes at a time. At this size its pencil sketch would not show. */
export function* paintMiniature(ctx: Ctx, seed: string, id: CommissionId, x: number, y: number, scale: number): Job {
  // The sky has no flat colour beneath it, so it keeps every dab.
  const [sky = [], ...rest] = layersOf(seed);
  const marks = [
    ...sky,
    ...rest
      .flat()
      .filter((mark, i) => 'path' in mark || i % DABS_FOR_ONE === 0)
      .map((mark) => ('path' in mark ? mark : { ...mark, widthPx: mark.widthPx * WIDER })),
  ];
  for (let from = 0; from < marks.length; from += MARKS_A_STAGE) {
    yield;
    at(ctx, x, y, 0, scale, () => {
      box(ctx, 0, 0, CANVAS.width, CANVAS.height, 0, from === 0 ? { fill: '#fffdf6' } : {});
      ctx.clip();
      paintMarks(ctx, marks.slice(from, from + MARKS_A_STAGE));
    });
  }
  yield;
  zoomed(ctx, x, y, scale, () => drawSubject(ctx, id, 1));
  at(ctx, x, y, 0, scale, () => paintFrame(ctx));
  yield;
}
