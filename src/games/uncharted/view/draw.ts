import type { View } from '../../../stage/art';
import { easeBack } from '../../../stage/drawing';
import { blit, stamp, zoomed, type Ctx } from '../../../stage/sprites';
import { FIELD, HURRY, islandAhead, SAIL_STEPS_PER_TICK, type Voyage } from '../state';
import { drawChart, drawChartShip } from './chart';
import { drawFight } from './fight';
import { drawHurry, drawSight } from './gauges';
import { ribbon, twinRule } from './paper';
import { drawSea, scenery } from './seascape';
import { drawTreasure } from './treasure';

const MIDDLE = FIELD.width / 2;
const RIVAL_LOOK = { field: 'white', charge: 'black', coat: 'white' };

/** Before the first tick the ship lies still, whatever the blend. */
const stepsSailed = ({ phaseTicks, hurried }: Voyage, { blend }: View): number =>
  (phaseTicks && phaseTicks + blend * (hurried ? HURRY : 1)) * SAIL_STEPS_PER_TICK;

function drawLandfall(ctx: Ctx, state: Voyage, view: View): void {
  blit(ctx, scenery(`0 ${islandAhead(state).name}`), 0, 0);
  drawSea(ctx, view);
  zoomed(ctx, MIDDLE, 420, 1.5, () => drawTreasure(ctx, view));
  twinRule(ctx, FIELD.width, FIELD.height, 2, 5);
  stamp(ctx, ribbon('48 The treasure is yours'), MIDDLE, 160 * easeBack((state.phaseTicks + view.blend) / 30) - 60);
}

export function draw(ctx: Ctx, state: Voyage, view: View): void {
  if (state.phase === 'treasure') return drawLandfall(ctx, state, view);
  if (state.phase !== 'sail') return drawFight(ctx, state, view);
  drawChart(ctx, state.chart, state.level, stepsSailed(state, view), state.level + 1, view);
  stamp(ctx, ribbon(`18 Bound for ${islandAhead(state).name}`), MIDDLE, FIELD.height - 19);
  if (state.phaseTicks > 0 && !state.hurried) drawHurry(ctx);
}

/** On the chart, the rival's ship. In a fight that both are in, the rival's aim. */
export function drawGhost(ctx: Ctx, ghost: Voyage, state: Voyage, view: View): void {
  if (state.phase === 'sail') {
    const steps = ghost.phase === 'sail' ? stepsSailed(ghost, view) : Infinity;
    drawChartShip(ctx, state.chart, ghost.level, steps, { ...view, look: RIVAL_LOOK });
  } else if (state.phase === 'fight' && ghost.phase === 'fight' && ghost.level === state.level) {
    drawSight(ctx, ghost.reticle.x, ghost.reticle.y);
  }
}
