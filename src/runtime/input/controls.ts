import { Button } from '../../sim/input';
import type { Wording } from '../../words/language';

export const DEVICES = ['mouse', 'touch', 'keyboard', 'gamepad'] as const;
export type Device = (typeof DEVICES)[number];

export type ButtonName = 'left' | 'right' | 'up' | 'down' | 'action' | 'alt';

/** Keys by `KeyboardEvent.code`, and buttons by their index in the standard gamepad layout. */
export interface Binding {
  keys: readonly string[];
  pad: readonly number[];
}

/** One thing that a player can do with a key or a pad's button. Unless it says otherwise it has the usual ones. */
export interface Action extends Partial<Binding> {
  button: ButtonName;
  label: Wording;
  /** The rules read `held`. Otherwise only presses are recorded, which keeps replays short. */
  hold?: boolean;
}

export interface Controls {
  /**
   * - `taps`: each click or finger gives a press with its place.
   * - `aim`: as `taps`, and the place also follows the mouse or the latest finger every tick.
   * - `steer`: the mouse gives its place every tick; a finger, anywhere, gives a drag on both axes.
   * - `button`: a click or tap anywhere is a press with no place.
   * - `hold`: as `button`, and `Button.pointer` stays in `held` while any finger or the mouse is down.
   */
  pointer: 'taps' | 'aim' | 'steer' | 'button' | 'hold';
  /** With `steer`: the action that a second finger, or the mouse's secondary button, presses and may hold. */
  second?: ButtonName;
  /**
   * With `aim`: a finger that lands from this height down, in field pixels, drags the place sideways from where it was,
   * and so need not cover what it steers. A mere tap there still sets the place.
   */
  helmY?: number;
  /** What the mouse and a finger do, as a short sentence each. */
  mouse: Wording;
  touch: Wording;
  /** Replaces “Click to start”, where not every click does. */
  mouseStart?: Wording;
  actions: readonly Action[];
  /** The rules read the stick. Otherwise it presses the direction buttons. */
  stick?: boolean;
  /** The game draws its own cursor while playing. */
  hideCursor?: boolean;
  /** For the assist `hold`: a finger, the mouse or the action button that stays down presses again this often. */
  repeatTicks?: number;
  /** For the assist `double`: the cue whose place wants a second tap. */
  tapAgainOn?: string;
}

export const Pad = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

const USUAL: Readonly<Record<ButtonName, Binding>> = {
  left: { keys: ['ArrowLeft', 'KeyA'], pad: [Pad.left] },
  right: { keys: ['ArrowRight', 'KeyD'], pad: [Pad.right] },
  up: { keys: ['ArrowUp', 'KeyW'], pad: [Pad.up] },
  down: { keys: ['ArrowDown', 'KeyS'], pad: [Pad.down] },
  action: { keys: ['Space'], pad: [Pad.a] },
  alt: { keys: ['ShiftLeft', 'ShiftRight'], pad: [Pad.x, Pad.rb] },
};

/** A player's own keys and buttons for one game. */
export type Remaps = Readonly<Partial<Record<ButtonName, Partial<Binding>>>>;

export interface BoundAction extends Action, Binding {
  keys: readonly string[];
  pad: readonly number[];
  bit: number;
}

/** A stored remap to a key that can never arrive gives way to the usual keys. */
export const bindActions = (controls: Controls, remaps: Remaps): BoundAction[] =>
  controls.actions.map((action) => {
    const usual = { ...USUAL[action.button], ...action };
    const { keys = usual.keys, pad = usual.pad } = remaps[action.button] ?? {};
    return { ...usual, keys: keys.some(isCommandKey) ? usual.keys : keys, pad, bit: Button[action.button] };
  });

/** Held with another key, these make it the browser's. */
export const isCommandKey = (code: string): boolean => /^(Control|Alt|Meta|OS)(Left|Right)$/.test(code);

export const isBrowserKey = (event: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey'>): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

/** Whether the control that has focus answers to a key: arrows move among tabs, and Space and Enter press the rest. */
export function worksControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=radio]')) return code.startsWith('Arrow');
  return (code === 'Space' || code === 'Enter') && target.closest('button, a, input, summary') !== null;
}

/** Whether a key press belongs to the browser or to a text field, and so is not the arcade's to take. */
export function isForeignKey(event: KeyboardEvent): boolean {
  if (isBrowserKey(event)) return true;
  const typing = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=file])';
  return event.target instanceof Element && event.target.matches(typing);
}
