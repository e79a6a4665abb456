import type { Action } from '../runtime/input/controls';
import { words } from './words';

/** The keys and buttons of a game that is steered on both axes. */
export const STEERING: readonly Action[] = (['left', 'right', 'up', 'down'] as const).map((button) => ({
  button,
  label: words.directions[button],
  hold: true,
}));
