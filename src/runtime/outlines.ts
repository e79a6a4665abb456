import type { State } from '../sim/rules';
import type { Art, Upright, View } from './art';
import { ink } from './drawing';
import type { Ctx } from './sprites';

/** Dark and light, so that it shows against anything. */
const EDGES = [
  { stroke: '#000', width: 6 },
  { stroke: '#fff94d', width: 2.5 },
];

export function outlineHazards(ctx: Ctx, art: Art, turned: Upright | undefined, state: State, view: View): void {
  ctx.save();
  if (turned) {
    const at = (x: number, y: number) => turned.toView({ x, y }, state);
    const [origin, across, down] = [at(0, 0), at(1, 0), at(0, 1)];
    ctx.transform(across.x - origin.x, across.y - origin.y, down.x - origin.x, down.y - origin.y, origin.x, origin.y);
  }
  ctx.beginPath();
  art.traceHazards(ctx, state, view);
  for (const edge of EDGES) ink(ctx, edge);
  ctx.restore();
}
