import { cos, distance, PI, sin, TAU, type Point } from '../../../sim/maths';
import { burst, canBeHit, hurt, nearestTo, throwArc } from './damage';
import { KINDS } from './fleet';
import { paired, part } from './parts';
import { atShip, FIELD, inSight, sift, twinOf, within, type ArmadaEmit, type ArmadaState, type Bolt } from './state';

/** Less than the smallest enemy is wide, so that no bolt steps over one. */
const BOLT_PX_PER_TICK = 17;
const SEEKER_PX_PER_TICK = 9;
const SPEEDS = {
  bolt: BOLT_PX_PER_TICK,
  pellet: BOLT_PX_PER_TICK,
  lance: BOLT_PX_PER_TICK,
  seeker: SEEKER_PX_PER_TICK,
  mine: 2.2,
};
const MINE_REACH_PX = 22;
const FROZEN_TICKS = 120;
export const SUNBEAM_HALF_PX = 16;
const RELOAD_TICKS = 7;
const SHORT_TICKS = 17;
const LONG_TICKS = 46;
const BLADE_ORBIT_PX = 62;
const BLADE_RADIUS = 13;

/** `radians` is clockwise from straight ahead. */
function launch(
  state: ArmadaState,
  kind: Bolt['kind'],
  offsetPx: number,
  radians: number,
  damage: number,
  ticksLeft: number,
): void {
  const speed = SPEEDS[kind];
  const { x, y } = state.ship;
  const [vx, vy] = [sin(radians) * speed, -cos(radians) * speed];
  state.bolts.push({ x: x + offsetPx, y: y - 8, vx, vy, kind, damage, ticksLeft, through: [] });
}

function fireNose(state: ArmadaState): void {
  const [lance, scatter] = [part(state, 'lance'), part(state, 'scatter')];
  const ticks = scatter ? SHORT_TICKS : LONG_TICKS;
  const offsetsPx = part(state, 'twin') ? [0, twinOf(state).x - state.ship.x] : [0];
  for (const px of offsetsPx) launch(state, lance ? 'lance' : 'bolt', px, 0, 1 + lance * 1.8, ticks);
}

/** How far to each side of the ship its wingmen fly. */
export const wingmenPx = (rank: number): number[] => [-52, 52, -88, 88].slice(0, 2 * rank);

export const isBurning = (state: ArmadaState): boolean =>
  part(state, 'sunbeam') > 0 && state.clearTicks === 0 && Math.abs(state.ship.vx) + Math.abs(state.ship.vy) < 2.5;

/** The Sunbeam burns all that is ahead of a ship that is nearly still. */
export function burn(state: ArmadaState, emit: ArmadaEmit): void {
  const { ship } = state;
  for (const enemy of isBurning(state) ? state.enemies : [])
    if (canBeHit(enemy) && enemy.y < ship.y && Math.abs(enemy.x - ship.x) < SUNBEAM_HALF_PX + KINDS[enemy.kind].radius)
      hurt(state, enemy, 0.4, emit);
}

export function fireGuns(state: ArmadaState, emit: ArmadaEmit): void {
  if (state.tick % RELOAD_TICKS !== 0) return;
  const beat = state.tick / RELOAD_TICKS;
  if (beat % 2 === 0 || !part(state, 'lance')) fireNose(state);
  if (beat % 2 === 0) emit({ type: 'fire', ...atShip(state), value: part(state, 'lance') });
  const [scatter, seekers, broadside] = [part(state, 'scatter'), part(state, 'seekers'), part(state, 'broadside')];
  if (scatter && beat % 3 === 0)
    for (let i = -1 - scatter; i <= 1 + scatter; i++) launch(state, 'pellet', 0, i * 0.17, 0.8, 10);
  if (broadside > 1 && beat % 2 === 0) launch(state, 'pellet', 0, PI, 3, 14);
  const mines = part(state, 'mines');
  if (mines && beat % (8 / mines) === 0) launch(state, 'mine', 0, sin(beat) * 0.5, 7, 200);
  for (const px of beat % 4 === 0 ? wingmenPx(part(state, 'wingmen')) : [])
    launch(state, paired(state, 'wingmenSeekers') ? 'seeker' : 'bolt', px, 0, 1.3, LONG_TICKS);
  for (const side of [-1, 1]) {
    if (beat % 2 === 1)
      for (let i = 1; i <= part(state, 'wings'); i++)
        launch(state, paired(state, 'wingLances') ? 'lance' : 'bolt', side * 22, side * i * 0.13, 0.8, LONG_TICKS);
    if (broadside && beat % 2 === 0) launch(state, 'pellet', 0, (side * PI) / 2, 3, 14);
    if (seekers && beat % (6 / seekers) === 0) launch(state, 'seeker', side * 16, side * 1.1, 2, 80);
  }
}

function chase(state: ArmadaState, seeker: Bolt): void {
  const prey = nearestTo(state, seeker, FIELD.height);
  if (!prey) return;
  const scale = SEEKER_PX_PER_TICK / Math.max(1, distance(seeker, prey));
  seeker.vx += ((prey.x - seeker.x) * scale - seeker.vx) / 7;
  seeker.vy += ((prey.y - seeker.y) * scale - seeker.vy) / 7;
}

export function stepBolts(state: ArmadaState, emit: ArmadaEmit): void {
  const targets = state.enemies.filter(canBeHit);
  const reaches = targets.map(({ kind }) => KINDS[kind].radius + 4);
  // A hit may throw new bolts, so those in flight are taken out first.
  const flying = state.bolts.splice(0);
  sift(flying, (bolt) => {
    if (bolt.kind === 'seeker') chase(state, bolt);
    bolt.x += bolt.vx;
    bolt.y += bolt.vy;
    const spanPx = bolt.kind === 'mine' ? MINE_REACH_PX : 0;
    for (let i = 0; i < targets.length; i++) {
      const enemy = targets[i];
      if (
        !enemy ||
        !within(bolt, enemy, (reaches[i] ?? 0) + spanPx) ||
        enemy.health <= 0 ||
        bolt.through.includes(enemy.id)
      )
        continue;
      hurt(state, enemy, bolt.damage, emit);
      if (bolt.kind === 'mine' && paired(state, 'clusterMines')) burst(state, bolt, 12);
      if (bolt.kind === 'pellet' && paired(state, 'freezingShots')) enemy.frozenUntil = state.tick + FROZEN_TICKS;
      if (bolt.kind !== 'lance') return false;
      bolt.through.push(enemy.id);
    }
    return --bolt.ticksLeft > 0 && inSight(bolt, 20);
  });
  state.bolts.unshift(...flying);
}

/** Where the saw blades are, from the ship. */
export function bladeOffsets(rank: number, tick: number): Point[] {
  const offsets: Point[] = [];
  for (let i = 0; rank > 0 && i <= rank; i++) {
    const radians = tick / 11 + (i * TAU) / (rank + 1);
    offsets.push({ x: cos(radians) * BLADE_ORBIT_PX, y: sin(radians) * BLADE_ORBIT_PX });
  }
  return offsets;
}

export function spinBlades(state: ArmadaState, emit: ArmadaEmit): void {
  for (const { x, y } of bladeOffsets(part(state, 'blades'), state.tick)) {
    const blade = { x: state.ship.x + x, y: state.ship.y + y };
    sift(state.shots, (shot) => !within(shot, blade, BLADE_RADIUS));
    if (state.tick % 30 === 0 && paired(state, 'sparkingBlades')) throwArc(state, blade, 2, emit);
    for (const enemy of state.enemies)
      if (within(enemy, blade, BLADE_RADIUS + KINDS[enemy.kind].radius) && canBeHit(enemy))
        hurt(state, enemy, 0.5, emit);
  }
}
