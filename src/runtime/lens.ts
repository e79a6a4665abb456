import { Button, type Input } from '../sim/input';
import { distance, type Point, type Size } from '../sim/maths';

/** How a canvas shows a field that it does not simply cover: turned, say, or in part. */
export interface Lens {
  /** The canvas, in the pixels that it is drawn in. */
  size: Size;
  toField(shown: Point): Point;
}

const DIRECTIONS = [
  { bit: Button.left, x: -1, y: 0 },
  { bit: Button.right, x: 1, y: 0 },
  { bit: Button.up, x: 0, y: -1 },
  { bit: Button.down, x: 0, y: 1 },
];

/** Turns keys and stick from the screen's directions to the field's, by the nearest quarter turn. */
export function turnDirections(input: Input, lens: Lens): Input {
  const origin = lens.toField({ x: 0, y: 0 });
  const axis = (x: number, y: number): Point => {
    const to = lens.toField({ x, y });
    const lengthPx = distance(origin, to);
    return { x: Math.round((to.x - origin.x) / lengthPx), y: Math.round((to.y - origin.y) / lengthPx) };
  };
  const [across, down] = [axis(1, 0), axis(0, 1)];
  const turn = ({ x, y }: Point): Point => ({ x: x * across.x + y * down.x, y: x * across.y + y * down.y });
  function turnButtons(bits: number): number {
    const others = DIRECTIONS.reduce((left, { bit }) => left & ~bit, bits);
    return DIRECTIONS.filter(({ bit }) => bits & bit)
      .map(turn)
      .reduce((all, to) => all | (DIRECTIONS.find(({ x, y }) => x === to.x && y === to.y)?.bit ?? 0), others);
  }
  const { x: stickX, y: stickY } = turn({ x: input.stickX, y: input.stickY });
  return { ...input, held: turnButtons(input.held), pressed: turnButtons(input.pressed), stickX, stickY };
}
