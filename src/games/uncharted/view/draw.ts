import type { Rect } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { dice, easeBack } from '../../../runtime/drawing';
import { blit, memoize, placed, sprite, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { createFight } from '../fight';
import { FIELD, islandAhead, type Voyage, monsterOf, SINK_TICKS } from '../state';
import { words } from '../words';
import { drawChart, drawChartShip } from './chart';
import { drawFight, settingOf } from './fight';
import { FRAME, framingOf, stepsSailed } from './framing';
import { drawHurry, drawSight } from './gauges';
import { islandName } from './names';
import { compassRose, parchment, ribbon, twinRule, weather } from './paper';
import { drawOpenSea, drawScenery, drawSea } from './seascape';
import { drawTreasure } from './treasure';

const RIVAL_LOOK = { field: 'white', charge: 'black', coat: 'white' };

function drawLandfall(ctx: Ctx, state: Voyage, view: View): void {
  const { left, width } = framingOf(state, view);
  drawScenery(ctx, settingOf(state), view, left);
  drawSea(ctx, view, left);
  zoomed(ctx, width / 2, 420, view.upright ? 1.1 : 1.5, () => drawTreasure(ctx, view));
  if (!view.upright) twinRule(ctx, FIELD.width, FIELD.height, 2, 5);
  const banner = ribbon(words.signs.treasure(), view.upright ? 34 : 48);
  stamp(ctx, banner, width / 2, 160 * easeBack((state.phaseTicks + view.blend) / 30) - 60);
}

export function draw(ctx: Ctx, state: Voyage, view: View): void {
  if (state.phase === 'treasure') return drawLandfall(ctx, state, view);
  if (state.phase !== 'sail') return drawFight(ctx, state, view);
  const framing = framingOf(state, view);
  zoomed(ctx, -framing.left, 0, 1, () =>
    drawChart(ctx, state.chart, state.level, stepsSailed(state, view.blend), state.level + 1, view),
  );
  stamp(
    ctx,
    ribbon(words.signs.bound({ island: islandName(islandAhead(state)) }), 18),
    framing.width / 2,
    FIELD.height - 19,
  );
  if (state.phaseTicks > 0 && !state.hurried) drawHurry(ctx, framing);
}

/** On the chart, the rival's ship. In a fight that both are in, the rival's aim. */
export function drawGhost(ctx: Ctx, ghost: Voyage, state: Voyage, view: View): void {
  const { left, shown } = framingOf(state, view);
  if (state.phase === 'sail') {
    const steps = ghost.phase === 'sail' ? stepsSailed(ghost, view.blend) : Infinity;
    placed(ctx, -left, 0, () =>
      drawChartShip(ctx, state.chart, ghost.level, steps, { ...view, look: { ...view.look, ...RIVAL_LOOK } }),
    );
  } else if (state.phase === 'fight' && ghost.phase === 'fight' && ghost.level === state.level) {
    const { x, y } = shown(ghost.reticle);
    drawSight(ctx, x, y);
  }
}

/** The sheet that the chart is drawn on, with a rose in its lower margin where there is room. */
const margins = memoize(1, ({ x, y, width, height }: Rect) =>
  sprite(width, height, (ctx) => {
    parchment(ctx, width, height);
    const roomPx = y + height - FIELD.height;
    if (roomPx > 130) placed(ctx, FRAME.width / 2 - x, height - roomPx / 2 + 4, () => compassRose(ctx));
    weather(ctx, dice('margins'), width, height);
  }),
);

export function drawBeyond(ctx: Ctx, state: Voyage, view: View, screen: Rect): void {
  const { left, width } = framingOf(state, view);
  const sailing = state.phase === 'sail';
  if (sailing) {
    blit(ctx, margins(screen), screen.x, screen.y);
    // A broad screen has room for more of the chart.
    if (screen.x < -1)
      zoomed(ctx, -left, 0, 1, () =>
        drawChart(ctx, state.chart, state.level, stepsSailed(state, view.blend), state.level + 1, view),
      );
  } else drawOpenSea(ctx, settingOf(state), view, left, screen);
  if (screen.y < -110 && state.phase !== 'sink' && !view.wordless)
    stamp(
      ctx,
      sailing
        ? ribbon(words.signs.ahead({ number: state.level + 2, all: state.chart.islands.length }), 26)
        : ribbon(islandName(islandAhead(state)), 18),
      width / 2,
      sailing ? -28 : -22,
    );
}

/** The fight that the ship is sailing to, its end and, after the last, the treasure. */
export function scenes(state: Voyage): Voyage[] {
  if (state.phase !== 'sail') return [];
  const fight = createFight(state.tuning, state.level, monsterOf(state).kind);
  return [
    { ...state, fight, phase: 'fight' },
    { ...state, fight, phase: 'sink', phaseTicks: SINK_TICKS },
    ...(state.level === state.monsters.length - 1 ? [{ ...state, phase: 'treasure' as const }] : []),
  ];
}
