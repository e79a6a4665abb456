import { TAU } from '../../../sim/maths';
import { shape, type Roll } from '../../../runtime/drawing';
import { at, type Ctx } from '../../../runtime/sprites';
import { createFont } from '../../../runtime/text';

export const INK = '#26233a';
export const PENCIL = '#8d8797';
export const PAPER = '#fdf8ea';
export const GREEN = '#1f8a3b';
export const LIME = '#c8f56a';
export const RED = '#d92f35';
export const BLUE = '#2f58c9';
export const GOLD = '#f6c445';

export const font = createFont('"Gochi Hand", Cyrillic, cursive');

export const pick = <T>(roll: Roll, items: readonly [T, ...T[]]): T =>
  items[Math.floor(roll(0, items.length))] ?? items[0];

/** A line gone over twice, never quite in the same place. */
export function sketch(ctx: Ctx, path: string, fill?: string, stroke = INK, width = 2.2): void {
  shape(ctx, path, { ...(fill && { fill }), stroke, width });
  at(ctx, width * 0.55, -width * 0.4, 0, 1, () => shape(ctx, path, { stroke: `${stroke}70`, width: width * 0.45 }));
}

/** A circle by an unsteady hand, as path data. */
export function blob(roll: Roll, x: number, y: number, radius: number, wobble: number, corners = 16): string {
  const points = Array.from({ length: corners }, (_, i) => {
    const reach = radius + roll(-wobble, wobble);
    return `${x + Math.cos((i * TAU) / corners) * reach} ${y + Math.sin((i * TAU) / corners) * reach}`;
  });
  return `M${points.join('L')}Z`;
}
