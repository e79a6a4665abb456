import { cos, distance, sin, TAU, type Point } from '../../../sim/maths';
import { isBossPart, isFaded, KINDS } from './fleet';
import { isGuarded } from './guards';
import { BOSS_ENTER_TICKS } from './bosses';
import { part } from './parts';
import { drop, earn, GRADE_WORTH, gradeAt, repair, setMultiplier } from './scoring';
import { inSight, type ArmadaEmit, type ArmadaState, type Enemy, type Formation } from './state';

const ARC_PX = 150;
const PIECES: Partial<Record<Enemy['kind'], number>> = { gunship: 2, courier: 3, spinner: 3, turret: 4, core: 9 };

export const canBeHit = (enemy: Enemy): boolean =>
  enemy.health > 0 && inSight(enemy) && !isFaded(enemy) && (enemy.age > BOSS_ENTER_TICKS * 0.7 || !isBossPart(enemy));

export const formationOf = ({ formations }: ArmadaState, enemy: Enemy): Formation | undefined =>
  formations.find(({ id }) => id === enemy.formation);

export function nearestTo(state: ArmadaState, place: Point, reachPx: number): Enemy | null {
  let nearest: Enemy | null = null;
  let least = reachPx;
  for (const enemy of state.enemies) {
    const gap = canBeHit(enemy) ? distance(place, enemy) : least;
    if (gap < least) [nearest, least] = [enemy, gap];
  }
  return nearest;
}

function tally(state: ArmadaState, enemy: Enemy, points: number, emit: ArmadaEmit): void {
  const formation = formationOf(state, enemy);
  if (!formation) return;
  formation.worth += points;
  if (--formation.left > 0 || formation.broken) return;
  state.wipes++;
  if (formation.flight === 'boss') {
    state.stripped++;
    repair(state, enemy, emit);
  }
  const lured = formation.flight === 'boss' ? 0 : part(state, 'lure');
  emit({ type: 'wipe', x: enemy.x, y: enemy.y, value: earn(state, formation.worth * (1 + lured)) });
  setMultiplier(state, state.multiplier + 1, emit);
}

/** All that the boss commanded goes down with it, and pays nothing. */
function sinkBoss(state: ArmadaState, emit: ArmadaEmit): void {
  state.bosses++;
  state.squads = [];
  for (const other of state.enemies) {
    if (other.health > 0 && inSight(other)) emit({ type: `kill-${other.kind}`, x: other.x, y: other.y });
    other.health = 0;
  }
}

function kill(state: ArmadaState, enemy: Enemy, emit: ArmadaEmit): void {
  const { kind, x, y } = enemy;
  const grade = gradeAt(state, enemy, KINDS[kind].radius);
  const points = KINDS[kind].points * GRADE_WORTH[grade];
  const value = earn(state, points);
  emit({ type: `kill-${kind}`, x, y, value });
  if (grade === 2) emit({ type: 'pointBlank', x, y, value });
  drop(state, enemy, grade, PIECES[kind]);
  tally(state, enemy, points, emit);
  if (kind === 'core') return sinkBoss(state, emit);
  burst(state, enemy, part(state, 'shrapnel') && 2 + 3 * part(state, 'shrapnel'));
  if (grade === 2 && part(state, 'arc')) throwArc(state, enemy, 4 * part(state, 'arc'), emit);
}

export function throwArc(state: ArmadaState, { x, y }: Point, damage: number, emit: ArmadaEmit): void {
  const next = nearestTo(state, { x, y }, ARC_PX);
  if (!next) return;
  state.arcs.push({ from: { x, y }, to: { x: next.x, y: next.y }, at: state.tick });
  hurt(state, next, damage, emit);
}

/** Throws pellets all round a place. */
export function burst({ bolts, tick }: ArmadaState, { x, y }: Point, count: number): void {
  for (let i = 0; i < count; i++) {
    const radians = tick + (i * TAU) / count;
    bolts.push({
      x,
      y,
      vx: 9 * sin(radians),
      vy: 9 * cos(radians),
      kind: 'pellet',
      damage: 2,
      ticksLeft: 14,
      through: [],
    });
  }
}

/** A guarded part takes a third of the damage. */
export function hurt(state: ArmadaState, enemy: Enemy, damage: number, emit: ArmadaEmit): void {
  const guarded = isGuarded(state, enemy);
  enemy.health -= guarded ? damage / 3 : damage;
  if (enemy.health <= 0) return kill(state, enemy, emit);
  if (state.tick - enemy.struckAt < 6) return;
  enemy.struckAt = state.tick;
  emit({ type: guarded ? 'glance' : 'dent', x: enemy.x, y: enemy.y + KINDS[enemy.kind].radius * 0.7 });
}
