import { Button, STICK_MAX, toInput, type Input } from '../../sim/input';
import { distance, type Point } from '../../sim/maths';
import { turnDirections } from '../lens';
import { bindActions, isForeignKey, Pad, worksControl, type Controls, type Device, type Remaps } from './controls';
import { asOnePad, JITTER, type ConnectedPad } from './gamepad';
import { createPointerSource, type PointerTarget } from './pointer';
import { deviceOf, padOf, seatRemaps, type Seat } from './seats';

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
  /** The `Button`s that were down at the last tick, whether the rules read that or not. */
  down(): number;
  livePointer(): Point | null;
}

export interface DeviceOptions {
  remaps: Remaps;
  firstDevice: Device;
  /** How far a drag moves its body for each pixel that the finger travels. */
  sensitivity: () => number;
  /** The pads as they are at this moment. */
  pads: () => readonly ConnectedPad[];
  /** No run is under way, so a press would start one. */
  starting: () => boolean;
  /** Beside other players, the only part of the devices that counts. A pad's index may change when it rejoins. */
  seat?: () => Seat;
}

/** More waiting presses than this is a stuck device, not a player. */
const MAX_WAITING = 16;

export function createDevices(controls: Controls, options: DeviceOptions): Devices {
  const { remaps, firstDevice, sensitivity, pads, starting, seat } = options;
  const actions = bindActions(controls, seat ? seatRemaps(controls, seat(), remaps) : remaps);
  const holdable = actions.reduce((bits, action) => (action.hold ? bits | action.bit : bits), 0);
  const keysDown = new Map<string, number>();
  const waiting: Partial<Input>[] = [];
  let device = seat ? deviceOf(seat()) : firstDevice;
  let down = 0;
  let lensOf: PointerTarget['lens'];
  function readPad(): Point & { buttons: number } {
    const pad = asOnePad(pads().filter(({ index }) => !seat || padOf(seat()) === index));
    return controls.stick ? pad : { ...pad, buttons: pad.buttons | pad.direction };
  }
  // Buttons that are down already, such as the A that chose "Play again", are not presses.
  let padBefore = readPad().buttons;
  /** Where the stick was when it last moved, and whether that was since the pointer did. */
  let stick = { x: 0, y: 0, leads: false };

  const pointer = createPointerSource(controls, sensitivity, {
    press(wish, by) {
      stick.leads = false;
      press(wish, by);
    },
    moved(by) {
      stick.leads = false;
      device = by;
    },
  });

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

  // Space and the pad's A start any game, but do not go on working an action that has been moved off them.
  const spareBit = (): number => (starting() || !actions.some(({ bit }) => bit === Button.action) ? Button.action : 0);
  const bitsOfKey = (code: string): number => actions.find((action) => action.keys.includes(code))?.bit ?? 0;
  const bitsOfPad = (buttons: number): number =>
    actions.reduce(
      (bits, action) => (action.pad.some((index) => buttons & (1 << index)) ? bits | action.bit : bits),
      0,
    );

  function releaseKeys({ type, key, code, shiftKey }: KeyboardEvent): void {
    if (type === 'keyup') keysDown.delete(code);
    // No key-up arrives while Cmd is held nor, on Windows, for the first of two Shifts to be let go.
    if (key === 'Meta') keysDown.clear();
    if (!shiftKey) for (const shift of ['ShiftLeft', 'ShiftRight']) keysDown.delete(shift);
  }

  function onKeyDown(event: KeyboardEvent): void {
    releaseKeys(event);
    const bits = bitsOfKey(event.code);
    if ((!bits && (event.code !== 'Space' || seat)) || isForeignKey(event)) return;
    if (worksControl(event)) return;
    event.preventDefault();
    keysDown.set(event.code, bits);
    // Shift may be the first half of Shift+Tab.
    if (event.repeat || (event.key === 'Shift' && starting())) return;
    const pressed = bits || spareBit();
    if (pressed) pressButtons(pressed, 'keyboard');
  }

  function pollPad(): Partial<Input> {
    const pad = readPad();
    const { buttons } = pad;
    const fresh = buttons & ~padBefore;
    const pressed = bitsOfPad(fresh) || (fresh & (1 << Pad.a) ? spareBit() : 0);
    padBefore = buttons;
    if (pressed) pressButtons(pressed, 'gamepad');
    const held = bitsOfPad(buttons);
    if (!controls.stick) return { held };
    // A stick takes over by moving, and not by lying off centre.
    if (pad.x === 0 && pad.y === 0) stick = { ...stick, x: 0, y: 0 };
    else if (distance(pad, stick) > JITTER) {
      stick = { x: pad.x, y: pad.y, leads: true };
      device = 'gamepad';
      pointer.forgetPlace();
    }
    if (!stick.leads) return { held };
    return { held, stickX: pad.x * STICK_MAX, stickY: pad.y * STICK_MAX };
  }

  return {
    listen(target, signal) {
      lensOf = target.lens;
      if (!seat || seat() === 'mouse') pointer.listen(target, signal);
      addEventListener('keydown', onKeyDown, { signal });
      addEventListener('keyup', releaseKeys, { signal });
      const releaseAll = (): void => {
        keysDown.clear();
        pointer.release();
      };
      addEventListener('blur', releaseAll, { signal });
    },
    take() {
      const pad = pollPad();
      const pointing = pointer.take();
      let held = (pad.held ?? 0) | (pointing.held ?? 0);
      for (const bits of keysDown.values()) held |= bits;
      down = held | (pointer.isDown() ? Button.pointer : 0);
      const input = toInput({ ...pad, ...pointing, ...waiting.shift(), held: held & (holdable | Button.pointer) });
      const lens = lensOf?.();
      return lens ? toInput(turnDirections(input, lens)) : input;
    },
    flush() {
      waiting.length = 0;
      pointer.take();
      padBefore = readPad().buttons;
    },
    device: () => device,
    down: () => down,
    livePointer: () => pointer.live(),
  };
}
