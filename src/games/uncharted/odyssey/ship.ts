import type { Point } from '../../../sim/maths';
import { aboard } from './goods';
import { HURT_TICKS, SHIP, type Harm, type Odyssey, type Tell } from './state';

export const topStreak = (state: Odyssey): number => 6 + 3 * aboard(state, 'fiddler');

const leastStreak = (state: Odyssey): number => (aboard(state, 'figurehead') ? 4 : 1);

export function shiftStreak(state: Odyssey, by: number): void {
  state.streak = Math.max(leastStreak(state), Math.min(topStreak(state), state.streak + by));
  state.bestStreak = Math.max(state.bestStreak, state.streak);
}

/** Gold is `worth` times the streak, and each sea is richer. A beast that has lost patience pays nothing. */
export function pay(state: Odyssey, worth: number, { x, y }: Point, emit: Tell): void {
  if (state.foe?.patience === 0 && state.foe.health > 0) return;
  const rate =
    (1 + state.stage / 2) *
    (state.tuning.bounty / 100) *
    (aboard(state, 'idol') ? 1.5 : 1) *
    (aboard(state, 'icebox') ? 0.9 : 1);
  const value = Math.round(worth * state.streak * rate);
  state.score += value;
  emit({ type: 'gold', x, y, value });
}

export function mend(state: Odyssey, by: number, emit: Tell): void {
  const value = Math.min(by, state.tuning.hull - state.hull);
  state.hull += value;
  if (value > 0) emit({ type: 'mend', ...SHIP, value });
}

/** A ship that still reels from one blow does not take another. */
export function hurt(state: Odyssey, by: Harm, emit: Tell, cost = 1): void {
  if (state.hurtTicks > 0) return;
  if (state.plated) {
    state.plated = false;
    return emit({ type: 'glance', ...SHIP });
  }
  state.hull = Math.max(0, state.hull - cost - aboard(state, 'idol'));
  state.hurtTicks = HURT_TICKS;
  state.hurtBy = by;
  state.streak = leastStreak(state);
  state.blows++;
  emit({ type: 'crash', ...SHIP, by });
}
