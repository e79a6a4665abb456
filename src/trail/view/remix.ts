import type { View } from '../../runtime/art';
import { radial } from '../../runtime/drawing';
import { blit, centredSprites, type Ctx } from '../../runtime/sprites';
import type { Point, Size } from '../../sim/maths';
import type { State } from '../../sim/rules';

/** A place shows at (`x` + its x × `scaleX`, `y` + its y × `scaleY`). The two scales are of one size, which never changes. */
export interface Warp extends Point {
  scaleX: number;
  scaleY: number;
}

export interface Shown<S> {
  state: S;
  /** Of the field, or of its upright view. */
  size: Size;
  /** Where a place of the field is in that. */
  place(point: Point): Point;
}

/** A twist that is only seen. The rules and the record know nothing of it. */
export interface Remix<S extends State = State> {
  warp?(shown: Shown<S>): Warp;
  /** What the game's own art is given to draw, where something is to be hidden or disguised. */
  show?(state: S): S;
  /** Draws over the game, and under its sparks and its ghost. It is not warped. */
  over?(ctx: Ctx, shown: Shown<S>, view: View): void;
  /** The colour around the field of an upright phone, where the game's own world would not do. */
  beyond?: string;
  /** Where the goal's card waits, if the twist moves the game to where it would be. */
  promptAt?: number;
}

export const upsideDown: Remix = {
  warp: ({ size }) => ({ x: 0, y: size.height, scaleX: 1, scaleY: -1 }),
  promptAt: 0.9,
};

const LAMP_PX = 400;

const lamp = centredSprites(2, LAMP_PX, LAMP_PX, (ctx, shade: string, radiusPx: number) => {
  const clear = `${shade.slice(0, 7)}00`;
  ctx.fillStyle = radial(ctx, 0, 0, radiusPx, [clear, clear, clear, clear, shade]);
  ctx.fillRect(-LAMP_PX / 2, -LAMP_PX / 2, LAMP_PX, LAMP_PX);
});

/** Night or, in a pale `shade`, fog, but for a circle of up to 200 px about a place. The ending is seen in full. */
export const lamplight = <S extends State>(
  radiusPx: number,
  at: (state: S) => Point,
  shade = '#070b1cf5',
): Remix<S> => ({
  beyond: shade.slice(0, 7),
  over(ctx, { state, size, place }) {
    if (state.outcome) return;
    const { x, y } = place(at(state));
    const snap = (px: number): number => Math.round(px * ctx.pixelScale) / ctx.pixelScale;
    const [left, top] = [snap(x - LAMP_PX / 2), snap(y - LAMP_PX / 2)];
    const sidePx = Math.floor(LAMP_PX * ctx.pixelScale) / ctx.pixelScale;
    ctx.save();
    ctx.beginPath();
    ctx.rect(left, top, sidePx, sidePx);
    ctx.clip();
    blit(ctx, lamp(shade, radiusPx), left, top);
    ctx.restore();
    ctx.beginPath();
    ctx.rect(-LAMP_PX, -LAMP_PX, size.width + 2 * LAMP_PX, size.height + 2 * LAMP_PX);
    ctx.rect(left, top, sidePx, sidePx);
    ctx.fillStyle = shade;
    ctx.fill('evenodd');
  },
});

/** The game as a machine of 1978 would have drawn it, in squares of this size. */
export const blocky = (blockPx: number): Remix => ({
  beyond: '#000',
  over(ctx, { size }) {
    const { canvas } = ctx;
    const [across, down] = [Math.round(size.width / blockPx), Math.round(size.height / blockPx)];
    ctx.save();
    ctx.setTransform(1, 0, 0, 1, 0, 0);
    ctx.imageSmoothingEnabled = true;
    ctx.drawImage(canvas, 0, 0, across, down);
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(canvas, 0, 0, across, down, 0, 0, canvas.width, canvas.height);
    ctx.restore();
  },
});
