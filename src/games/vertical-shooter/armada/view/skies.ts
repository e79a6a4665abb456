import type { Rect } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, dice, disc, linear, scatter, shape, times } from '../../../../runtime/drawing';
import { blit, centred, memoize, sprite, stamp, type Ctx } from '../../../../runtime/sprites';
import { CYAN, halo, SPACE, WHITE } from '../../view/glow';
import { sectorOf, type SectorId } from '../sectors';
import { FIELD, type ArmadaState } from '../state';
import { SKIES } from './landmarks';

const { width: WIDTH, height: HEIGHT } = FIELD;
/** A sky is painted in bands, so that no one paint is long. */
const BANDS = 4;

/** Paints the part of a sky from `top` to `bottom`. Both ends of the whole fade to plain space. */
function paintSky(ctx: Ctx, sector: SectorId, top: number, bottom: number): void {
  const [warm, cool, landmarks] = SKIES[sector];
  const roll = dice(sector, 'armada sky');
  box(ctx, 0, 0, WIDTH + 1, HEIGHT + 1, 0, { fill: SPACE });
  times(18, (i) => {
    const [y, radius] = [170 + i * 27, roll(90, 170)];
    const x = 240 + Math.sin(i * 0.45 + sector.length * 2) * 150 + roll(-60, 60);
    ctx.globalAlpha = roll(0.2, 0.42);
    if (y + radius > top && y - radius < bottom) halo(ctx, x, y, radius, i % 3 ? warm : cool);
  });
  ctx.globalAlpha = 1;
  paintStars(ctx, { x: 0, y: 0, ...FIELD });
  landmarks(ctx);
  box(ctx, 0, HEIGHT - 60, WIDTH + 1, 61, 0, { fill: linear(ctx, 0, HEIGHT - 60, 0, HEIGHT, [`${SPACE}00`, SPACE]) });
}

function paintStars(ctx: Ctx, { x, y, width, height }: Rect): void {
  const roll = dice('stars');
  times(220, (i) =>
    disc(ctx, x + roll(0, width), y + roll(0, height), roll(0.4, 1), { fill: WHITE + (i % 4 ? '50' : 'a0') }),
  );
}

const band = memoize(BANDS * 2, (sector: SectorId, index: number) => {
  const top = (index * HEIGHT) / BANDS;
  // A pixel of overlap, or a seam would show at some scales.
  return sprite(WIDTH, HEIGHT / BANDS + 1, (ctx) => {
    ctx.translate(0, -top);
    paintSky(ctx, sector, top, top + HEIGHT / BANDS);
  });
});

const streak = memoize(3, (layer: number) => {
  const half = 3 + layer * 7;
  return centred(2, half * 2, (ctx) =>
    box(ctx, -0.7, -half, 1.4, half * 2, 1, { fill: linear(ctx, 0, -half, 0, half, ['#a8c8ff00', '#a8c8ff90']) }),
  );
});

/** `flownPx` moves the near stars. */
export function drawSky(ctx: Ctx, sector: SectorId, flownPx: number): void {
  times(BANDS, (i) => blit(ctx, band(sector, i), 0, (i * HEIGHT) / BANDS));
  times(27, (i) =>
    stamp(
      ctx,
      streak(i % 3),
      scatter(i + 1) * WIDTH,
      (scatter(i + 50) * HEIGHT + flownPx * (1 + (i % 3) * 1.4)) % HEIGHT,
    ),
  );
}

const outerSpace = memoize(1, (screen: Rect) =>
  sprite(screen.width, screen.height, (ctx) => {
    ctx.translate(-screen.x, -screen.y);
    box(ctx, screen.x, screen.y, screen.width + 1, screen.height + 1, 0, { fill: SPACE });
    paintStars(ctx, screen);
    shape(ctx, `M0 -2H${WIDTH}M0 ${HEIGHT + 2}H${WIDTH}`, { stroke: `${CYAN}60`, width: 2, dash: [2, 10] });
  }),
);

export const drawBeyond = (ctx: Ctx, _state: ArmadaState, _view: View, screen: Rect): void =>
  blit(ctx, outerSpace(screen), screen.x, screen.y);

/** The stars rush by as the ship jumps to the next stage. */
export function drawSkyOf(ctx: Ctx, state: ArmadaState, view: View): void {
  const { clearTicks } = state;
  drawSky(ctx, sectorOf(state), view.calm ? 0 : view.clock * 1.1 + clearTicks * clearTicks * 0.07);
}
