import { approach, atan2, clamp, cos, lerp, PI, sin, type Point } from '../../sim/maths';
import { randomChance } from '../../sim/random';
import type { Emit } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { bossHits, bossOf, isBossWave } from './dealing';
import { FIELD, inField, OFFSTAGE_PX, SHIP_Y, type Enemy, type ShooterCue, type ShooterState } from './state';
import { atWave } from './tuning';

const DOWN = PI / 2;
const ENTRY_TICKS = 80;
export const WIND_UP_TICKS = 32;
const TOP_SHOT_PX_PER_TICK = 18;
/** A diver steers only above this line, so that a late sidestep beats it. */
const COMMITTED_Y = 340;
/** However few are left, they share the wave's fire as if they were this many. */
const FEWEST_GUNS = 5;
/** After this long a wave's stragglers all aim, so that no spot on the ship's line is safe for ever. */
const PATIENCE_TICKS = 1200;

const shotSpeed = ({ mode, tuning, wave }: ShooterState): number =>
  mode === 'waves'
    ? Math.min(TOP_SHOT_PX_PER_TICK, atWave(wave, tuning.startShotSpeed, tuning.lateShotSpeed))
    : tuning.shotSpeed;

const waveShotsPerSecond = ({ tuning, wave }: ShooterState): number => atWave(wave, tuning.startFire, tuning.lateFire);

/** Fires one shot at each angle, clockwise from the right. Nothing fires from out of sight. */
function fire(state: ShooterState, enemy: Enemy, angles: readonly number[], emit: Emit<ShooterCue>, offsetX = 0): void {
  const muzzle = { x: enemy.x + offsetX, y: enemy.y + (enemy.kind === 'boss' ? 50 : 14) };
  if (!inField(enemy) || !inField(muzzle)) return;
  const speed = shotSpeed(state);
  for (const radians of angles) {
    const [vx, vy] = radians === DOWN ? [0, speed] : [cos(radians) * speed, sin(radians) * speed];
    state.shots.push({ x: muzzle.x, y: muzzle.y, vx, vy, by: enemy.kind });
  }
  emit({ type: 'enemyFire', ...muzzle });
}

const angleToShip = ({ ship }: ShooterState, from: Point): number => atan2(SHIP_Y - from.y - 14, ship.x - from.x);

function flyTo(enemy: Enemy, x: number, y: number): void {
  enemy.vx = x - enemy.x;
  enemy.vy = y - enemy.y;
}

/** Sets this tick's movement. The formation's sway takes its flanks over both ends of the ship's line. */
function fly(state: ShooterState, enemy: Enemy, sway: Point): void {
  const x = enemy.home.x + sway.x;
  const y = enemy.home.y + sway.y;
  if (enemy.flight === 'hold') {
    flyTo(enemy, x, y);
  } else if (enemy.flight === 'enter') {
    const share = enemy.age / ENTRY_TICKS;
    const eased = share * (2 - share);
    const swoopPx = enemy.from.y > 0 ? sin(share * PI) * 150 : 0;
    flyTo(enemy, lerp(enemy.from.x, x, eased), lerp(enemy.from.y, y, eased) + swoopPx);
    if (share >= 1) Object.assign(enemy, { flight: 'hold', age: 1 });
  } else if (enemy.flight === 'dive') {
    enemy.vy = approach(enemy.vy, shotSpeed(state) + 1.5, 0.2);
    if (enemy.y < COMMITTED_Y) enemy.vx = approach(enemy.vx, clamp((state.ship.x - enemy.x) / 36, -5, 5), 0.25);
    if (enemy.y > FIELD.height + OFFSTAGE_PX) {
      const from = { x, y: -OFFSTAGE_PX };
      Object.assign(enemy, { ...from, from, vx: 0, vy: 0, flight: 'enter', age: 0 });
    }
  }
}

/** Each boss has its own volleys, and below half health it fires half as often again. */
function bossAttack(state: ShooterState, boss: Enemy, emit: Emit<ShooterCue>): void {
  const fury = boss.hitsLeft * 2 <= bossHits(state) ? 1.5 : 1;
  const beatTicks = Math.max(20, Math.round(210 / (waveShotsPerSecond(state) + 1) / fury));
  if (boss.age % beatTicks !== 0) return;
  const beat = boss.age / beatTicks;
  const fan = (middle: number, count: number, gap: number): number[] =>
    Array.from({ length: count }, (_, i) => middle + (i - (count - 1) / 2) * gap);
  const aimed = angleToShip(state, { x: boss.x, y: boss.y + 36 });
  const design = bossOf(state.wave);
  if (beat % 3 === 0) fire(state, boss, fan(aimed, design === 0 ? 1 : 3, 0.3), emit);
  else if (design === 0) fire(state, boss, fan(DOWN, 3 + (beat % 3), 0.36), emit);
  else if (design === 1) for (const x of [-96, 96]) fire(state, boss, fan(DOWN, 2, 0.26 * (beat % 3)), emit, x);
  else fire(state, boss, fan(DOWN + sin(beat) * 0.4, 5, 0.38), emit);
}

function attack(state: ShooterState, enemy: Enemy, chance: number, emit: Emit<ShooterCue>): void {
  if (enemy.kind === 'boss') return bossAttack(state, enemy, emit);
  if (enemy.windUp > 0) {
    if (--enemy.windUp > 0) return;
    if (enemy.kind !== 'diver') return fire(state, enemy, [angleToShip(state, enemy)], emit);
    Object.assign(enemy, { flight: 'dive', age: 1 });
    emit({ type: 'dive', x: enemy.x, y: enemy.y });
  } else if (randomChance(enemy.random, chance)) {
    const aims = enemy.kind === 'aimer' || state.waveTicks > PATIENCE_TICKS;
    if (aims || enemy.kind === 'diver') enemy.windUp = WIND_UP_TICKS;
    else fire(state, enemy, [DOWN], emit);
  }
}

const isGone = ({ flight, x, y }: Enemy): boolean =>
  flight === 'cross' && (x < -OFFSTAGE_PX || x > FIELD.width + OFFSTAGE_PX || y > FIELD.height + OFFSTAGE_PX);

/** Moves every enemy, lets those in sight attack, and drops those that have flown by. */
export function stepEnemies(state: ShooterState, emit: Emit<ShooterCue>): void {
  const { mode, enemies, waveTicks } = state;
  const swayPx = isBossWave(state.wave) ? 160 : state.wave < 4 ? 185 : 118;
  const sway = { x: sin(waveTicks / 70) * swayPx, y: sin(waveTicks / 31) * 8 };
  const shotsPerSecond =
    mode === 'waves' ? waveShotsPerSecond(state) / Math.max(FEWEST_GUNS, enemies.length) : state.tuning.fireRate;
  for (const enemy of enemies) {
    if (++enemy.age <= 0) continue;
    fly(state, enemy, sway);
    enemy.x += enemy.vx;
    enemy.y += enemy.vy;
    const armed = mode === 'waves' ? enemy.flight === 'hold' : mode === 'survival';
    if (armed && !state.outcome) attack(state, enemy, shotsPerSecond / TICKS_PER_SECOND, emit);
  }
  if (enemies.some(isGone)) state.enemies = enemies.filter((enemy) => !isGone(enemy));
}
