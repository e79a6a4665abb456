import { stingOf } from '../../../sim/encore';
import { clamp } from '../../../sim/maths';
import { GROUND_Y, MIDDLE_X } from '../state';
import { planted } from './seeds';
import { at, enter, type SeasonsEmit, type SeasonsState } from './state';
import { knob } from './tuning';

export const POINTS = { burst: 4, giantHit: 5, giant: 60, rain: 3, gold: 6, daring: 15, daySecond: 5 };
/** What each step of heat adds to all that is earned. */
export const HEAT_PAY = 0.5;
/** This much water grows a flower. */
export const WATER_A_FLOWER = 5;
/** A garden drinks by the square of how full it is, so that it settles at the size that its gardener's catching earns. */
const THIRST = 0.075;
const POLLEN_A_PIP = 900;
export const PIP_PX_PER_TICK = 11;

export const multiplierOf = ({ water }: SeasonsState): number => 1 + Math.floor(water / WATER_A_FLOWER);

/** Adds points at the multiplier, and returns what they came to. */
export function earn(state: SeasonsState, points: number): number {
  const share = (knob(state, 'pay') / 100) * (1 - 0.03 * planted(state, 'moss'));
  const earned = Math.round(points * multiplierOf(state) * (1 + HEAT_PAY * state.heat) * share);
  state.score += earned;
  return earned;
}

export function water(state: SeasonsState, amount: number, emit: SeasonsEmit): void {
  const before = multiplierOf(state);
  state.water = clamp(state.water + amount, 0, state.traits.topMultiplier * WATER_A_FLOWER - 0.01);
  const value = multiplierOf(state);
  state.bestMultiplier = Math.max(state.bestMultiplier, value);
  if (value > before) emit({ type: 'bloom', x: state.leaf.x, y: GROUND_Y, value });
}

export function dry(state: SeasonsState): void {
  const full = (multiplierOf(state) - 1) / state.traits.topMultiplier;
  state.water = Math.max(0, state.water - THIRST * full * full * (1 - planted(state, 'cactus') / 3));
}

/** In a wild year the flowers shoot pips at the clouds, and a fuller garden shoots sooner. */
export function sow(state: SeasonsState, emit: SeasonsEmit): void {
  state.pollen += (multiplierOf(state) - 1) * (knob(state, 'wild') + planted(state, 'dandelion'));
  if (state.pollen < POLLEN_A_PIP) return;
  state.pollen = 0;
  const from = { x: MIDDLE_X + ((state.tick % 7) - 3) * 46, y: GROUND_Y };
  state.drops.push({ kind: 'pip', ...from, dx: 0, dy: -PIP_PX_PER_TICK });
  emit({ type: 'pip', ...from });
}

export function loseLadybird(state: SeasonsState, to: 'fall' | 'lightning', emit: SeasonsEmit): void {
  state.lives = Math.max(0, state.lives - stingOf(state));
  state.heat = 0;
  state.water = planted(state, 'beanstalk') ? 0 : state.water / 2;
  state.peas = [];
  emit({ type: 'lost', ...at(to === 'fall' ? state.ladybird : state.leaf), value: to === 'fall' ? 0 : 1 });
  enter(state, 'serving');
  if (state.lives > 0) return;
  state.outcome = 'lost';
  state.lostTo = to;
}
