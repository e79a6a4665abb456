import { clamp, lerp } from '../../../sim/maths';
import { machine } from './machines';
import { onLine, type RushEmit, type RushState } from './state';
import { knob } from './tuning';

/** The fever that adds one to the multiplier. A perfect crack gives 1. */
export const FEVER_STEP = 8;
/** What a crack off the line takes away. */
export const COOLING = 4;
/** At this multiplier the shutter is as near as it comes. */
export const HOT_MULTIPLIER = 6;
/** By this far past the line an egg is out of sight, however fast the tune. */
const MOST_GRACE_STEPS = 1.7;

export const topMultiplier = (state: RushState): number =>
  knob(state, 'firstTop') +
  Math.floor(knob(state, 'topRise') * Math.min(state.stage, state.plan.length)) +
  2 * machine(state, 'boiler');

export const multiplierOf = ({ fever }: RushState): number => 1 + Math.floor(fever / FEVER_STEP);

/** From 0 to 1. It rises slowly at first, so that the last steps of fever are the dear ones. */
export function heatOf({ fever }: RushState): number {
  const share = Math.min(1, fever / (FEVER_STEP * (HOT_MULTIPLIER - 1)));
  return share * share;
}

/** How far either side of the beat a crack is perfect. */
export const perfectTicks = (state: RushState): number =>
  state.tuning.perfect + machine(state, 'metronome') - machine(state, 'micrometer');

/** How long after the beat an egg can still be cracked. This is the bet: fever brings the shutter up to the line. */
export function graceTicks(state: RushState, heat = heatOf(state)): number {
  const { coldGrace, hotGrace } = state.tuning;
  const cold = Math.min(coldGrace, state.stepTicks * MOST_GRACE_STEPS);
  return Math.max(perfectTicks(state), Math.round(lerp(cold, Math.min(cold, hotGrace), heat)));
}

export function changeFever(state: RushState, change: number, emit: RushEmit): void {
  const before = multiplierOf(state);
  const top = FEVER_STEP * (topMultiplier(state) - 1);
  state.fever = machine(state, 'furnace') ? top : clamp(state.fever + change, 0, top);
  const value = multiplierOf(state);
  if (value <= before) return;
  emit({ type: 'hotter', ...onLine(1), value });
  state.bestMultiplier = Math.max(state.bestMultiplier, value);
}

/** Adds points, at the multiplier, and says how many they came to. */
export function earn(state: RushState, points: number): number {
  const share = 1 - 0.1 * machine(state, 'brake') - 0.2 * machine(state, 'girder');
  const value = Math.round(points * multiplierOf(state) * (1 + 0.3 * machine(state, 'flywheel')) * share);
  state.score += value;
  return value;
}
