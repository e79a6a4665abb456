import { stingOf } from '../../../sim/encore';
import type { Point } from '../../../sim/maths';
import { sweepCircle } from '../../../sim/sweep';
import type { Body } from '../state';
import { canBeHit, hurt } from './damage';
import { BEAM_HALF_PX, BURN_TICKS, isBossPart, solidPx } from './fleet';
import { fireNova } from './nova';
import { goldPx, paired, part } from './parts';
import { addCharge, drop, earn, setMultiplier } from './scoring';
import {
  atShip,
  FULL_CHARGE,
  inSight,
  SHOT_RADIUS,
  sift,
  within,
  type ArmadaEmit,
  type ArmadaState,
  type Enemy,
} from './state';

const SAFE_TICKS = 130;
const RAM_TICKS = 120;
const RAM_PX = 40;
const RAM_BLAST_PX = 130;
const RAM_GOLD = 4;
/** Time to back out from among the rest of the formation. */
const RAM_SAFE_TICKS = 30;
export const CHILLED_PACE = 0.55;
const GRAZE_CHARGE = 8;
const GRAZE_POINTS = 5;

/** Whether a body came within `reachPx` of the ship at any moment of this tick. */
function meets(ship: Body, body: Body, reachPx: number): boolean {
  if (!within(ship, body, reachPx + 30)) return false;
  const back = { x: ship.vx - body.vx, y: ship.vy - body.vy };
  return sweepCircle(body, back, ship, reachPx) !== null;
}

export const isSafe = ({ tick, safeUntil }: ArmadaState): boolean => tick < safeUntil;
export const canRam = (state: ArmadaState): boolean => part(state, 'ram') > 0 && state.tick >= state.ramReadyAt;

function pop(state: ArmadaState, emit: ArmadaEmit): void {
  state.bubble = false;
  state.safeUntil = state.tick + SAFE_TICKS;
  emit({ type: 'popped', ...atShip(state) });
  if (paired(state, 'burstingBubble')) fireNova(state, emit);
}

function strike(state: ArmadaState, blow: NonNullable<ArmadaState['blow']>, emit: ArmadaEmit): void {
  if (isSafe(state)) return;
  if (part(state, 'failsafe') && state.charge >= FULL_CHARGE) return fireNova(state, emit);
  if (state.bubble) return pop(state, emit);
  state.hull = Math.max(0, state.hull - stingOf(state));
  state.hits++;
  state.blow = blow;
  state.safeUntil = state.tick + SAFE_TICKS;
  if (part(state, 'capacitor')) state.charge = 0;
  setMultiplier(state, Math.floor(state.multiplier / 2), emit);
  if (state.hull === 0) {
    state.outcome = 'lost';
    state.endedAt = state.tick;
  }
  emit({ type: 'hit', ...atShip(state), value: state.hull });
}

function graze(state: ArmadaState, { x, y }: Point, emit: ArmadaEmit): void {
  state.grazes++;
  earn(state, GRAZE_POINTS);
  addCharge(state, GRAZE_CHARGE, emit);
  const vanes = part(state, 'vanes');
  if (vanes) drop(state, { x, y }, vanes > 1 || state.grazes % 3 === 0 ? 2 : 1);
  emit({ type: 'graze', x, y, value: state.charge });
}

export const isChilled = (state: ArmadaState, shot: Point): boolean =>
  part(state, 'frost') > 0 && within(shot, state.ship, goldPx(state));

export function stepShots(state: ArmadaState, emit: ArmadaEmit): void {
  const { ship, traits } = state;
  sift(state.shots, (shot) => {
    const pace = isChilled(state, shot) ? CHILLED_PACE : 1;
    shot.x += shot.vx * pace;
    shot.y += shot.vy * pace;
    if (!within(shot, ship, traits.grazePx) || isSafe(state)) return inSight(shot, 12);
    if (meets(ship, shot, traits.radius + SHOT_RADIUS)) {
      strike(state, { x: shot.x, y: shot.y, by: shot.by, how: 'shot' }, emit);
      return false;
    }
    if (!shot.grazed) graze(state, shot, emit);
    shot.grazed = true;
    return true;
  });
}

function meetBeam(state: ArmadaState, { x, y, beam, kind }: Enemy, emit: ArmadaEmit): void {
  const { ship, traits } = state;
  if (beam === 0 || beam > BURN_TICKS || ship.y < y || isSafe(state)) return;
  const gap = Math.abs(ship.x - x) - BEAM_HALF_PX;
  if (gap < traits.radius) strike(state, { x, y: ship.y, by: kind, how: 'beam' }, emit);
  else if (gap < traits.grazePx && beam % 12 === 0) graze(state, { x, y: ship.y }, emit);
}

function ram(state: ArmadaState, enemy: Enemy, emit: ArmadaEmit): void {
  state.ramReadyAt = state.tick + RAM_TICKS / part(state, 'ram');
  state.safeUntil = Math.max(state.safeUntil, state.tick + RAM_SAFE_TICKS);
  drop(state, enemy, 2, RAM_GOLD);
  sift(state.shots, (shot) => {
    const near = within(shot, enemy, RAM_BLAST_PX);
    if (near) drop(state, shot, 2);
    return !near;
  });
  hurt(state, enemy, enemy.health, emit);
  emit({ type: 'ram', x: enemy.x, y: enemy.y });
}

export function meetEnemies(state: ArmadaState, emit: ArmadaEmit): void {
  for (const enemy of state.enemies) {
    if (!canBeHit(enemy) || state.outcome) continue;
    const { x, y, kind } = enemy;
    meetBeam(state, enemy, emit);
    if (!meets(state.ship, enemy, solidPx(enemy) + RAM_PX)) continue;
    if (canRam(state) && !isBossPart(enemy)) ram(state, enemy, emit);
    else if (meets(state.ship, enemy, solidPx(enemy) + state.traits.radius))
      strike(state, { x, y, by: kind, how: 'rammed' }, emit);
  }
}
