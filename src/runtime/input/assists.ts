// Assists change an input before it is recorded, or only the drawing, so a run replays alike without them.
import { Button, IDLE, isTap, pointAt, Pointer, tapAt, toInput, type Input } from '../../sim/input';
import { between, type Point } from '../../sim/maths';
import type { Cue } from '../../sim/rules';
import type { Controls } from './controls';

export const ASSISTS = ['hold', 'double', 'steady', 'outlines'] as const;
export type Assist = (typeof ASSISTS)[number];

/** Those of the wanted assists that do anything in a game. */
export function assistsIn(controls: Controls, hasOutlines: boolean, wanted: readonly string[] = []): Assist[] {
  const works: Record<Assist, unknown> = {
    hold: controls.repeatTicks,
    double: controls.tapAgainOn,
    steady: controls.pointer === 'steer' || controls.pointer === 'aim',
    outlines: hasOutlines,
  };
  return ASSISTS.filter((id) => works[id] && wanted.includes(id));
}

export interface Assistant {
  /** `down` is the `Button`s that are down. */
  help(input: Input, down: number): Input;
  hear(cue: Cue): void;
}

/** A steadied pointer covers this share of the way to the real one in each tick. */
const STEADY_SHARE = 0.25;

export function createAssistant({ repeatTicks, tapAgainOn }: Controls, assists: readonly string[]): Assistant {
  const secondTaps: Point[] = [];
  let lastPress = IDLE;
  let ticksSincePress = 0;
  let steadied: Point | undefined;
  let owedDrag = { x: 0, y: 0 };

  function repeat(input: Input, down: number): Input {
    const firing = Button.pointer | Button.action;
    if (input.pressed & firing) [lastPress, ticksSincePress] = [input, 0];
    else if (repeatTicks && lastPress.pressed & down & firing && ++ticksSincePress >= repeatTicks) {
      ticksSincePress = 0;
      const place = !input.pointer && isTap(lastPress) && pointAt(lastPress.pointerX, lastPress.pointerY);
      return { ...input, ...place, held: input.held, pressed: input.pressed | (lastPress.pressed & down & firing) };
    }
    return input;
  }

  function steady(input: Input): Input {
    if (input.pointer === Pointer.place) {
      const real = { x: input.pointerX, y: input.pointerY };
      // A tap lands where it was made.
      steadied = steadied && !isTap(input) ? between(steadied, real, STEADY_SHARE) : real;
      return toInput({ ...input, pointerX: steadied.x, pointerY: steadied.y });
    }
    steadied = undefined;
    const [x, y] = [owedDrag.x + input.pointerX, owedDrag.y + input.pointerY];
    const [pointerX, pointerY] = [Math.round(x * STEADY_SHARE), Math.round(y * STEADY_SHARE)];
    owedDrag = { x: x - pointerX, y: y - pointerY };
    return input.pointer || pointerX || pointerY
      ? toInput({ ...input, pointer: Pointer.drag, pointerX, pointerY })
      : input;
  }

  return {
    help(given, down) {
      const second = given.pressed ? undefined : secondTaps.shift();
      if (second) return { ...tapAt(second.x, second.y), held: given.held };
      const input = assists.includes('steady') ? steady(given) : given;
      return assists.includes('hold') ? repeat(input, down) : input;
    },
    hear(cue) {
      if (cue.type === tapAgainOn && assists.includes('double')) secondTaps.push(cue);
    },
  };
}
