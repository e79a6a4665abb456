import { box, within } from '../../../../runtime/drawing';
import type { Job } from '../../../../runtime/jobs';
import { at, zoomed, type Ctx } from '../../../../runtime/sprites';
import { CANVAS, paintMarks, slicesOf, type Mark } from '../../view/marks';
import { ALL_LAYERS, layerOf, paintFrame } from '../../view/painting';
import type { CommissionId } from '../commissions';
import { drawSubject } from './subjects';

/** Most dabs would be under a pixel wide, so one wider dab stands for several. */
const DABS_FOR_ONE = 4;
const WIDER = 1.6;

const thinned = (marks: readonly Mark[]): Mark[] =>
  marks
    .filter((mark, i) => 'path' in mark || i % DABS_FOR_ONE === 0)
    .map((mark) => ('path' in mark ? mark : { ...mark, widthPx: mark.widthPx * WIDER }));

/** A finished painting in its frame, a few strokes at a time. At this size its pencil sketch would not show. */
export function* paintMiniature(ctx: Ctx, seed: string, id: CommissionId, x: number, y: number, scale: number): Job {
  const onCanvas = (paint: () => void): void =>
    at(ctx, x, y, 0, scale, () => within(ctx, `M0 0H${CANVAS.width}V${CANVAS.height}H0Z`, paint));
  onCanvas(() => box(ctx, 0, 0, CANVAS.width, CANVAS.height, 0, { fill: '#fffdf6' }));
  for (let layer = 0; layer < ALL_LAYERS; layer++) {
    // The sky has no flat colour beneath it, so it keeps every dab.
    for (const marks of slicesOf(layer === 0 ? layerOf(seed, layer) : thinned(layerOf(seed, layer)))) {
      yield;
      onCanvas(() => paintMarks(ctx, marks));
    }
  }
  yield;
  zoomed(ctx, x, y, scale, () => drawSubject(ctx, id, 1));
  at(ctx, x, y, 0, scale, () => paintFrame(ctx));
  yield;
}
