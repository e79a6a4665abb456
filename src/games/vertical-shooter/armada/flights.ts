import { clamp, cos, length, sin, TAU, type Point } from '../../../sim/maths';
import { aboard, BOSSES, settle } from './bosses';
import { bossOf, trickOf } from './sectors';
import { FIELD, MIDDLE_X, type ArmadaState, type Enemy, type Squad } from './state';

const ENTER_TICKS = 60;
const HOLD_TICKS = 290;
const DIVE_PX_PER_TICK = 6;
const SPIRAL_TICKS = 520;
const LOOP_TICKS = 420;

/** The age at which a diver leaves its row. */
export const diveAge = (slot: number): number => 125 + slot * 22;

const enter = (age: number, y: number, fromY = -50): number => settle(age, y, ENTER_TICKS, fromY);

/** How far it has climbed away, once its time is up. */
const retreatPx = (age: number): number => (age > HOLD_TICKS ? ((age - HOLD_TICKS) * (age - HOLD_TICKS)) / 14 : 0);

/** A place in a row, which is narrowed and moved as far as it must be to stay on the field. */
function inRow({ x, count }: Squad, slot: number, gapPx: number): number {
  const gap = Math.min(gapPx, (FIELD.width - 80) / Math.max(1, count - 1));
  const half = (gap * (count - 1)) / 2;
  return clamp(x, 40 + half, FIELD.width - 40 - half) - half + slot * gap;
}

function dive({ ship }: ArmadaState, squad: Squad, enemy: Enemy): Point {
  const { x, y, vx, vy, age, slot } = enemy;
  if (age < diveAge(slot)) return { x: inRow(squad, slot, 62), y: enter(age, 130 + (slot % 2) * 34) };
  if (vy > 1) return { x: x + vx, y: y + vy };
  const [across, down] = [ship.x - x, Math.max(160, ship.y - y)];
  const scale = DIVE_PX_PER_TICK / length(across, down);
  return { x: x + across * scale, y: y + down * scale };
}

/** Where an enemy is at its age. */
export function placeOf(state: ArmadaState, squad: Squad, enemy: Enemy): Point {
  const { age, slot } = enemy;
  const { x, side, count } = squad;
  switch (squad.flight) {
    case 'vee': {
      const y = 270 - Math.abs(slot - (count - 1) / 2) * 36;
      return { x: inRow(squad, slot, 56) + side * 18 * sin(age / 40), y: enter(age, y) - retreatPx(age) };
    }
    case 'post':
      return { x: inRow(squad, slot, 120), y: enter(age, 160 + (slot % 2) * 50) - retreatPx(age) };
    case 'snake': {
      const along = age - slot * 17;
      return { x: x + side * 105 * sin(along / 42), y: along * 2.3 - 30 };
    }
    case 'swoop': {
      const share = (age - slot * 19) / 250;
      return { x: MIDDLE_X + side * (share * 540 - 270), y: 60 + x * 4.4 * share * (1 - share) };
    }
    case 'wheel': {
      const radians = side * (age / 55) + (slot * TAU) / count;
      return { x: x + 82 * cos(radians), y: enter(age, 60, -110) + age * 1.5 + 82 * sin(radians) };
    }
    case 'drift':
      return {
        x: inRow(squad, slot, 92) + side * 16 * sin(age / 60 + slot),
        y: age * (1.7 + ((slot * 3) % 4) * 0.16) - 35 - ((slot * 2) % 5) * 34,
      };
    case 'cross':
      return { x: MIDDLE_X + side * ((age - slot * 36) * 1.9 - 265), y: x + (slot % 2) * 44 };
    case 'streak': {
      const along = age - slot * 30;
      return { x: x + side * (along * 1.3 - 130 + (slot % 3) * 30), y: along * 3.6 - 30 };
    }
    case 'pulse':
      return { x: inRow(squad, slot, 100), y: age * 1.4 + 22 * sin(age / 17 + slot * 2) - 50 };
    case 'loop': {
      const along = age - slot * 22;
      const awayPx = retreatPx(along - LOOP_TICKS + HOLD_TICKS);
      return { x: MIDDLE_X + side * 170 * sin(along / 70), y: enter(along, 240) + 80 * sin(along / 35) - awayPx };
    }
    case 'spiral': {
      const along = age - slot * 24;
      const [px, radians] = [200 * (1 - along / SPIRAL_TICKS), (side * along) / 60];
      return { x: MIDDLE_X + px * sin(radians), y: enter(along, 290, 160) - px * cos(radians) };
    }
    case 'dive':
      return dive(state, squad, enemy);
    case 'boss':
      return aboard(BOSSES[bossOf(state)], trickOf(state), squad, enemy);
  }
}

/** It has left the field for good. */
export function hasFled({ flight, side }: Squad, { x, y, age, slot }: Enemy): boolean {
  if (flight === 'boss') return false;
  if (flight === 'spiral') return age - slot * 24 > SPIRAL_TICKS;
  if (flight === 'loop') return age > LOOP_TICKS && y < -30;
  if (flight === 'streak') return y > FIELD.height + 30;
  if (flight === 'swoop' || flight === 'cross') return side * (x - MIDDLE_X) > MIDDLE_X + 30;
  if (flight === 'vee' || flight === 'post') return age > HOLD_TICKS && y < -30;
  return y > FIELD.height + 30 || x < -30 || x > FIELD.width + 30;
}
