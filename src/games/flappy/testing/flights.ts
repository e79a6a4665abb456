import { Button, IDLE, press } from '../../../sim/input';
import type { Cue } from '../../../sim/rules';
import { currentPreset, type Difficulty } from '../../../sim/tuning';
import { logic } from '../logic';
import type { FlappyState } from '../state';

export const FLAP = press(Button.action);

export const preset = (difficulty: Difficulty, change = {}) => ({
  ...currentPreset(logic.tuning, difficulty),
  ...change,
});

export const begin = (tuning = preset('normal'), seed = 'test') => logic.start({ mode: 'classic', seed, tuning });

export function tick(state: FlappyState, input = IDLE) {
  const cues: Cue[] = [];
  logic.step(state, input, (cue) => cues.push(cue));
  return cues;
}

/** One tick with the bird held still at a height. */
export function tickAt(state: FlappyState, y: number) {
  Object.assign(state, { y, fallPxPerTick: 0 });
  return tick(state);
}
