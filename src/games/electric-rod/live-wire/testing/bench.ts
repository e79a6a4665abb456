import { IDLE, Pointer, toInput, DRAG_UNITS_PER_PX, type Input } from '../../../../sim/input';
import type { Cue } from '../../../../sim/rules';
import { currentPreset, withKnobs, type Difficulty } from '../../../../sim/tuning';
import { restingRod } from '../handling';
import { logic } from '../logic';
import { start, step } from '../rules';
import { REST_Y, type Part, type WireState } from '../state';
import type { TipId } from '../tips';
import { tuning } from '../tuning';

export const begin = (seed = 'test', difficulty: Difficulty = 'normal'): WireState =>
  start({ mode: 'live-wire', seed, tuning: currentPreset(tuning, difficulty) });

export const LEFT_WALL_X = 190;
export const RIGHT_WALL_X = 290;

/** The second ride as first released, with these tips held, made one straight and empty wire with the rod in its middle. */
export function straight(...tips: TipId[]): WireState {
  const first = withKnobs(tuning, tuning.presets.normal, { moreOffers: 1, capped: 1 });
  const state = start({ mode: 'live-wire', seed: 'test', tuning: first });
  for (const id of tips) state.offers.held[id] = (state.offers.held[id] ?? 0) + 1;
  logic.picked?.(state, tips[0] ?? '', () => {});
  const part: Part = { kind: 'bend', from: -400, to: 4000, x: 240, toX: 240, half: 50, size: 0, side: 1 };
  return Object.assign(state, {
    parts: [part],
    motion: null,
    hazards: [],
    bulbs: [],
    posts: [{ x: 240, y: 0, met: 'banked' }],
    bell: { x: 240, y: 3900 },
    setPieceY: 3900,
    rod: restingRod({ x: 240, y: 0 }),
  });
}

export const drag = (x: number, y: number): Input =>
  toInput({ pointer: Pointer.drag, pointerX: x * DRAG_UNITS_PER_PX, pointerY: y * DRAG_UNITS_PER_PX });

export function play(state: WireState, ticks: number, input: Input = IDLE): Cue[] {
  const cues: Cue[] = [];
  for (let i = 0; i < ticks; i++) step(state, input, (cue) => cues.push(cue));
  return cues;
}

/** Drags the rod across to `x`, and then up the wire to `y` with the rod held `highPx` above its rest. */
export function climb(state: WireState, x: number, y: number, highPx = 110): WireState {
  while (state.phase !== 'zapped' && Math.abs(state.rod.x - x) > 0.5)
    play(state, 1, drag(Math.max(-20, Math.min(20, x - state.rod.x)), 0));
  while (state.phase !== 'zapped' && state.phase !== 'rung' && state.rod.y < y)
    play(state, 1, drag(0, Math.max(-4, REST_Y - highPx - (state.top - state.rod.y))));
  return state;
}

export function withPosts(state: WireState, ...heights: number[]): WireState {
  state.posts.push(...heights.map((y) => ({ x: 240, y, met: 'no' as const })));
  return state;
}
