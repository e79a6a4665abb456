import { clamp } from '../../../sim/maths';
import { feather } from './feathers';
import { atBird, isGliding, isSwarming, PERCH_Y, type JourneyEmit, type JourneyState } from './state';
import { knob } from './tuning';

export const POINTS = {
  seed: 2,
  gate: 5,
  flutter: 10,
  shave: 15,
  ring: 20,
  smash: 50,
  gold: 60,
  chick: 50,
  grub: 120,
  giant: 300,
};
/** This much flow raises the multiplier by one. */
export const FLOW_A_STEP = 3;

export const multiplierOf = ({ flow }: JourneyState): number => 1 + Math.floor(flow / FLOW_A_STEP);

/** Adds points at the multiplier, and returns what they came to. */
export function earn(state: JourneyState, points: number): number {
  const bonus = 1 + 0.35 * feather(state, 'swift') + 0.15 * feather(state, 'goose') * state.chicks;
  const share = (knob(state, 'pay') / 100) * (1 - 0.1 * feather(state, 'dove'));
  const earned = Math.round(points * multiplierOf(state) * bonus * (isSwarming(state) ? 2 : 1) * share);
  state.score += earned;
  return earned;
}

export function changeFlow(state: JourneyState, by: number, emit: JourneyEmit): void {
  const before = multiplierOf(state);
  const pace = by > 0 && feather(state, 'phoenix') ? 2 : 1;
  state.flow = clamp(state.flow + by * pace, 0, state.traits.topMultiplier * FLOW_A_STEP - 1);
  const value = multiplierOf(state);
  state.bestMultiplier = Math.max(state.bestMultiplier, value);
  if (value !== before) emit({ type: value > before ? 'multiplier' : 'faded', ...atBird(state), value });
}

export function ringPoints(state: JourneyState, kind: 'ring' | 'gold'): number {
  const albatross = feather(state, 'albatross');
  const glide = isGliding(state) ? 1 + albatross / 2 : albatross ? 0.5 : 1;
  const dive = !state.spread && state.fallPxPerTick > 0 ? 1 + feather(state, 'kingfisher') : 1;
  const low = feather(state, 'duck') && state.y > PERCH_Y ? 1.5 : 1;
  return POINTS[kind] * glide * dive * low * (kind === 'gold' ? 1 + 2 * feather(state, 'raven') : 1);
}

export const seedPoints = (state: JourneyState): number =>
  feather(state, 'swallow') ? 0 : POINTS.seed * (1 + 2 * feather(state, 'magpie'));

export const shavePoints = (state: JourneyState): number => POINTS.shave * (1 + 3 * feather(state, 'swallow'));

export const chickPoints = (state: JourneyState): number => POINTS.chick * (1 + 2 * feather(state, 'stork'));

export const gatePoints = (state: JourneyState): number => POINTS.gate * (feather(state, 'wren') ? 3 : 1);
