import type { View } from '../../../runtime/art';
import { easeOut, faded } from '../../../runtime/drawing';
import { outfitsFrom, paintShapes } from '../../../runtime/outfits';
import { centredSprites, placed, stamp, type Ctx } from '../../../runtime/sprites';
import { portrait } from '../../legend';
import { eggSprite } from './eggs';
import type { Outfit } from './outfits';

const SWING_TICKS = 14;
const GRIP_PX = 54;

export const worn = outfitsFrom(() => import('./outfits'));

const toolSprite = centredSprites(3, 60, 124, (ctx, { tool }: Outfit) => paintShapes(ctx, tool));

/** An outfit's tool, which struck at (x, y) this many ticks ago and is springing back. It keeps to that egg's belt. */
export function drawSwing(ctx: Ctx, x: number, y: number, ageTicks: number, { look, calm }: View): void {
  const outfit = worn(look);
  if (!outfit || ageTicks >= SWING_TICKS) return;
  const share = ageTicks / SWING_TICKS;
  const radians = calm ? -0.5 : easeOut(share) * 0.6 - 0.75;
  faded(ctx, Math.min(1, 3 - 3 * share), () =>
    placed(ctx, x + 36, y + 40, () => stamp(ctx, toolSprite(outfit), 0, -GRIP_PX), 1, 1, radians),
  );
}

export const hero = portrait(0.7, (ctx, { look, clock }) => {
  const outfit = worn(look);
  if (outfit) stamp(ctx, toolSprite(outfit), 35, -8, 0.25 + Math.sin(clock / 14) * 0.06);
  stamp(ctx, eggSprite('chick', clock / 6, outfit), outfit ? -20 : 0, 8);
});
