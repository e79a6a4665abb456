import { clamp, distance, type Point } from '../../../sim/maths';
import { goldPx, part } from './parts';
import { atShip, FIELD, FULL_CHARGE, sift, within, type ArmadaEmit, type ArmadaState, type Grade } from './state';
import { knob } from './tuning';

/** What a kill, and then its salvage, are multiplied by at each grade. */
export const GRADE_WORTH = [1, 2, 5] as const;
const SALVAGE_POINTS = 10;
export const GOLD_A_REPAIR = 90;
const CATCH_PX = 24;
const FALL_PX_PER_TICK = 2.6;
const PULL_PX_PER_TICK = 13;

export function earn(state: ArmadaState, points: number): number {
  const held = state.charge >= FULL_CHARGE ? 1 + part(state, 'capacitor') : 1;
  const earned = Math.round(points * state.multiplier * held * (knob(state, 'pay') / 100));
  state.score += earned;
  return earned;
}

export function setMultiplier(state: ArmadaState, wanted: number, emit: ArmadaEmit): void {
  const value = clamp(wanted, 1, state.traits.topMultiplier);
  if (value > state.multiplier) emit({ type: 'multiplier', ...atShip(state), value });
  state.multiplier = value;
}

export function addCharge(state: ArmadaState, amount: number, emit: ArmadaEmit): void {
  if (state.charge >= FULL_CHARGE || part(state, 'midas')) return;
  state.charge = Math.min(FULL_CHARGE, state.charge + amount * (1 + part(state, 'fuse')));
  if (state.charge >= FULL_CHARGE) emit({ type: 'charged', ...atShip(state) });
}

export function gradeAt(state: ArmadaState, place: Point, radius: number): Grade {
  if (part(state, 'midas')) return 2;
  const rings = (distance(state.ship, place) - radius) / goldPx(state);
  return rings < 1 ? 2 : rings < 2 ? 1 : 0;
}

export function drop(state: ArmadaState, { x, y }: Point, grade: Grade, count = 1): void {
  for (let i = 0; i < count; i++)
    state.salvage.push({ x, y, vx: (i - (count - 1) / 2) * 1.1, vy: -2 - (i % 2), grade });
}

export function repair(state: ArmadaState, { x, y }: Point, emit: ArmadaEmit): void {
  if (state.hull < state.traits.hull) emit({ type: 'repair', x, y, value: ++state.hull });
}

function tinker(state: ArmadaState, emit: ArmadaEmit): void {
  if (state.hull < state.traits.hull) state.scrap += part(state, 'tinker');
  if (state.scrap < GOLD_A_REPAIR) return;
  state.scrap = 0;
  repair(state, state.ship, emit);
}

function collect(state: ArmadaState, grade: Grade, emit: ArmadaEmit): void {
  const refinery = part(state, 'refinery');
  const refined = grade === 2 ? 1 + 2 * refinery : refinery ? 0 : 1;
  earn(state, SALVAGE_POINTS * GRADE_WORTH[grade] * refined);
  if (grade === 2) {
    state.golds++;
    tinker(state, emit);
  }
  emit({ type: 'salvage', ...atShip(state), value: grade });
}

export function stepSalvage(state: ArmadaState, emit: ArmadaEmit): void {
  const { ship } = state;
  // A nova, like the end of a stage, brings in all that there is.
  const pullPx = state.clearTicks > 0 || state.nova ? 2 * FIELD.height : state.traits.pullPx;
  sift(state.salvage, (piece) => {
    if (within(piece, ship, CATCH_PX)) {
      collect(state, piece.grade, emit);
      return false;
    }
    if (within(piece, ship, pullPx)) {
      const scale = PULL_PX_PER_TICK / distance(piece, ship);
      piece.vx += ((ship.x - piece.x) * scale - piece.vx) / 5;
      piece.vy += ((ship.y - piece.y) * scale - piece.vy) / 5;
    } else {
      piece.vx *= 0.96;
      piece.vy += (FALL_PX_PER_TICK - piece.vy) / 20;
    }
    piece.x += piece.vx;
    piece.y += piece.vy;
    return piece.y < FIELD.height + 20;
  });
}
