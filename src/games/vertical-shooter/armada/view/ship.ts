import { TAU } from '../../../../sim/maths';
import type { Look, View } from '../../../../runtime/art';
import { block, disc, ink } from '../../../../runtime/drawing';
import { centred, centredSprites, stamp, stampFast, zoomed, type Ctx } from '../../../../runtime/sprites';
import { drawShip } from '../../view/draw';
import { circle, CYAN, glowLine, GOLD, GREEN, mirrored, PINK, SPACE, WHITE } from '../../view/glow';
import { canRam, isSafe } from '../harm';
import { goldPx, part, PARTS } from '../parts';
import { GOLD_A_REPAIR } from '../scoring';
import { FIELD, FULL_CHARGE, type ArmadaState } from '../state';
import { bladeOffsets, isBurning, SUNBEAM_HALF_PX, wingmenPx } from '../weapons';
import { PART_ART } from './icons';
import { blade, ringDots } from './ordnance';

const CHARGE_RING_PX = 38;

const fittings = centredSprites(4, 92, 92, (ctx, ids: readonly string[]) => {
  for (const { id } of PARTS.filter((each) => ids.includes(each.id))) {
    const [colour, , fitting] = PART_ART[id];
    ink(ctx, { fill: `${colour}60`, stroke: colour, width: 1.7 }, mirrored(fitting));
  }
});

/** The ship with the parts that it holds. */
export function drawFittedShip(
  ctx: Ctx,
  x: number,
  y: number,
  vx: number,
  clock: number,
  ids: readonly string[],
  look?: Look,
): void {
  drawShip(ctx, x, y, vx, clock, look);
  if (ids.length > 0) stamp(ctx, fittings(ids), x, y);
}

const fullRing = centred(96, 96, (ctx) => glowLine(ctx, circle(CHARGE_RING_PX), WHITE, 2.4));
const prow = centred(72, 104, (ctx) => glowLine(ctx, mirrored('M0-44 26-16'), GREEN, 3));
/** All of the ship that can be hit. */
const heart = centredSprites(2, 24, 24, (ctx, radius: number) =>
  disc(ctx, 0, 0, radius + 1, { fill: WHITE, stroke: SPACE, width: 2.5 }),
);

const bubble = centred(80, 80, (ctx) => disc(ctx, 0, 0, 32, { fill: `${GREEN}22`, stroke: GREEN, width: 2 }));
const wingman = centred(32, 36, (ctx) => glowLine(ctx, mirrored('M0-12 4 0 11 8H0'), CYAN, 2));

/** What the parts put around the ship. */
function drawCompany(ctx: Ctx, state: ArmadaState, x: number, y: number, { clock, look }: View): void {
  for (const [share, fill] of isBurning(state)
    ? ([
        [1, `${GOLD}50`],
        [0.4, `${WHITE}d0`],
      ] as const)
    : [])
    block(ctx, x - SUNBEAM_HALF_PX * share, 0, 2 * SUNBEAM_HALF_PX * share, y - 26, fill);
  if (part(state, 'twin'))
    zoomed(ctx, FIELD.width - x, y, 0.75, () => drawShip(ctx, 0, 0, -state.ship.vx, clock, look));
  for (const px of wingmenPx(part(state, 'wingmen'))) stamp(ctx, wingman, x + px, y + 6);
  if (state.bubble) stamp(ctx, bubble, x, y);
  if (state.scrap > 0) block(ctx, x - 20, y + 44, (40 * state.scrap) / GOLD_A_REPAIR, 4, GREEN);
}

export function drawGoldRing(ctx: Ctx, x: number, y: number, radius: number, clock: number): void {
  for (const turn of ringDots.turns)
    stamp(ctx, ringDots.dot, x + Math.cos(turn + clock / 300) * radius, y + Math.sin(turn + clock / 300) * radius);
}

export function drawCharge(ctx: Ctx, x: number, y: number, share: number): void {
  if (share >= 1) return stamp(ctx, fullRing, x, y);
  ctx.beginPath();
  ctx.arc(x, y, CHARGE_RING_PX, -TAU / 4, TAU * (share - 0.25));
  ink(ctx, { stroke: `${PINK}80`, width: 2.5 });
}

export function drawPlayer(ctx: Ctx, state: ArmadaState, view: View, lag: number): void {
  const { ship, tick } = state;
  const leaving = state.outcome ? tick - state.endedAt : 0;
  const [x, y] = [ship.x - ship.vx * lag, ship.y - ship.vy * lag - leaving * leaving * 0.14];
  drawGoldRing(ctx, x, y, goldPx(state), view.calm ? 0 : view.clock);
  drawCharge(ctx, x, y, state.charge / FULL_CHARGE);
  drawCompany(ctx, state, x, y, view);
  // A slow pulse, and not a blink, marks a moment of safety.
  if (isSafe(state)) ctx.globalAlpha = 0.7 + Math.sin(tick / 5) * 0.2;
  drawFittedShip(ctx, x, y, ship.vx, view.clock, Object.keys(state.offers.held), view.look);
  ctx.globalAlpha = 1;
  if (canRam(state)) stamp(ctx, prow, x, y);
  stamp(ctx, heart(state.traits.radius), x, y);
  for (const offset of bladeOffsets(part(state, 'blades'), tick - lag))
    stampFast(ctx, blade, x + offset.x, y + offset.y, tick / 3, 1);
}
