import { Button, type Input } from '../../../sim/input';
import { canBeHit, hurt } from './damage';
import { part } from './parts';
import { drop } from './scoring';
import { atShip, FULL_CHARGE, sift, within, type ArmadaEmit, type ArmadaState } from './state';

export const NOVA_PX_PER_TICK = 16;
const NOVA_DAMAGE = 7;
const FAILSAFE_GOLD_PX = 160;
const SAFE_TICKS = 50;
const HOLE_TICKS = 420;
export const HOLE_PX = 130;

export function fireNova(state: ArmadaState, emit: ArmadaEmit): void {
  state.charge = 0;
  state.nova = { ...atShip(state), radius: 0, struck: [] };
  state.novaCatch = 0;
  if (part(state, 'hole'))
    state.hole = { x: state.ship.x, y: Math.max(160, state.ship.y - 150), until: state.tick + HOLE_TICKS };
  state.safeUntil = Math.max(state.safeUntil, state.tick + SAFE_TICKS);
  emit({ type: 'nova', ...atShip(state) });
}

/** One thumb both steers and fires, so it is the lifting of a finger, or the end of a click, that counts. */
export function triggerNova(state: ArmadaState, { held, pressed }: Input, emit: ArmadaEmit): void {
  const touching = (held & Button.pointer) !== 0;
  const wasTouching = (state.touching && !(pressed & Button.resumed)) || (pressed & Button.pointer) !== 0;
  state.touching = touching;
  const wanted = (wasTouching && !touching) || (pressed & Button.action) !== 0;
  if (wanted && state.charge >= FULL_CHARGE && state.clearTicks === 0) fireNova(state, emit);
}

export function stepNova(state: ArmadaState, emit: ArmadaEmit): void {
  const { nova } = state;
  if (!nova) return;
  nova.radius += NOVA_PX_PER_TICK;
  sift(state.shots, (shot) => {
    if (!within(shot, nova, nova.radius)) return true;
    drop(state, shot, part(state, 'failsafe') && nova.radius <= FAILSAFE_GOLD_PX ? 2 : 1);
    state.bestNova = Math.max(state.bestNova, ++state.novaCatch);
    return false;
  });
  for (const enemy of state.enemies) {
    if (!canBeHit(enemy) || !within(enemy, nova, nova.radius) || nova.struck.includes(enemy.id)) continue;
    nova.struck.push(enemy.id);
    enemy.beam = 0;
    hurt(state, enemy, NOVA_DAMAGE, emit);
  }
  if (nova.radius >= state.traits.novaPx) state.nova = null;
}

/** A black hole turns the shots that it swallows to gold, and wears down the ships over it. */
export function stepHole(state: ArmadaState, emit: ArmadaEmit): void {
  const { hole } = state;
  if (!hole) return;
  sift(state.shots, (shot) => {
    const swallowed = within(shot, hole, HOLE_PX);
    if (swallowed) drop(state, shot, 2);
    return !swallowed;
  });
  for (const enemy of state.enemies)
    if (canBeHit(enemy) && within(enemy, hole, HOLE_PX)) hurt(state, enemy, 0.06, emit);
  if (state.tick >= hole.until) state.hole = null;
}
