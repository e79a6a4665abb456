import type { ModeProps } from '../../../games/contract';
import { bindActions, isCommandKey, Pad, type BoundAction, type Remaps } from '../../../runtime/input/controls';
import type { Shortcut } from '../../settings/shortcut-keys';
import { words } from './words';

/** Every action that any of a game's modes has, once. */
export function actionsOf(modes: readonly ModeProps[], remaps: Remaps): BoundAction[] {
  const all = modes.flatMap(({ game, mode }) => bindActions(game.controls(mode.id), remaps));
  return all.filter((action, i) => all.findIndex((other) => other.button === action.button) === i);
}

/** Why a key (by its code) or a pad's button (by its index), called `name`, cannot work this action; null if it can. */
export function clashOf(
  actions: readonly BoundAction[],
  action: BoundAction,
  input: string | number,
  name: string,
  shortcut?: Shortcut,
): string | null {
  const own = shortcut ?? (input === Pad.start ? 'pause' : input === Pad.back ? 'back' : undefined);
  if (own) return words.clash[own]({ input: name });
  // Caps Lock reports being switched, and not being held. A key with no code cannot be told from others.
  if (input === 'CapsLock' || input === '' || input === 'Unidentified') return words.clash.unusable({ input: name });
  if (typeof input === 'string' && (isCommandKey(input) || /^(F\d|Tab)/.test(input)))
    return words.clash.browser({ input: name });
  const other = actions.find((each) => each.button !== action.button && [...each.keys, ...each.pad].includes(input));
  return other ? words.clash.action({ input: name, action: other.label() }) : null;
}
