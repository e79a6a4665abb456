import { box, disc, easeBack, label, shape } from '../../runtime/drawing';
import { sparkleSprite } from '../../runtime/particle-sprites';
import type { Burst } from '../../runtime/particles';
import { at, stamp, type Ctx, type Sprite } from '../../runtime/sprites';
import type { Size } from '../../sim/maths';
import { MAX_STARS, starsFor } from '../../sim/stars';
import { STAR_TICKS, type Staged } from '../scene';
import { words } from '../words';
import { CREAM, forbidden, GOLD, INK, star } from './icons';

/** Pixels of the view to each of these pictures' own, which are drawn for a view 400 wide. */
const scaleOf = ({ width, height }: Size): number => Math.min(width, height * 1.2) / 400;

export const sparkles: Burst = {
  sprites: [GOLD, '#fff'].map((colour) => sparkleSprite(colour, 22)),
  count: 14,
  speedPxPerTick: [2, 7],
  lifeTicks: [22, 40],
  drag: 0.92,
  size: 'shrink',
};

/** The stars that were won, or else a picture of what ended it, where the game does not show that itself. */
export function drawEnding(ctx: Ctx, { score, endingTicks }: Staged, size: Size, blend: number, cause?: Sprite): void {
  const [ticks, won] = [endingTicks + blend, starsFor(score)];
  at(ctx, size.width / 2, size.height * 0.3, 0, scaleOf(size) * easeBack(ticks / 12), () => {
    if (won === 0 && cause) {
      disc(ctx, 0, 0, 52, { fill: CREAM, stroke: INK, width: 5 });
      stamp(ctx, cause, 0, 0, 0, 1.1);
      stamp(ctx, forbidden, 0, 0, 0, 1.6);
    }
    for (let i = 0; i < MAX_STARS && won > 0; i++) {
      const [x, y, tilt, since] = [(i - 1) * 104, i === 1 ? -20 : 0, (i - 1) * 0.2, ticks - (i + 1) * STAR_TICKS];
      stamp(ctx, star(false), x, y, tilt);
      if (i < won && since > 0) stamp(ctx, star(true), x, y, tilt, 2.2 - 1.15 * easeBack(since / 12));
    }
  });
}

const drawPoints = (ctx: Ctx, points: number, x: number): void =>
  label(ctx, words.paid({ points }), x, 2, '800 34px Nunito, sans-serif', { fill: INK }, 84);

/** What one side of a bet will pay, on a tag that points to its left. */
export function drawPrice(ctx: Ctx, side: 'safe' | 'rich', points: number): void {
  shape(ctx, 'M-58 0L-36-26H48V26H-36Z', { fill: side === 'rich' ? GOLD : CREAM, stroke: INK, width: 4 });
  drawPoints(ctx, points, 2);
}

/** One side of an encore's bet, with what it paid, this share of the way down. */
export function drawPaid(
  ctx: Ctx,
  size: Size,
  side: 'safe' | 'rich',
  picture: Sprite,
  points: number,
  down = 0.76,
): void {
  const isRich = side === 'rich';
  at(ctx, size.width / 2, size.height * down, 0, scaleOf(size), () => {
    at(ctx, isRich ? 84 : -96, 0, isRich ? 0.04 : -0.04, isRich ? 1.15 : 0.85, () => {
      box(ctx, -76, -34, 152, 68, 18, { fill: isRich ? GOLD : CREAM, stroke: INK, width: 4 });
      stamp(ctx, picture, -42, 0, 0, 0.85);
      drawPoints(ctx, points, 28);
    });
  });
}
