import { Button, DRAG_UNITS_PER_PX, IDLE, Pointer, STICK_MAX, type Input } from '../../../sim/input';
import type { Point, Size } from '../../../sim/maths';
import { box, disc, label } from '../../../runtime/drawing';
import type { Controls } from '../../../runtime/input/controls';
import { blit, memoize, sprite, stamp, type Ctx } from '../../../runtime/sprites';
import { lettersIn } from '../../../runtime/text';
import { words } from './words';

const PRESS_TICKS = 14;
const PILL = { width: 92, height: 24 };
const DARK = '#0b1830';

const cursor = sprite(26, 26, (ctx) => {
  disc(ctx, 13, 13, 9, { stroke: DARK, width: 5 });
  disc(ctx, 13, 13, 9, { stroke: '#fff', width: 2.5 });
});

const pill = memoize(32, (text: string) => {
  const width = Math.max(PILL.width, 6 * lettersIn(text) + 14);
  return sprite(width, PILL.height, (ctx) => {
    box(ctx, 2, 1, width - 4, PILL.height - 2, 11, { fill: '#fff', stroke: DARK, width: 2 });
    label(ctx, text, width / 2, PILL.height / 2 + 1, '800 13px Nunito, sans-serif', { fill: DARK }, width - 14);
  });
});

/** Shows what the player's hands did: the pointer, each press, and the buttons in use. */
export interface InputOverlay {
  note(input: Input): void;
  /** `shown` turns a place in the field into one in the view, which has this `size`. */
  draw(ctx: Ctx, size: Size, shown: (place: Point) => Point): void;
}

export function createInputOverlay(controls: Controls): InputOverlay {
  const buttons = [
    ...controls.actions.map((action) => ({ bit: Button[action.button] as number, text: action.label() })),
    { bit: Button.pointer, text: words.press() },
  ];
  const sincePress = new Map<number, number>();
  let taps: (Point & { age: number })[] = [];
  let input = IDLE;
  return {
    note(next) {
      input = next;
      taps = taps.filter((tap) => ++tap.age < PRESS_TICKS);
      const placed = input.pointer === Pointer.place;
      if (placed && input.pressed & Button.pointer) taps.push({ x: input.pointerX, y: input.pointerY, age: 0 });
      const down = (input.pressed | input.held) & ~(placed ? Button.pointer : 0);
      for (const { bit } of buttons) sincePress.set(bit, down & bit ? 0 : (sincePress.get(bit) ?? PRESS_TICKS) + 1);
    },
    draw(ctx, size, shown) {
      for (const { age, ...place } of taps) {
        const { x, y } = shown(place);
        ctx.globalAlpha = 1 - age / PRESS_TICKS;
        stamp(ctx, cursor, x, y, 0, 1.2 + age * 0.16);
      }
      const lit = buttons.filter(({ bit }) => (sincePress.get(bit) ?? PRESS_TICKS) < PRESS_TICKS / 2);
      ctx.globalAlpha = 0.85;
      const pills = lit.map(({ text }) => pill(text));
      let left = pills.reduce((x, { width }) => x - width / 2, size.width / 2);
      for (const each of pills) {
        blit(ctx, each, left, size.height - PILL.height - 6);
        left += each.width;
      }
      if (input.pointer === Pointer.place) {
        const { x, y } = shown({ x: input.pointerX, y: input.pointerY });
        stamp(ctx, cursor, x, y);
      }
      // A drag or a stick has no place, so it leans a knob in the corner.
      const dragging = input.pointer === Pointer.drag;
      if (dragging || input.stickX !== 0 || input.stickY !== 0) {
        const lean = (drag: number, stick: number): number =>
          16 * Math.tanh(dragging ? drag / DRAG_UNITS_PER_PX / 4 : stick / STICK_MAX);
        disc(ctx, 34, size.height - 34, 26, { fill: `${DARK}66`, stroke: '#fff', width: 2 });
        const from = shown({ x: 0, y: 0 });
        const to = shown({ x: lean(input.pointerX, input.stickX), y: lean(input.pointerY, input.stickY) });
        stamp(ctx, cursor, 34 + to.x - from.x, size.height - 34 + to.y - from.y);
      }
      ctx.globalAlpha = 1;
    },
  };
}
