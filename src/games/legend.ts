import type { Picture, View } from '../runtime/art';
import { box } from '../runtime/drawing';
import { blit, sprite, zoomed, type Ctx } from '../runtime/sprites';

export const LEGEND_SIZE = { width: 240, height: 110 };

/** A picture of the usual size for a game's legend. */
export const picture = (draw: (ctx: Ctx, view: View) => void): Picture => ({ ...LEGEND_SIZE, draw });

/** A game's hero, drawn about the origin and `scale` times as large, to fill a square of 100. */
export const portrait = (scale: number, draw: (ctx: Ctx, view: View) => void): Picture => ({
  width: 100,
  height: 100,
  draw: (ctx, view) => zoomed(ctx, 50, 50, scale, () => draw(ctx, view)),
});

/** A legend's picture with round corners, over a setting that is painted once. */
export function postcard(paintSetting: (ctx: Ctx) => void, draw: (ctx: Ctx, view: View) => void): Picture {
  const setting = sprite(LEGEND_SIZE.width, LEGEND_SIZE.height, paintSetting);
  return picture((ctx, view) => {
    ctx.save();
    box(ctx, 0, 0, setting.width, setting.height, 8, {});
    ctx.clip();
    blit(ctx, setting, 0, 0);
    draw(ctx, view);
    ctx.restore();
  });
}
