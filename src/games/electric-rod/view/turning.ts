import type { Point, Size } from '../../../sim/maths';
import { placed, type Ctx } from '../../../runtime/sprites';
import { FIELD } from '../course';

// For an upright screen the bench is turned a quarter anticlockwise, so that a course runs from the bottom up.

const QUARTER = Math.PI / 2;

export const sizeOf = (upright = false): Size => (upright ? { width: FIELD.height, height: FIELD.width } : FIELD);

export const toView = ({ x, y }: Point, upright = false): Point => (upright ? { x: y, y: FIELD.width - x } : { x, y });

export const toField = ({ x, y }: Point): Point => ({ x: FIELD.width - y, y: x });

/** Draws in the field's own pixels, turning with the bench. */
export function onBench(ctx: Ctx, upright: boolean | undefined, draw: () => void): void {
  if (upright) placed(ctx, 0, FIELD.width, draw, 1, 1, -QUARTER);
  else draw();
}

/** Within `onBench`: what is drawn about this place stays the right way up. */
export function standing(ctx: Ctx, upright: boolean | undefined, { x, y }: Point, draw: () => void): void {
  placed(ctx, x, y, () => placed(ctx, -x, -y, draw), 1, 1, upright ? QUARTER : 0);
}
