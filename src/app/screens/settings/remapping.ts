import type { ModeProps } from '../../../games/contract';
import { bindActions, isCommandKey, Pad, type BoundAction, type Remaps } from '../../../runtime/input/controls';
import type { Shortcut } from '../../settings/shortcut-keys';

const SHORTCUTS: Readonly<Record<Shortcut, string>> = {
  pause: 'pauses',
  mute: 'mutes',
  fullscreen: 'fills the screen',
  restart: 'restarts',
};
const OWN_KEYS: Readonly<Record<string, string>> = {
  Escape: 'pauses',
  Tab: 'moves between buttons',
};
const OWN_BUTTONS: Readonly<Record<number, string>> = { [Pad.start]: 'pauses', [Pad.back]: 'goes back' };

/** Every action that any of a game's modes has, once. */
export function actionsOf(modes: readonly ModeProps[], remaps: Remaps): BoundAction[] {
  const all = modes.flatMap(({ game, mode }) => bindActions(game.controls(mode.id), remaps));
  return all.filter((action, i) => all.findIndex((other) => other.button === action.button) === i);
}

/** What a key (by its code) or a pad's button (by its index) already does, apart from this action; null if it is free. */
export function clashOf(
  actions: readonly BoundAction[],
  action: BoundAction,
  input: string | number,
  shortcut?: Shortcut,
): string | null {
  if (shortcut) return `already ${SHORTCUTS[shortcut]}`;
  // Caps Lock reports being switched, and not being held. A key with no code cannot be told from others.
  if (input === 'CapsLock' || input === '' || input === 'Unidentified') return 'cannot be used in a game';
  if (typeof input === 'string' && (isCommandKey(input) || /^F\d/.test(input)))
    return 'is kept for the browser’s shortcuts';
  const own = typeof input === 'string' ? OWN_KEYS[input] : OWN_BUTTONS[input];
  if (own) return `already ${own}`;
  const other = actions.find((each) => each.button !== action.button && [...each.keys, ...each.pad].includes(input));
  return other ? `is already used for “${other.label()}”` : null;
}
