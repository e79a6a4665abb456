import { Button, STICK_MAX, toInput, type Input } from '../../sim/input';
import type { Point } from '../../sim/maths';
import { bindActions, isForeignKey, Pad, type Controls, type Device, type Remaps } from './controls';
import { buttonsWithStick, readPads } from './gamepad';
import { createPointerSource, type PointerTarget } from './pointer';

/** Mouse, touch, keyboard and gamepad, as one input a tick. */
export interface Devices {
  /** Starts listening, until the signal aborts. */
  listen(target: PointerTarget, signal: AbortSignal): void;
  /** The next tick's input. Presses wait their turn, so that none is lost and each keeps its place. */
  take(): Input;
  /** Forgets presses and drags that no tick has taken. Keys that are still down stay down. */
  flush(): void;
  /** The device used last. */
  device(): Device;
  livePointer(): Point | null;
}

/** More waiting presses than this is a stuck device, not a player. */
const MAX_WAITING = 16;

export function createDevices(controls: Controls, remaps: Remaps, firstDevice: Device): Devices {
  const actions = bindActions(controls, remaps);
  const holdable = actions.reduce((bits, action) => (action.hold ? bits | action.bit : bits), 0);
  const keysDown = new Map<string, number>();
  const waiting: Partial<Input>[] = [];
  let device = firstDevice;
  // Buttons that are down already, such as the A that chose "Play again", are not presses.
  let padBefore = buttonsWithStick(readPads());

  const pointer = createPointerSource(controls.pointer, { press, moved: (by) => (device = by) });

  function press(wish: Partial<Input>, by: Device): void {
    device = by;
    if (waiting.length < MAX_WAITING) waiting.push(wish);
  }
  function pressButtons(bits: number, by: Device): void {
    const steers = bits & (Button.left | Button.right | Button.up | Button.down);
    if (!steers && controls.pointer === 'steer' && device === 'mouse' && pointer.live()) {
      // A hand on the mouse may fire with a key: the mouse goes on steering.
      press({ pressed: bits }, device);
      return;
    }
    pointer.forgetPlace();
    press({ pressed: bits }, by);
  }

  // Space and the pad's A always give a press, so that they can start any game.
  const bitsOfKey = (code: string): number =>
    actions.find((action) => action.keys.includes(code))?.bit ?? (code === 'Space' ? Button.action : 0);
  const bitsOfPad = (buttons: number): number =>
    actions.reduce(
      (bits, action) => (action.pad.some((index) => buttons & (1 << index)) ? bits | action.bit : bits),
      0,
    ) || (buttons & (1 << Pad.a) ? Button.action : 0);

  function onKeyDown(event: KeyboardEvent): void {
    // No key-up arrives while Cmd is held.
    if (event.key === 'Meta') keysDown.clear();
    const bits = bitsOfKey(event.code);
    if (!bits || isForeignKey(event)) return;
    const onControl = event.target instanceof Element && event.target.closest('button, a, input');
    if (onControl && (event.code === 'Space' || event.code === 'Enter')) return;
    event.preventDefault();
    keysDown.set(event.code, bits);
    if (!event.repeat) pressButtons(bits, 'keyboard');
  }

  function pollPad(): Partial<Input> {
    const pad = readPads();
    const buttons = controls.stick ? pad.buttons : buttonsWithStick(pad);
    const fresh = bitsOfPad(buttons & ~padBefore);
    padBefore = buttons;
    if (fresh) pressButtons(fresh, 'gamepad');
    if (!controls.stick || (pad.x === 0 && pad.y === 0)) return { held: bitsOfPad(buttons) };
    device = 'gamepad';
    pointer.forgetPlace();
    return { held: bitsOfPad(buttons), stickX: pad.x * STICK_MAX, stickY: pad.y * STICK_MAX };
  }

  return {
    listen(target, signal) {
      pointer.listen(target, signal);
      addEventListener('keydown', onKeyDown, { signal });
      addEventListener('keyup', (event) => keysDown.delete(event.code), { signal });
      const releaseAll = (): void => {
        keysDown.clear();
        pointer.release();
      };
      addEventListener('blur', releaseAll, { signal });
    },
    take() {
      const pad = pollPad();
      const pointing = pointer.take();
      let held = pad.held ?? 0;
      for (const bits of keysDown.values()) held |= bits;
      return toInput({ ...pad, ...pointing, ...waiting.shift(), held: (held & holdable) | (pointing.held ?? 0) });
    },
    flush() {
      waiting.length = 0;
      pointer.take();
      padBefore = buttonsWithStick(readPads());
    },
    device: () => device,
    livePointer: () => pointer.live(),
  };
}
