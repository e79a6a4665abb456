import { cos, distance, PI, sin, TAU, type Point } from '../../../sim/maths';
import { canBeHit, hurt, nearestTo } from './damage';
import { KINDS } from './fleet';
import { part } from './parts';
import { atShip, FIELD, inSight, sift, within, type ArmadaEmit, type ArmadaState, type Bolt } from './state';

/** Less than the smallest enemy is wide, so that no bolt steps over one. */
const BOLT_PX_PER_TICK = 17;
const SEEKER_PX_PER_TICK = 9;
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
  const speed = kind === 'seeker' ? SEEKER_PX_PER_TICK : BOLT_PX_PER_TICK;
  const { x, y } = state.ship;
  const [vx, vy] = [sin(radians) * speed, -cos(radians) * speed];
  state.bolts.push({ x: x + offsetPx, y: y - 8, vx, vy, kind, damage, ticksLeft, through: [] });
}

function fireNose(state: ArmadaState): void {
  const [lance, scatter] = [part(state, 'lance'), part(state, 'scatter')];
  const ticks = scatter ? SHORT_TICKS : LONG_TICKS;
  launch(state, lance ? 'lance' : 'bolt', 0, 0, 1 + lance * 1.8, ticks);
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
  for (const side of [-1, 1]) {
    if (beat % 2 === 1)
      for (let i = 1; i <= part(state, 'wings'); i++)
        launch(state, 'bolt', side * 22, side * i * 0.13, 0.8, LONG_TICKS);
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
  sift(state.bolts, (bolt) => {
    if (bolt.kind === 'seeker') chase(state, bolt);
    bolt.x += bolt.vx;
    bolt.y += bolt.vy;
    for (let i = 0; i < targets.length; i++) {
      const enemy = targets[i];
      if (!enemy || !within(bolt, enemy, reaches[i] ?? 0) || enemy.health <= 0 || bolt.through.includes(enemy.id))
        continue;
      hurt(state, enemy, bolt.damage, emit);
      if (bolt.kind !== 'lance') return false;
      bolt.through.push(enemy.id);
    }
    return --bolt.ticksLeft > 0 && inSight(bolt, 20);
  });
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
    for (const enemy of state.enemies)
      if (within(enemy, blade, BLADE_RADIUS + KINDS[enemy.kind].radius) && canBeHit(enemy))
        hurt(state, enemy, 0.5, emit);
  }
}
