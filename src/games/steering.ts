import type { Action, Controls } from '../runtime/input/controls';
import { words } from './words';

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

/** The four directions, held, under these names. */
export const directions = (labels: typeof words.directions): Action[] =>
  DIRECTIONS.map((button) => ({ button, label: labels[button], hold: true }));

export const STEERING: readonly Action[] = directions(words.directions);

/** The controls of a game whose player follows the mouse, a drag or the stick. */
export const steered = ({ mouse, touch }: Pick<Controls, 'mouse' | 'touch'>, actions: readonly Action[]): Controls => ({
  pointer: 'steer',
  stick: true,
  mouse,
  touch,
  actions,
});
