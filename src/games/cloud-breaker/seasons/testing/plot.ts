import { Button, IDLE, pointAt, press, type Input } from '../../../../sim/input';
import { ignoreCues, type Cue } from '../../../../sim/rules';
import { LEAF_Y } from '../../state';
import { chargeBolt } from '../bursting';
import { logic } from '../logic';
import { step } from '../rules';
import { traitsOf, type SeedId } from '../seeds';
import type { Drop, Puff, SeasonsState } from '../state';
import { tuning } from '../tuning';

export const FLICK = press(Button.action);
export const puffAt = (x: number, y: number, hitsLeft = 1): Puff => ({
  kind: 'fair',
  x,
  y,
  homeX: x,
  homeY: y,
  hitsLeft,
  hitAt: 0,
  bornAt: 0,
});

/** Late spring with a seed planted, the ladybird falling from high up, and clouds only along the left wall. */
export function garden(seed?: SeedId, rank = 1): SeasonsState {
  const knobs = { ...tuning.presets.normal, leafWidth: 88, moreOffers: 1 };
  const state = logic.start({ mode: 'seasons', seed: 'test', tuning: knobs });
  for (let i = 0; seed && i < rank; i++) {
    state.offers.held[seed] = i + 1;
    state.stage = 0;
    logic.picked?.(state, seed, ignoreCues);
  }
  Object.assign(state, { stage: 1, phase: 'playing', tick: 100 });
  state.traits = traitsOf(state);
  state.puffs = Array.from({ length: 8 }, (_, i) => puffAt(40, 150 + i * 30));
  Object.assign(state.ladybird, { x: 240, y: 130, dx: 0, dy: 1 });
  state.leaf.width = 2 * Math.round(state.traits.leafPx / 2);
  return state;
}

export function play(state: SeasonsState, ticks: number, input: Input = IDLE): string[] {
  const cues: Cue[] = [];
  for (let i = 0; i < ticks; i++) step(state, i === 0 ? input : IDLE, (cue) => cues.push(cue));
  return cues.map(({ type }) => type);
}

/** Flicks so many ticks before the ladybird lands, and plays on until she has left. */
export function flickAt(state: SeasonsState, early = 3, input = FLICK): string[] {
  state.ladybird.y = LEAF_Y - state.traits.ballPx - early * state.speedPxPerTick;
  return play(state, early + 6, input);
}

/** What a drop just above the leaf pays. */
export function feed(state: SeasonsState, kind: Drop['kind'], x = 240): number {
  const before = state.score;
  state.drops.push({ kind, x, y: LEAF_Y - 10, dx: 0, dy: 4 });
  play(state, 1);
  return state.score - before;
}

export function strike(state: SeasonsState, x = 240): SeasonsState {
  state.speedPxPerTick = 1;
  chargeBolt(state, ignoreCues);
  play(state, state.tuning.warningTicks, pointAt(x, LEAF_Y));
  return state;
}
