import { disc, shape, type Ink } from './drawing';
import { sprite, type Sprite } from './sprites';

// Each is centred in a square of `sidePx`, which must leave room for its outline.

/** A drop if filled, a ring if only outlined. */
export const discSprite = (sidePx: number, radiusPx: number, style: Ink): Sprite =>
  sprite(sidePx, sidePx, (ctx) => disc(ctx, sidePx / 2, sidePx / 2, radiusPx, style));

/** A four-pointed star with hollow sides. */
export function sparkleSprite(fill: string, sidePx = 18, radiusPx = sidePx / 2): Sprite {
  const middle = sidePx / 2;
  const [near, far] = [middle - radiusPx, middle + radiusPx];
  const [before, after] = [middle - 1, middle + 1];
  const outline =
    `M${middle} ${near}Q${after} ${before} ${far} ${middle}Q${after} ${after} ${middle} ${far}` +
    `Q${before} ${after} ${near} ${middle}Q${before} ${before} ${middle} ${near}`;
  return sprite(sidePx, sidePx, (ctx) => shape(ctx, outline, { fill }));
}
