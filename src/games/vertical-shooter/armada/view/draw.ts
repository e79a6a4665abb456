import type { View } from '../../../../runtime/art';
import { block, disc, easeOut, faded, scatter, shape, traceRing } from '../../../../runtime/drawing';
import { stamp, stampFast, zoomed, type Ctx } from '../../../../runtime/sprites';
import { brackets, flare } from '../../view/craft';
import { CYAN, GOLD, ORANGE, PINK, RED, SPACE, WHITE } from '../../view/glow';
import { warnsOfLunge } from '../bosses';
import { launchDue } from '../enemies';
import { BEAM_HALF_PX, BURN_TICKS, GUNS, isFaded, KINDS, solidPx } from '../fleet';
import { diveAge } from '../flights';
import { isGuarded } from '../guards';
import { CHILLED_PACE, isChilled } from '../harm';
import { NOVA_PX_PER_TICK } from '../nova';
import { gradeAt } from '../scoring';
import { bossOf, isBossStage, trickOf } from '../sectors';
import { FIELD, inSight, SHOT_RADIUS, type ArmadaState, type Enemy } from '../state';
import { core, drawHulk, frame, segment, shield, turret } from './bosses';
import { hullOf } from './hulls';
import { blackHole, boltSprite, frost, salvageSprite, shotSprite } from './ordnance';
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

function pictureOf(state: ArmadaState, enemy: Enemy, clock: number) {
  const { kind, gun, id } = enemy;
  if (kind === 'core') return core(isGuarded(state, enemy) ? 0 : 1);
  if (kind === 'turret') return turret(gun ?? 'fan');
  return hullOf(kind, kind === 'rock' ? id : clock / 16 + id);
}

function drawEnemy(ctx: Ctx, state: ArmadaState, enemy: Enemy, view: View, lag: number): void {
  const { kind, gun, health, fullHealth, age, slot } = enemy;
  const { radius } = KINDS[kind];
  const x = enemy.x - enemy.vx * lag;
  const y = enemy.y - enemy.vy * lag - (view.calm ? 0 : Math.max(0, 3 - (state.tick - enemy.struckAt)));
  if (enemy.beam > 0) drawBeam(ctx, x, y, enemy.beam);
  faded(ctx, isFaded(enemy) ? 0.25 : 1, () => stamp(ctx, pictureOf(state, enemy, view.clock), x, y));
  if (kind === 'turret' && isGuarded(state, enemy)) stamp(ctx, shield, x, y);
  if (state.tick < enemy.frozenUntil) stamp(ctx, frost, x, y, 0, 2);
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

/** All of a boss that cannot be hit. In its second phase it is on fire. */
function drawFrames(ctx: Ctx, state: ArmadaState, view: View, lag: number): void {
  const { motion } = trickOf(state);
  for (const { kind, age, ...body } of state.enemies.toReversed()) {
    const [x, y] = [body.x - body.vx * lag, body.y - body.vy * lag];
    if (kind === 'turret' && motion === 'snake') stamp(ctx, segment, x, y);
    if (kind !== 'core') continue;
    if (motion === 'lunge' && warnsOfLunge(age)) block(ctx, x - 160, y, 320, 340, `${RED}30`);
    stamp(ctx, frame(bossOf(state)), x, y);
    for (const [i, px] of state.formations.some(({ enraged }) => enraged) ? [-58, 52, -30, 34].entries() : [])
      stampFast(
        ctx,
        flare(ORANGE),
        x + px,
        y - 16 - (i >> 1) * 34,
        0,
        1 + (view.calm ? 0 : Math.sin(view.clock / 9 + i * 2) * 0.3),
      );
  }
}

/** The flagship's hulk drifts down past the ship, which flies clear. */
function drawFinale(ctx: Ctx, state: ArmadaState, { blend, calm, clock }: View): void {
  const age = state.tick - state.endedAt + blend;
  const y = calm ? 200 : 340 * easeOut(age / 110) - 140;
  zoomed(ctx, FIELD.width / 2, y, 1, () => drawHulk(ctx, bossOf(state), calm ? 0 : clock));
}

export function draw(ctx: Ctx, state: ArmadaState, view: View): void {
  const lag = lagOf(state, view);
  const { nova, hole } = state;
  drawSkyOf(ctx, state, view);
  if (hole && !state.outcome)
    stampFast(
      ctx,
      blackHole,
      hole.x,
      hole.y,
      view.calm ? 0 : -view.clock / 20,
      Math.min(1, (hole.until - state.tick) / 20),
    );
  if (state.outcome && state.hull > 0) drawFinale(ctx, state, view);
  if (isBossStage(state)) drawFrames(ctx, state, view, lag);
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
  for (const shot of state.shots) {
    const chilled = isChilled(state, shot);
    const back = chilled ? lag * CHILLED_PACE : lag;
    if (chilled) stamp(ctx, frost, shot.x - shot.vx * back, shot.y - shot.vy * back);
    stamp(ctx, shotSprite(Number(shot.aimed)), shot.x - shot.vx * back, shot.y - shot.vy * back);
  }
  if (view.upright) return;
  ctx.fillStyle = '#7b84a6';
  for (const x of [0, FIELD.width - 2]) ctx.fillRect(x, 0, 2, FIELD.height);
}

export function drawGhost(ctx: Ctx, ghost: ArmadaState, state: ArmadaState, view: View): void {
  if (ghost.outcome || ghost.stage !== state.stage) return;
  const { x, y, vx, vy } = ghost.ship;
  const lag = lagOf(ghost, view);
  drawFittedShip(ctx, x - vx * lag, y - vy * lag, vx, view.clock, Object.keys(ghost.offers.held), view.look);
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
