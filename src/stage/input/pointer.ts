import { Button, DRAG_UNITS_PER_PX, Pointer, type Input } from '../../sim/input';
import type { Point, Size } from '../../sim/maths';
import type { Controls, Device } from './controls';

/** The elements of a play screen: presses count anywhere in `area`, and places are measured from `canvas`. */
export interface PointerTarget {
  area: HTMLElement;
  canvas: HTMLElement;
  field: Size;
}

export interface PointerSource {
  listen(target: PointerTarget, signal: AbortSignal): void;
  /** This tick's pointer fields. It uses up the drag so far. */
  take(): Partial<Input>;
  /** Where the mouse is right now. */
  live(): Point | null;
  /** Lets go of the place, so that a resting mouse does not fight the keys. */
  forgetPlace(): void;
  release(): void;
}

interface Listener {
  press(press: Partial<Input>, device: Device): void;
  moved(device: Device): void;
}

export function createPointerSource(style: Controls['pointer'], listener: Listener): PointerSource {
  const follows = style === 'aim' || style === 'steer';
  const down = new Set<number>();
  let mouse: Point | null = null;
  let place: Point | null = null;
  /** The one finger that steers, and the movement that no tick has taken yet. */
  let finger: (Point & { id: number }) | null = null;
  let drag = { x: 0, y: 0 };

  const placed = (at: Point): Partial<Input> => ({ pointer: Pointer.place, pointerX: at.x, pointerY: at.y });

  function listen({ area, canvas, field }: PointerTarget, signal: AbortSignal): void {
    function inField(event: PointerEvent): Point {
      const rect = canvas.getBoundingClientRect();
      return {
        x: ((event.clientX - rect.left) * field.width) / rect.width,
        y: ((event.clientY - rect.top) * field.height) / rect.height,
      };
    }
    function onDown(event: PointerEvent): void {
      const onControl =
        event.target instanceof Element && event.target.closest('button, a, input, select, label, dialog');
      if (event.button !== 0 || onControl) return;
      const at = inField(event);
      const device = event.pointerType === 'mouse' ? 'mouse' : 'touch';
      mouse = device === 'mouse' ? at : null;
      if (style === 'steer' && device === 'touch') {
        if (finger) return;
        finger = { ...at, id: event.pointerId };
        place = null;
      } else if (style !== 'button') {
        place = at;
      }
      down.add(event.pointerId);
      try {
        area.setPointerCapture(event.pointerId);
      } catch {
        // The pointer has already gone; its press still counts.
      }
      listener.press({ pressed: Button.pointer, ...(place && placed(place)) }, device);
    }
    function onMove(event: PointerEvent): void {
      const at = inField(event);
      if (event.pointerType === 'mouse') {
        mouse = at;
        if (!follows) return;
        place = at;
        listener.moved('mouse');
      } else if (finger?.id === event.pointerId) {
        drag.x += (at.x - finger.x) * DRAG_UNITS_PER_PX;
        drag.y += (at.y - finger.y) * DRAG_UNITS_PER_PX;
        finger = { ...at, id: finger.id };
      } else if (style === 'aim' && [...down].at(-1) === event.pointerId) {
        place = at;
      }
    }
    function onUp(event: PointerEvent): void {
      down.delete(event.pointerId);
      if (finger?.id === event.pointerId) finger = null;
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
      const held = follows && down.size > 0 ? Button.pointer : 0;
      const pointerX = Math.round(drag.x);
      const pointerY = Math.round(drag.y);
      drag = { x: drag.x - pointerX, y: drag.y - pointerY };
      if (finger || pointerX !== 0 || pointerY !== 0) return { held, pointer: Pointer.drag, pointerX, pointerY };
      return { held, ...(place && placed(place)) };
    },
    live: () => mouse,
    forgetPlace() {
      place = null;
      mouse = null;
    },
    release() {
      down.clear();
      finger = null;
      drag = { x: 0, y: 0 };
    },
  };
}
