import { IDLE, tapAt } from '../../../../sim/input';
import type { Point } from '../../../../sim/maths';
import type { Setup } from '../../../../sim/rules';
import type { Tuning } from '../../../../sim/tuning';
import { mouthOf } from '../foe';
import type { GoodId } from '../goods';
import { arrive, start, step } from '../rules';
import type { StopKind } from '../seas';
import type { Foe, Odyssey, Stance } from '../state';
import { tuning, type Knob } from '../tuning';

const TUNING: Tuning = { ...tuning.presets.normal, moreOffers: 1 };
const ignore = (): void => {};

export const setupOf = (seed: string): Setup<Knob> => ({ mode: 'odyssey', seed, tuning: TUNING });

/** The first tick of action at a stop of this kind, with these goods aboard. */
export function meet(kind: StopKind, ...goods: GoodId[]): Odyssey {
  const state = start(setupOf('test'));
  for (const id of goods) state.offers.held[id] = (state.offers.held[id] ?? 0) + 1;
  state.stop = { ...state.stop, kind };
  arrive(state, ignore);
  return until(state, () => state.phase !== 'rise');
}

export function until(state: Odyssey, done: () => boolean): Odyssey {
  for (let ticks = 0; !done(); ticks++) {
    if (ticks > 3000) throw new Error('It never happened.');
    step(state, IDLE, ignore);
  }
  return state;
}

export function wait(state: Odyssey, ticks: number): Odyssey {
  for (let i = 0; i < ticks; i++) step(state, IDLE, ignore);
  return state;
}

export function foeOf({ foe }: Odyssey): Foe {
  if (!foe) throw new Error('There is no monster here.');
  return foe;
}

export function shoot(state: Odyssey, { x, y }: Point = foeOf(state)): Odyssey {
  step(state, tapAt(x, y), ignore);
  return state;
}

export const waitFor = (state: Odyssey, stance: Stance): Odyssey => until(state, () => foeOf(state).stance === stance);

export const stagger = (state: Odyssey): Odyssey => shoot(waitFor(state, 'gape'), mouthOf(foeOf(state)));

export const harmDone = (state: Odyssey): number => foeOf(state).fullHealth - foeOf(state).health;
