import { shape } from '../../../../runtime/drawing';
import type { Ctx } from '../../../../runtime/sprites';
import { INK } from '../../view/palette';

/** An outline in a box of 64 px, and its fill. One with no fill is a line. */
type Piece = readonly [outline: string, fill?: string];
export type Emblem = readonly Piece[];

export const STEEL = '#cfd3e6';

export const egg = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r * 1.45} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;

export function paintEmblem(ctx: Ctx, emblem: Emblem): void {
  for (const [outline, fill] of emblem) shape(ctx, outline, { stroke: INK, width: 2.4, ...(fill && { fill }) });
}
