import type { View } from '../../../../runtime/art';
import { block, disc, scatter, shape, traceRing } from '../../../../runtime/drawing';
import { stamp, stampFast, type Ctx } from '../../../../runtime/sprites';
import { brackets, flare } from '../../view/craft';
import { CYAN, GOLD, PINK, RED, SPACE, WHITE } from '../../view/glow';
import { hasTurrets } from '../damage';
import { launchDue } from '../enemies';
import { BEAM_HALF_PX, BURN_TICKS, GUNS, KINDS, solidPx } from '../fleet';
import { diveAge } from '../flights';
import { NOVA_PX_PER_TICK } from '../nova';
import { gradeAt } from '../scoring';
import { isBossStage, sectorOf } from '../sectors';
import { FIELD, inSight, SHOT_RADIUS, type ArmadaState, type Enemy } from '../state';
import { core, frame, hullOf, turret } from './hulls';
import { boltSprite, salvageSprite, shotSprite } from './ordnance';
import { drawFittedShip, drawPlayer } from './ship';
import { drawSigns } from './signs';
import { drawSkyOf } from './skies';

const WARNING_TICKS = 22;

/** How far back along its last move a body is drawn. Nothing moves in the ending, or while an offer waits. */
const lagOf = (state: ArmadaState, view: View): number => (state.outcome || state.offers.question ? 0 : 1 - view.blend);

export function drawBeam(ctx: Ctx, x: number, y: number, beam: number): void {
  if (beam > BURN_TICKS) {
    block(ctx, x - BEAM_HALF_PX, y, BEAM_HALF_PX * 2, FIELD.height - y, `${RED}28`);
    ctx.fillStyle = RED;
    for (let top = y + (-beam & 15); top < FIELD.height; top += 16) ctx.fillRect(x - 1.5, top, 3, 7);
    return;
  }
  const half = BEAM_HALF_PX * Math.min(1, 0.4 + beam / 6);
  for (const [share, fill] of [
    [1.5, `${RED}60`],
    [1, RED],
    [0.5, WHITE],
  ] as const) {
    block(ctx, x - half * share, y, half * share * 2, FIELD.height - y, fill);
  }
}

function pictureOf(state: ArmadaState, { kind, gun, id }: Enemy, clock: number) {
  if (kind === 'core') return core(hasTurrets(state) ? 0 : 1);
  if (kind === 'turret' && gun) return turret(gun);
  return hullOf(kind, kind === 'rock' ? id : clock / 16 + id);
}

function drawEnemy(ctx: Ctx, state: ArmadaState, enemy: Enemy, view: View, lag: number): void {
  const { kind, gun, health, fullHealth, age, slot } = enemy;
  const { radius } = KINDS[kind];
  const x = enemy.x - enemy.vx * lag;
  const y = enemy.y - enemy.vy * lag - (view.calm ? 0 : Math.max(0, 3 - (state.tick - enemy.struckAt)));
  if (enemy.beam > 0) drawBeam(ctx, x, y, enemy.beam);
  stamp(ctx, pictureOf(state, enemy, view.clock), x, y);
  if (kind === 'diver' && age < diveAge(slot) && age > diveAge(slot) - 36) stamp(ctx, brackets(RED), x, y);
  // A gun glows as it is about to fire.
  if (gun && enemy.reload < WARNING_TICKS && GUNS[gun].reloadTicks > 60)
    stampFast(ctx, flare(RED), x, y + 6, 0, 0.8 - Math.max(0, enemy.reload) / 40);
  if (kind === 'core' || fullHealth < 5 || health === fullHealth) return;
  block(ctx, x - 19, y - radius - 10, 38, 6, SPACE);
  block(
    ctx,
    x - 18,
    y - radius - 9,
    (36 * Math.max(0, health)) / fullHealth,
    4,
    gradeAt(state, enemy, radius) === 2 ? GOLD : WHITE,
  );
}

function drawLightning(ctx: Ctx, { from, to, at }: ArmadaState['arcs'][number]): void {
  const corners = [1, 2, 3, 4].map((i) => {
    const jolt = (n: number): number => scatter(at + i * n) * 26 - 13;
    return `${from.x + ((to.x - from.x) * i) / 5 + jolt(3)} ${from.y + ((to.y - from.y) * i) / 5 + jolt(7)}`;
  });
  const path = `M${from.x} ${from.y} ${corners.join(' ')} ${to.x} ${to.y}`;
  shape(ctx, path, { stroke: `${CYAN}70`, width: 7 });
  shape(ctx, path, { stroke: WHITE, width: 2 });
}

export function draw(ctx: Ctx, state: ArmadaState, view: View): void {
  const lag = lagOf(state, view);
  const { nova } = state;
  drawSkyOf(ctx, state, view);
  for (const { kind, x, y, vx, vy } of state.enemies)
    if (kind === 'core') stamp(ctx, frame(sectorOf(state).index), x - vx * lag, y - vy * lag);
  for (const { grade, x, y, vx, vy } of state.salvage) stamp(ctx, salvageSprite(grade), x - vx * lag, y - vy * lag);
  for (const { kind, x, y, vx, vy } of state.outcome ? [] : state.bolts)
    stampFast(ctx, boltSprite(kind), x - vx * lag, y - vy * lag, Math.atan2(vx, -vy), 1);
  for (const enemy of state.enemies) if (inSight(enemy, 50)) drawEnemy(ctx, state, enemy, view, lag);
  for (const arc of state.arcs) drawLightning(ctx, arc);
  if (nova) {
    const radius = nova.radius - NOVA_PX_PER_TICK * lag;
    disc(ctx, nova.x, nova.y, radius - 12, { stroke: `${PINK}50`, width: 22 });
    disc(ctx, nova.x, nova.y, radius, { stroke: WHITE, width: 4 });
  }
  if (state.hull > 0) drawPlayer(ctx, state, view, lag);
  drawSigns(ctx, state, view);
  // Last of all, so that nothing ever hides one.
  for (const { aimed, x, y, vx, vy } of state.shots) stamp(ctx, shotSprite(Number(aimed)), x - vx * lag, y - vy * lag);
  if (view.upright) return;
  ctx.fillStyle = '#7b84a6';
  for (const x of [0, FIELD.width - 2]) ctx.fillRect(x, 0, 2, FIELD.height);
}

export function drawGhost(ctx: Ctx, ghost: ArmadaState, state: ArmadaState, view: View): void {
  if (ghost.outcome || ghost.stage !== state.stage) return;
  const { x, y, vx, vy } = ghost.ship;
  const lag = lagOf(ghost, view);
  drawFittedShip(ctx, x - vx * lag, y - vy * lag, vx, view.clock, Object.keys(ghost.offers.held));
}

export function traceHazards(ctx: Ctx, state: ArmadaState, view: View): void {
  const lag = lagOf(state, view);
  for (const { x, y, vx, vy } of state.shots) traceRing(ctx, x - vx * lag, y - vy * lag, SHOT_RADIUS + 5);
  for (const enemy of state.enemies) {
    const [x, y] = [enemy.x - enemy.vx * lag, enemy.y - enemy.vy * lag];
    traceRing(ctx, x, y, solidPx(enemy) + 6);
    if (enemy.beam > 0) ctx.rect(x - BEAM_HALF_PX, y, BEAM_HALF_PX * 2, FIELD.height - y);
  }
}

/** A boss comes on after the stage's lull. */
export function scenes(state: ArmadaState): ArmadaState[] {
  if (!isBossStage(state)) return [];
  const scene = structuredClone(state);
  launchDue(scene);
  return [scene];
}
