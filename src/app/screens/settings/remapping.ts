import type { ModeProps } from '../../../games/contract';
import { bindActions, Pad, type BoundAction, type Remaps } from '../../../stage/input/controls';

const OWN_KEYS: Readonly<Record<string, string>> = {
  Escape: 'pauses',
  KeyP: 'pauses',
  KeyM: 'mutes',
  KeyF: 'fills the screen',
  KeyR: 'restarts',
  Tab: 'moves between buttons',
};
const OWN_BUTTONS: Readonly<Record<number, string>> = { [Pad.start]: 'pauses', [Pad.back]: 'goes back' };

/** Every action that any of a game's modes has, once. */
export function actionsOf(modes: readonly ModeProps[], remaps: Remaps): BoundAction[] {
  const all = modes.flatMap(({ game, mode }) => bindActions(game.controls(mode.id), remaps));
  return all.filter((action, i) => all.findIndex((other) => other.button === action.button) === i);
}

/** What a key (by its code) or a pad's button (by its index) already does, apart from this action; null if it is free. */
export function clashOf(actions: readonly BoundAction[], action: BoundAction, input: string | number): string | null {
  const own = typeof input === 'string' ? OWN_KEYS[input] : OWN_BUTTONS[input];
  if (own) return `already ${own}`;
  const other = actions.find((each) => each.button !== action.button && [...each.keys, ...each.pad].includes(input));
  return other ? `is already used for “${other.label}”` : null;
}
