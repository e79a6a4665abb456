import { isLunging } from './bosses';
import { isBossPart } from './fleet';
import { gradeAt } from './scoring';
import { trickOf } from './sectors';
import type { ArmadaState, Enemy } from './state';

const SIDE_TICKS = 200;

const anyLiving = ({ enemies }: ArmadaState, is: (enemy: Enemy) => boolean): boolean =>
  enemies.some((enemy) => enemy.health > 0 && is(enemy));

const hasTurrets = (state: ArmadaState): boolean => anyLiving(state, ({ kind }) => kind === 'turret');

/** Whether a part of a boss is shielded just now, and so takes little damage. */
export function isGuarded(state: ArmadaState, enemy: Enemy): boolean {
  if (!isBossPart(enemy)) return false;
  const { slot, age } = enemy;
  const isCore = slot === 0;
  switch (trickOf(state).guard) {
    case 'none':
      return false;
    case 'turrets':
      return isCore && hasTurrets(state);
    case 'lunge':
      return isCore && !isLunging(age);
    case 'escorts':
      return isCore && anyLiving(state, (other) => !isBossPart(other) && other.y > 0);
    case 'tail':
      return anyLiving(state, (other) => isBossPart(other) && other.slot > slot);
    case 'sides':
      return isCore ? hasTurrets(state) : slot % 2 === Math.floor(age / SIDE_TICKS) % 2;
    case 'far':
      return isCore && gradeAt(state, enemy, 42) < 2;
  }
}
