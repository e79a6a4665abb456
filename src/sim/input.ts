import { clamp } from './maths';

/** Bits of `held` and `pressed`. A game's controls say what each of the first six means. */
export const Button = {
  left: 1,
  right: 2,
  up: 4,
  down: 8,
  action: 16,
  alt: 32,
  /** The mouse's main button, or a finger. */
  pointer: 64,
  /** In `pressed` only: the first tick after a pause or a recovery. */
  resumed: 128,
} as const;

export const Pointer = {
  none: 0,
  /** `pointerX` and `pointerY` are whole field pixels, and may lie outside the field. */
  place: 1,
  /** `pointerX` and `pointerY` are this tick's movement, in `DRAG_UNITS_PER_PX`. */
  drag: 2,
} as const;

export const STICK_MAX = 16;
export const DRAG_UNITS_PER_PX = 8;
export const POINTER_MAX = 8191;

/** All that the rules learn of a player in one tick. Every field is a whole number. */
export interface Input {
  held: number;
  pressed: number;
  /** −`STICK_MAX` (left) to `STICK_MAX` (right). */
  stickX: number;
  /** −`STICK_MAX` (up) to `STICK_MAX` (down). */
  stickY: number;
  pointer: number;
  pointerX: number;
  pointerY: number;
}

export const IDLE: Readonly<Input> = {
  held: 0,
  pressed: 0,
  stickX: 0,
  stickY: 0,
  pointer: 0,
  pointerX: 0,
  pointerY: 0,
};

const whole = (value: number | undefined, limit: number): number => clamp(Math.round(value ?? 0), -limit, limit) | 0;

/** Rounds and bounds any wish to an input that a replay can hold exactly. */
export function toInput(wish: Partial<Input>): Input {
  const pointer = wish.pointer === Pointer.place || wish.pointer === Pointer.drag ? wish.pointer : Pointer.none;
  return {
    held: (wish.held ?? 0) & 127,
    pressed: (wish.pressed ?? 0) & 255,
    stickX: whole(wish.stickX, STICK_MAX),
    stickY: whole(wish.stickY, STICK_MAX),
    pointer,
    pointerX: pointer ? whole(wish.pointerX, POINTER_MAX) : 0,
    pointerY: pointer ? whole(wish.pointerY, POINTER_MAX) : 0,
  };
}

export const pointAt = (x: number, y: number): Input => toInput({ pointer: Pointer.place, pointerX: x, pointerY: y });

export const tapAt = (x: number, y: number): Input => ({ ...pointAt(x, y), pressed: Button.pointer });

export const press = (buttons: number): Input => toInput({ pressed: buttons });

/** Whether the input holds a click or tap at a place. */
export const isTap = (input: Input): boolean =>
  (input.pressed & Button.pointer) !== 0 && input.pointer === Pointer.place;
