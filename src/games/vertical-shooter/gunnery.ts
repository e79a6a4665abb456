import { Button, type Input } from '../../sim/input';
import type { Point } from '../../sim/maths';
import { createRandom } from '../../sim/random';
import type { Emit } from '../../sim/rules';
import { sweepCircle } from '../../sim/sweep';
import {
  FOCUS_A_STEP,
  inField,
  KINDS,
  multiplier,
  MUZZLE_Y,
  newEnemy,
  TOP_MULTIPLIER,
  type Body,
  type Bullet,
  type Enemy,
  type ShooterCue,
  type ShooterState,
  type Weapon,
} from './state';

const MISS_COSTS_FOCUS = 2;
const MILESTONE_KILLS = 25;
const BOSS_WING = { offsetPx: 80, radius: 46 };

/** Each barrel is its offset from the nose, and its sideways speed as a share of the upward one. */
const GUNS: Record<Weapon, { reloadTicks: number; barrels: readonly (readonly [number, number])[] }> = {
  rapid: { reloadTicks: 6, barrels: [[0, 0]] },
  twin: {
    reloadTicks: 11,
    barrels: [
      [-18, 0],
      [18, 0],
    ],
  },
  spread: {
    reloadTicks: 14,
    barrels: [
      [-8, -0.2],
      [0, 0],
      [8, 0.2],
    ],
  },
};

/** The share of this tick after which two bodies, both already moved, first came within `radius`; null if never. */
export function meeting(a: Body, b: Body, radius: number): number | null {
  const move: Point = { x: a.vx - b.vx, y: a.vy - b.vy };
  return sweepCircle({ x: a.x - move.x, y: a.y - move.y }, move, b, radius);
}

export function pullTrigger(state: ShooterState, input: Input, emit: Emit<ShooterCue>): void {
  if (!((input.held | input.pressed) & (Button.action | Button.pointer))) return;
  const gun = state.weapon && GUNS[state.weapon];
  if (gun ? state.tick - state.firedAt < gun.reloadTicks : state.bullets.length > 0) return;
  const speed = state.tuning.bulletSpeed;
  const free = gun !== null || !state.enemies.some(inField);
  for (const [offset, slant] of gun?.barrels ?? [[0, 0]]) {
    state.bullets.push({ x: state.ship.x + offset, y: MUZZLE_Y, vx: slant * speed, vy: -speed, free });
  }
  state.firedAt = state.tick;
  emit({ type: 'fire', x: state.ship.x, y: MUZZLE_Y, value: gun?.barrels.length ?? 0 });
}

function destroy(state: ShooterState, enemy: Enemy, emit: Emit<ShooterCue>): void {
  const { kind, x, y, gift } = enemy;
  const waves = state.mode === 'waves';
  const points = waves ? KINDS[kind].points * multiplier(state) : 1;
  state.enemies.splice(state.enemies.indexOf(enemy), 1);
  state.score += points;
  state.kills++;
  if (gift) state.pickUps.push({ x, y, gift });
  if (kind === 'splitter') {
    for (const vx of [-1.4, 1.4]) {
      state.enemies.push({ ...newEnemy('shard', x + vx * 10, y, createRandom(state.seed, 'shard')), vx, vy: 3 });
    }
  }
  if (kind === 'boss') state.shots = [];
  emit({ type: `kill-${kind}`, x, y, value: points });
  if (!waves && state.kills % MILESTONE_KILLS === 0) {
    emit({ type: 'milestone', x, y, value: state.kills });
  }
}

function countHit(state: ShooterState, emit: Emit<ShooterCue>): void {
  state.hits++;
  state.longestStreak = Math.max(state.longestStreak, ++state.streak);
  if (state.mode !== 'waves') return;
  const before = multiplier(state);
  state.focus = Math.min(TOP_MULTIPLIER * FOCUS_A_STEP - 1, state.focus + 1);
  if (multiplier(state) > before) emit({ type: 'multiplier', x: state.ship.x, y: MUZZLE_Y, value: before + 1 });
}

function countMiss(state: ShooterState, bullet: Bullet, emit: Emit<ShooterCue>): void {
  state.misses++;
  state.streak = 0;
  state.focus = Math.max(0, state.focus - MISS_COSTS_FOCUS);
  emit({ type: 'miss', x: bullet.x, y: 0 });
}

/** When in this tick the bullet reaches the enemy. A boss is a hull and two wings. */
function impact(bullet: Bullet, enemy: Enemy): number {
  if (enemy.age < 0) return Infinity;
  const hull = meeting(bullet, enemy, KINDS[enemy.kind].radius) ?? Infinity;
  if (enemy.kind !== 'boss') return hull;
  const wing = { ...enemy, x: enemy.x + Math.sign(bullet.x - enemy.x) * BOSS_WING.offsetPx };
  return Math.min(hull, meeting(bullet, wing, BOSS_WING.radius) ?? Infinity);
}

function firstInPath(bullet: Bullet, enemies: readonly Enemy[]): Enemy | null {
  let first: Enemy | null = null;
  let soonest = Infinity;
  for (const enemy of enemies) {
    const share = impact(bullet, enemy);
    if (share < soonest) [first, soonest] = [enemy, share];
  }
  return first;
}

/** Each bullet stops at the first enemy along its path. */
export function stepBullets(state: ShooterState, emit: Emit<ShooterCue>): void {
  if (state.bullets.length === 0) return;
  state.bullets = state.bullets.filter((bullet) => {
    bullet.x += bullet.vx;
    bullet.y += bullet.vy;
    const enemy = firstInPath(bullet, state.enemies);
    if (!enemy) {
      if (bullet.y <= 0 && !bullet.free) countMiss(state, bullet, emit);
      return bullet.y > 0;
    }
    enemy.struckAt = state.tick;
    if (--enemy.hitsLeft === 0) destroy(state, enemy, emit);
    else emit({ type: 'dent', x: bullet.x, y: enemy.y + KINDS[enemy.kind].radius * 0.6 });
    countHit(state, emit);
    return false;
  });
}
