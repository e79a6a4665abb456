import { disc, oval, shape } from '../../../runtime/drawing';
import { at, type Ctx } from '../../../runtime/sprites';
import { INK, OUTLINE } from './palette';

export type Expression = 'happy' | 'unsure' | 'sad' | 'shock' | 'cross' | 'asleep' | 'beaming';

const MOUTHS: Record<Expression, string> = {
  happy: 'M-7 5Q0 13 7 5',
  unsure: 'M-6 9Q-2 6 1 8T7 7',
  sad: 'M-7 12Q0 3 7 12',
  shock: 'M0 4C8 4 8 17 0 17S-8 4 0 4',
  cross: 'M-9 11l4-4 5 4 5-4 4 4',
  asleep: 'M-3 8Q0 11 3 8',
  beaming: 'M-9 4H9Q8 15 0 15T-9 4',
};

/** The right brow; the left is its mirror. */
const BROWS: Partial<Record<Expression, string>> = {
  unsure: 'M10-11L18-10',
  sad: 'M9-13Q13-8 20-8',
  shock: 'M10-15Q16-18 21-13',
  cross: 'M7-7L21-13',
};

/** One face for clouds, sun, rain and flowers, about 50 px wide with its middle at (x, y). */
export function face(ctx: Ctx, expression: Expression, x: number, y: number, scale = 1, blink = false): void {
  const line = { ...OUTLINE, width: scale < 0.7 ? 3.2 : 2.3 };
  at(ctx, x, y, 0, scale, () => {
    for (let side = 0; side < 2; side++) {
      oval(ctx, 23, 6, 6, 4, { fill: '#ff7d9c77' });
      if (expression === 'shock' || expression === 'cross') {
        oval(ctx, 14, -3, 6.5, expression === 'shock' ? 7.5 : 5.5, { fill: '#fff', ...OUTLINE, width: 1.5 });
        disc(ctx, 13.5, -2, 2.3, { fill: INK });
      } else if (expression === 'beaming') {
        shape(ctx, 'M9-1Q14-10 19-1', line);
      } else if (blink || expression === 'asleep') {
        shape(ctx, 'M9-2Q14 3 19-2', line);
      } else {
        oval(ctx, 14, -2, 3.6, 4.6, { fill: INK });
        disc(ctx, 14 + (side ? 1 : -1), -3.6, 1.4, { fill: '#fff' });
      }
      const brow = BROWS[expression];
      if (brow) shape(ctx, brow, line);
      ctx.scale(-1, 1);
    }
    const open = expression === 'shock' || expression === 'beaming';
    shape(ctx, MOUTHS[expression], open ? { ...line, fill: '#7d2848' } : line);
    if (open) oval(ctx, 0, 12.5, 3.5, 2, { fill: '#ff8fa0' });
    if (expression === 'sad') shape(ctx, 'M17 3q6 9 0 9t0-9', { fill: '#8fe0ff', ...OUTLINE, width: 1 });
  });
}
