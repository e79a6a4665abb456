// @vitest-environment jsdom
import { afterEach, describe, expect, test } from 'vitest';
import { Button, DRAG_UNITS_PER_PX, Pointer, STICK_MAX } from '../../sim/input';
import { Pad, type Controls } from './controls';
import { createDevices, type DeviceOptions } from './devices';
import { asOnePad, readPads } from './gamepad';

const STEER: Controls = {
  pointer: 'steer',
  mouse: '',
  touch: '',
  stick: true,
  actions: [
    { button: 'left', label: 'Left', hold: true },
    { button: 'action', label: 'Fire', hold: true },
    { button: 'alt', label: 'Slow', hold: true },
  ],
};

let stop = new AbortController();
afterEach(() => {
  stop.abort();
  stop = new AbortController();
  navigator.getGamepads = () => [];
});

function plug(axes: number[], mapping = 'standard') {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { id: 'pad', index: 0, connected: true, mapping, axes, buttons };
  navigator.getGamepads = () => [null, pad as unknown as Gamepad];
  return Object.assign(pad, { set: (index: number, pressed: boolean) => (buttons[index] = { pressed }) });
}

function padsAt(deadZone: number) {
  let pads = [];
  return () => (pads = readPads(pads, deadZone));
}

function reader(deadZone: number) {
  const read = padsAt(deadZone);
  return () => {
    const pad = asOnePad(read());
    return { ...pad, buttonsWithStick: pad.buttons | pad.direction };
  };
}

function open(controls: Partial<Controls> = {}, options: Partial<DeviceOptions> = {}) {
  const area = document.body.appendChild(document.createElement('div'));
  area.getBoundingClientRect = () => new DOMRect(0, 0, 400, 400);
  const devices = createDevices(
    { ...STEER, ...controls },
    { remaps: {}, firstDevice: 'mouse', sensitivity: () => 1, pads: padsAt(0.2), starting: () => false, ...options },
  );
  devices.listen({ area, canvas: area, field: { width: 400, height: 400 } }, stop.signal);
  const send = (type: string, init: PointerEventInit) =>
    area.dispatchEvent(new PointerEvent(`pointer${type}`, { bubbles: true, ...init }));
  return {
    ...devices,
    area,
    send,
    finger: (type: string, pointerId: number, clientX = 0, clientY = 0) =>
      send(type, { pointerType: 'touch', pointerId, clientX, clientY }),
    mouse: (type: string, button: number, buttons: number, clientX = 0) =>
      send(type, { pointerType: 'mouse', button, buttons, clientX }),
    key: (code: string, key = code) => dispatchEvent(new KeyboardEvent('keydown', { code, key })),
  };
}

describe('fingers', () => {
  test.each(['up', 'cancel'])('a second thumb steers and fires on after the first one’s pointer%s', (end) => {
    const { finger, take } = open();
    finger('down', 1, 50);
    finger('down', 2, 300);
    finger('move', 2, 320);
    expect(take().pointerX).toBe(0);
    finger(end, 1);
    finger('move', 2, 330);
    expect(take()).toMatchObject({ held: Button.pointer, pointer: Pointer.drag, pointerX: 10 * DRAG_UNITS_PER_PX });
  });

  test('a drag is relative on both axes, scaled by sensitivity, and blind to a change of layout', () => {
    const { area, finger, take } = open({}, { sensitivity: () => 2 });
    finger('down', 1, 50, 50);
    area.getBoundingClientRect = () => new DOMRect(70, 70, 400, 400);
    finger('move', 1, 53, 46);
    expect(take()).toMatchObject({ pointerX: 6 * DRAG_UNITS_PER_PX, pointerY: -8 * DRAG_UNITS_PER_PX });
  });

  test('a second finger can be a button, and stays one while the first is lifted and put back', () => {
    const { finger, take } = open({ second: 'alt' });
    finger('down', 1);
    take();
    finger('down', 2);
    expect(take()).toMatchObject({ pressed: Button.alt, held: Button.alt | Button.pointer });
    finger('up', 1);
    finger('move', 2, 40);
    expect(take()).toMatchObject({ held: Button.alt, pointer: Pointer.none });
    finger('down', 3);
    finger('move', 3, 1);
    expect(take()).toMatchObject({ pressed: Button.pointer, pointerX: DRAG_UNITS_PER_PX });
  });

  test.each([
    ['hold', Button.pointer],
    ['button', 0],
  ] as const)('style %s has no place, and holds %i until the last finger lifts', (pointer, held) => {
    const { finger, take } = open({ pointer });
    finger('down', 1, 9);
    expect(take()).toMatchObject({ pressed: Button.pointer, held, pointer: Pointer.none });
    finger('down', 2);
    finger('up', 1);
    expect(take()).toMatchObject({ pressed: Button.pointer, held });
    finger('up', 2);
    expect(take().held).toBe(0);
  });

  test('the aim goes back to the finger that is still down', () => {
    const { finger, take } = open({ pointer: 'aim' });
    finger('down', 1, 50);
    finger('down', 2, 300);
    finger('up', 2);
    expect([take(), take(), take()].map((input) => input.pointerX)).toEqual([50, 300, 50]);
  });

  test('a finger at the helm drags the place from where it was, and a tap there sets it', () => {
    const { finger, take, flush } = open({ pointer: 'aim', helmY: 300 });
    finger('down', 1, 100, 50);
    finger('up', 1);
    finger('down', 2, 350, 320);
    finger('move', 2, 380, 320);
    finger('up', 2);
    flush();
    expect(take().pointerX).toBe(130);
    finger('down', 3, 20, 320);
    finger('up', 3);
    flush();
    expect(take().pointerX).toBe(20);
  });

  test('a pen presses only while its tip is down, whatever its barrel button does', () => {
    const { send, take } = open();
    send('down', { pointerType: 'pen', button: 2, buttons: 2 });
    expect(take().held).toBe(0);
    send('move', { pointerType: 'pen', button: 0, buttons: 3 });
    expect(take()).toMatchObject({ pressed: Button.pointer, held: Button.pointer });
    send('move', { pointerType: 'pen', button: 0, buttons: 2 });
    expect(take().held).toBe(0);
  });
});

describe('the mouse', () => {
  test('presses and releases while another of its buttons is held', () => {
    const { mouse, take } = open();
    mouse('down', 2, 2);
    expect(take()).toMatchObject({ pressed: 0, held: 0 });
    mouse('move', 0, 3);
    expect(take()).toMatchObject({ pressed: Button.pointer, held: Button.pointer });
    mouse('move', 0, 2);
    expect(take()).toMatchObject({ pressed: 0, held: 0 });
  });

  test('its secondary button is the second finger', () => {
    const { mouse, take } = open({ second: 'alt' });
    mouse('down', 2, 2);
    expect(take()).toMatchObject({ pressed: Button.alt, held: Button.alt });
  });
});

test.each(['steer', 'aim'] as const)(
  'a pen that hovers over a game of the %s style does as a mouse does',
  (pointer) => {
    const { send, take } = open({ pointer });
    send('move', { pointerType: 'pen', buttons: 0, clientX: 120, clientY: 30 });
    expect(take()).toMatchObject({ pointer: Pointer.place, pointerX: 120, pointerY: 30, pressed: 0 });
    send('down', { pointerType: 'pen', button: 0, buttons: 1, clientX: 125, clientY: 30 });
    expect(take()).toMatchObject({ pointer: Pointer.place, pointerX: 125, pressed: Button.pointer });
  },
);

test('a pen that cannot hover drags as a finger does, and lifts without a leap', () => {
  const { send, take } = open();
  for (const clientX of [100, 200]) {
    send('down', { pointerType: 'pen', buttons: 1, clientX });
    send('move', { pointerType: 'pen', button: -1, buttons: 1, clientX: clientX + 10 });
    send('up', { pointerType: 'pen', buttons: 0, clientX: clientX + 10 });
    expect(take()).toMatchObject({ pointer: Pointer.drag, pointerX: 10 * DRAG_UNITS_PER_PX });
  }
});

test('a finger that was down before the run began steers it', () => {
  const { send, take } = open();
  for (const clientX of [100, 110])
    send('move', { pointerType: 'touch', pointerId: 1, button: -1, buttons: 1, clientX });
  expect(take()).toMatchObject({ pointer: Pointer.drag, pointerX: 10 * DRAG_UNITS_PER_PX });
});

describe('a pad', () => {
  test.each([
    [0.25, 'standard'],
    [-1, 'standard'],
    [-1, ''],
  ])('that rests at %d with mapping “%s” leaves the mouse and the menus alone', (rest, mapping) => {
    plug([rest, rest], mapping);
    const { mouse, take, device } = open();
    mouse('move', -1, 0, 120);
    expect(take()).toMatchObject({ pointer: Pointer.place, pointerX: 120, stickX: 0, stickY: 0 });
    expect(device()).toBe('mouse');
    expect(reader(0.2)().buttonsWithStick).toBe(0);
  });

  test('takes over when it changes, and gives way to the mouse though it stays tilted', () => {
    const pad = plug([0, 0]);
    const { mouse, take, device } = open();
    pad.axes = [1, 0];
    expect([take().stickX, device()]).toEqual([STICK_MAX, 'gamepad']);
    mouse('move', -1, 0, 120);
    expect(take()).toMatchObject({ stickX: 0, pointerX: 120 });
    pad.axes = [-1, 0];
    expect(take()).toMatchObject({ stickX: -STICK_MAX, pointer: Pointer.none });
  });

  test('a pedal that is let go, and a switch that is left on, press nothing', () => {
    const pad = plug([0, -1], '');
    pad.set(Pad.down, true);
    const read = reader(0.2);
    const seen = [-1, 1, -1].map((y) => {
      pad.axes = [0, y];
      return read().buttonsWithStick;
    });
    expect(seen).toEqual([0, 1 << Pad.down, 0]);
  });

  test('a stick that was held when first seen works both ways afterwards', () => {
    const pad = plug([1, 0]);
    const read = reader(0.2);
    const seen = [1, 0, 1, -1].map((x) => {
      pad.axes = [x, 0];
      return read().x;
    });
    expect(seen).toEqual([0, 0, 1, -1]);
  });

  test('the dead zone is the player’s', () => {
    const pad = plug([0, 0]);
    const readers = [0.2, 0.5].map((zone) => reader(zone));
    for (const read of readers) read();
    pad.axes = [0.4, 0];
    expect(readers.map((read) => read().x)).toEqual([expect.closeTo(0.25), 0]);
  });
});

describe('keys', () => {
  test.each([
    [true, Button.action],
    [false, 0],
  ])('once remapped, Space and A only start a run (starting: %s)', (starting, pressed) => {
    const pad = plug([0, 0]);
    const remaps = { action: { keys: ['KeyX'], pad: [Pad.y] } };
    const { key, take } = open({}, { remaps, starting: () => starting });
    key('Space');
    expect(take()).toMatchObject({ pressed, held: 0 });
    pad.set(Pad.a, true);
    expect(take()).toMatchObject({ pressed, held: 0 });
  });

  test('two Shifts are both let go by the one key-up that Windows sends', () => {
    const { take } = open();
    for (const code of ['ShiftLeft', 'ShiftRight'])
      dispatchEvent(new KeyboardEvent('keydown', { code, key: 'Shift', shiftKey: true }));
    expect(take().held).toBe(Button.alt);
    dispatchEvent(new KeyboardEvent('keyup', { code: 'ShiftRight', key: 'Shift', shiftKey: false }));
    expect(take().held).toBe(0);
  });

  test.each([
    ['a blur', () => new Event('blur')],
    ['Cmd', () => new KeyboardEvent('keydown', { code: 'MetaLeft', key: 'Meta', metaKey: true })],
  ])('%s lets go of every key, since no key-up will come', (_, event) => {
    const { key, take } = open();
    key('ArrowLeft');
    expect(take().held).toBe(Button.left);
    dispatchEvent(event());
    expect(take().held).toBe(0);
  });

  test.each(['ctrlKey', 'metaKey', 'altKey'])('a key with %s is left to the browser', (held) => {
    const { take } = open();
    expect(dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft', cancelable: true, [held]: true }))).toBe(
      true,
    );
    expect(take()).toMatchObject({ pressed: 0, held: 0 });
  });

  test('Shift starts no run', () => {
    const { key, take } = open({}, { starting: () => true });
    key('ShiftLeft', 'Shift');
    expect(take()).toMatchObject({ pressed: 0, held: Button.alt });
  });

  test('a stored remap to Ctrl leaves the usual key working', () => {
    const { key, take } = open({}, { remaps: { left: { keys: ['ControlLeft'] } } });
    key('ArrowLeft');
    expect(take().pressed).toBe(Button.left);
  });
});
