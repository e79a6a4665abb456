import { distance, type Point } from '../../../sim/maths';
import { isBossPart, KINDS } from './fleet';
import { BOSS_ENTER_TICKS } from './flights';
import { part } from './parts';
import { drop, earn, GRADE_WORTH, gradeAt, setMultiplier } from './scoring';
import { inSight, type ArmadaEmit, type ArmadaState, type Enemy, type Formation } from './state';

const ARC_PX = 150;
const PIECES: Partial<Record<Enemy['kind'], number>> = { gunship: 2, spinner: 3, turret: 4, core: 9 };

export const canBeHit = (enemy: Enemy): boolean =>
  enemy.health > 0 && inSight(enemy) && (enemy.age > BOSS_ENTER_TICKS * 0.7 || !isBossPart(enemy));

export const formationOf = ({ formations }: ArmadaState, enemy: Enemy): Formation | undefined =>
  formations.find(({ id }) => id === enemy.formation);

export const hasTurrets = ({ enemies }: ArmadaState): boolean =>
  enemies.some(({ kind, health }) => kind === 'turret' && health > 0);

export function nearestTo(state: ArmadaState, place: Point, reachPx: number): Enemy | null {
  let nearest: Enemy | null = null;
  let least = reachPx;
  for (const enemy of state.enemies) {
    const gap = canBeHit(enemy) ? distance(place, enemy) : least;
    if (gap < least) [nearest, least] = [enemy, gap];
  }
  return nearest;
}

export function repair(state: ArmadaState, { x, y }: Point, emit: ArmadaEmit): void {
  if (state.hull < state.traits.hull) emit({ type: 'repair', x, y, value: ++state.hull });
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
  const next = grade === 2 && part(state, 'arc') ? nearestTo(state, enemy, ARC_PX) : null;
  if (!next) return;
  state.arcs.push({ from: { x, y }, to: { x: next.x, y: next.y }, at: state.tick });
  hurt(state, next, 4 * part(state, 'arc'), emit);
}

/** A core takes a third of the damage while any of its turrets stands. */
export function hurt(state: ArmadaState, enemy: Enemy, damage: number, emit: ArmadaEmit): void {
  enemy.health -= enemy.kind === 'core' && hasTurrets(state) ? damage / 3 : damage;
  if (enemy.health <= 0) return kill(state, enemy, emit);
  if (state.tick - enemy.struckAt < 6) return;
  enemy.struckAt = state.tick;
  emit({ type: 'dent', x: enemy.x, y: enemy.y + KINDS[enemy.kind].radius * 0.7 });
}
