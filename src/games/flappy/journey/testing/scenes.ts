import { Button, toInput, type Input } from '../../../../sim/input';
import { ignoreCues } from '../../../../sim/rules';
import type { Tuning } from '../../../../sim/tuning';
import { traitsOf, type FeatherId } from '../feathers';
import { start, step } from '../rules';
import { PERCH_Y, PILLAR_WIDTH, type Gate, type JourneyState, type Pickup, type Thing } from '../state';
import { tuning } from '../tuning';

export const FLAP = toInput({ pressed: Button.action, held: Button.action });
export const GLIDE = toInput({ held: Button.action });
export const DROP = toInput({});

const X = 1000;
const TUNING: Tuning = { ...tuning.presets.normal, speed: 3, moreOffers: 1 };

/** A bird with these feathers, in level flight through an empty sky. */
export function flying(held: Partial<Record<FeatherId, number>> = {}): JourneyState {
  const state = start({ mode: 'journey', seed: 'test', tuning: TUNING });
  Object.assign(state.offers.held, held);
  return Object.assign(state, { traits: traitsOf(state), phase: 'flying', things: [], x: X, roostX: 1e6 });
}

export const pickup = (kind: Pickup['kind'], offPx = 0): Pickup => ({
  kind,
  x: X + 60,
  y: PERCH_Y + offPx,
  slideRadians: null,
  taken: false,
  done: false,
});

/** A gate whose floor is this far below a bird of the usual size. Below 0, the bird hits it. */
export const gate = (clearPx: number): Gate => ({
  kind: 'gate',
  x: X + 60,
  width: PILLAR_WIDTH,
  gaps: [{ y: PERCH_Y + 15 + clearPx - 100, height: 200 }],
  motion: 'still',
  radians: 0,
  shaved: false,
  threaded: false,
  broken: false,
  done: false,
});

/** Carries the bird past the things at one height, whatever its wings do, and returns the points won. */
export function pass(state: JourneyState, things: Thing[], input: Input = GLIDE): number {
  const before = state.score;
  Object.assign(state, { things, x: X, safeUntil: 0 });
  while (state.x < X + 160 && !state.outcome) {
    Object.assign(state, { y: PERCH_Y, fallPxPerTick: 0, spread: true });
    step(state, input, ignoreCues);
  }
  return state.score - before;
}

export function fly(state: JourneyState, ticks: number, input: Input): JourneyState {
  for (let i = 0; i < ticks; i++) step(state, input, ignoreCues);
  return state;
}

/** Lands, and waits for the roost's question. */
export function roost(state: JourneyState): JourneyState {
  state.roostX = state.x + 100;
  while (!state.offers.question) step(state, DROP, ignoreCues);
  return state;
}
