import { Button, DRAG_UNITS_PER_PX, Pointer, type Input } from '../../sim/input';
import { clamp, type Point, type Size } from '../../sim/maths';
import type { Lens } from '../lens';
import type { Controls, Device } from './controls';

/** The elements of a play screen: presses count anywhere in `area`, and places are measured from `canvas`. */
export interface PointerTarget {
  area: HTMLElement;
  canvas: HTMLElement;
  field: Size;
  /** How the canvas shows the field just now, where it does not simply cover it. */
  lens?: () => Lens | undefined;
}

export interface PointerSource {
  listen(target: PointerTarget, signal: AbortSignal): void;
  /** This tick's pointer fields. It uses up the drag so far. */
  take(): Partial<Input>;
  /** Where the mouse is right now. */
  live(): Point | null;
  isDown(): boolean;
  /** Lets go of the place, so that a resting mouse does not fight the keys. */
  forgetPlace(): void;
  release(): void;
}

interface Listener {
  press(press: Partial<Input>, device: Device): void;
  moved(device: Device): void;
}

/** A finger on the glass, or a pen that cannot hover. */
interface Finger {
  /** The `Button` that it holds. */
  bit: number;
  latest: PointerEvent;
  /** The place that it gives in the `aim` style. */
  aim: Point;
  /** How far it has dragged, if it is at the helm. */
  helmPx?: number;
}

/** A finger that travels less than this, in field pixels, has tapped. */
const TAP_PX = 12;

/** For the mouse's main and secondary buttons: their `event.button`, and their bit in `event.buttons`. */
const MAIN = { index: 0, mask: 1 };
const SECONDARY = { index: 2, mask: 2 };

const placed = (at: Point): Partial<Input> => ({ pointer: Pointer.place, pointerX: at.x, pointerY: at.y });

const isOnControl = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('button, a, input, select, label, summary, dialog') !== null;

/** `sensitivity` is how far a drag moves its body for each pixel that the finger travels. */
export function createPointerSource(controls: Controls, sensitivity: () => number, listener: Listener): PointerSource {
  const style = controls.pointer;
  const follows = style === 'aim' || style === 'steer';
  const hasPlace = follows || style === 'taps';
  const secondBit = controls.second ? Button[controls.second] : 0;
  /** By pointer id, oldest first. */
  const fingers = new Map<number, Finger>();
  /** The `Button`s that the mouse holds. */
  let mouseHeld = 0;
  let penHovers = false;
  let mouse: Point | null = null;
  let place: Point | null = null;
  /** The movement that no tick has taken yet. */
  let drag = { x: 0, y: 0 };

  /** The oldest finger drags, and the newest aims. When it lifts, the next takes over. */
  const leader = (): Finger | undefined =>
    [...fingers.values()].filter(({ bit }) => bit === Button.pointer).at(style === 'steer' ? 0 : -1);

  function listen({ area, canvas, field, lens }: PointerTarget, signal: AbortSignal): void {
    function inField(event: PointerEvent): Point {
      const rect = canvas.getBoundingClientRect();
      const through = lens?.();
      const { width, height } = through?.size ?? field;
      const shown = {
        x: ((event.clientX - rect.left) * width) / rect.width,
        y: ((event.clientY - rect.top) * height) / rect.height,
      };
      return through?.toField(shown) ?? shown;
    }
    function press(event: PointerEvent, bit: number, device: Device): void {
      place = hasPlace && !(style === 'steer' && device === 'touch') ? inField(event) : null;
      try {
        area.setPointerCapture(event.pointerId);
      } catch {
        // The pointer has already gone; its press still counts.
      }
      listener.press({ pressed: bit, ...(place && placed(place)) }, device);
    }
    // Only a mouse's first button gives `pointerdown` and only its last `pointerup`. The rest come as `pointermove`.
    function onMouse(event: PointerEvent): void {
      mouse = inField(event);
      for (const [{ index, mask }, bit] of [
        [MAIN, Button.pointer],
        [SECONDARY, secondBit],
      ] as const) {
        if (!(event.buttons & mask)) mouseHeld &= ~bit;
        else if (event.button === index && bit & ~mouseHeld && !isOnControl(event)) {
          mouseHeld |= bit;
          press(event, bit, 'mouse');
        }
      }
      if (event.type !== 'pointermove' || !follows || leader()) return;
      place = mouse;
      listener.moved('mouse');
    }
    /** A pen that hovers is a mouse from then on. As a finger too, it would drag, and then leap to its place as it lifts. */
    function isMouse({ pointerType, buttons }: PointerEvent): boolean {
      penHovers ||= pointerType === 'pen' && !(buttons & MAIN.mask);
      return pointerType === 'mouse' || (pointerType === 'pen' && penHovers);
    }
    function onDown(event: PointerEvent): void {
      if (isMouse(event)) return onMouse(event);
      if (isOnControl(event)) return;
      const bit = secondBit && leader() ? secondBit : Button.pointer;
      const at = inField(event);
      const helm = place && at.y >= (controls.helmY ?? Infinity) && { aim: { x: place.x, y: at.y }, helmPx: 0 };
      fingers.set(event.pointerId, { bit, latest: event, aim: at, ...helm });
      mouse = null;
      press(event, bit, 'touch');
      if (helm) place = helm.aim;
    }
    function onMove(event: PointerEvent): void {
      if (isMouse(event)) return onMouse(event);
      const finger = fingers.get(event.pointerId);
      // The finger that asked for this run was down before anything listened.
      if (!finger) return event.buttons & MAIN.mask && follows ? onDown(event) : undefined;
      // Both are measured now, so that a change of layout under the finger is no drag.
      const [from, to] = [inField(finger.latest), inField(event)];
      if (finger.helmPx === undefined) finger.aim = to;
      else {
        finger.helmPx += Math.abs(to.x - from.x);
        finger.aim = { ...finger.aim, x: clamp(finger.aim.x + (to.x - from.x) * sensitivity(), 0, field.width) };
      }
      if (finger === leader() && style === 'aim') place = finger.aim;
      if (finger === leader() && style === 'steer') {
        drag.x += (to.x - from.x) * DRAG_UNITS_PER_PX * sensitivity();
        drag.y += (to.y - from.y) * DRAG_UNITS_PER_PX * sensitivity();
      }
      finger.latest = event;
    }
    function onUp(event: PointerEvent): void {
      if (event.pointerType !== 'touch') mouseHeld = 0;
      const finger = fingers.get(event.pointerId);
      fingers.delete(event.pointerId);
      if (!finger || style !== 'aim') return;
      const tappedHelm = event.type !== 'pointercancel' && (finger.helmPx ?? Infinity) < TAP_PX;
      place = leader()?.aim ?? (tappedHelm ? inField(finger.latest) : place);
    }
    area.addEventListener('pointerdown', onDown, { signal });
    area.addEventListener('pointermove', onMove, { signal });
    addEventListener('pointerup', onUp, { signal });
    addEventListener('pointercancel', onUp, { signal });
    area.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  }

  return {
    listen,
    take() {
      const down = [...fingers.values()].reduce((bits, { bit }) => bits | bit, mouseHeld);
      const held = follows || style === 'hold' ? down : 0;
      const pointerX = Math.round(drag.x);
      const pointerY = Math.round(drag.y);
      drag = { x: drag.x - pointerX, y: drag.y - pointerY };
      const dragging = (style === 'steer' && leader()) || pointerX !== 0 || pointerY !== 0;
      return dragging ? { held, pointer: Pointer.drag, pointerX, pointerY } : { held, ...(place && placed(place)) };
    },
    isDown: () => leader() !== undefined || (mouseHeld & Button.pointer) !== 0,
    live: () => mouse,
    forgetPlace() {
      place = null;
      mouse = null;
    },
    release() {
      fingers.clear();
      mouseHeld = 0;
      drag = { x: 0, y: 0 };
    },
  };
}
