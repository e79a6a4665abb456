import { beltX, LINE_Y, STEP_PX, type RushState } from '../../../games/crack-the-egg/rush-hour/state';
import { POINTS } from '../../../games/crack-the-egg/rush-hour/scoring';
import { RINGS } from '../../../games/crack-the-egg/rush-hour/view/fittings';
import { eggSprite } from '../../../games/crack-the-egg/view/eggs';
import { box, faded, label, shape } from '../../../runtime/drawing';
import { zoomed } from '../../../runtime/sprites';
import { drawPrice } from '../../view/ending';
import { going, howTo, put, tapping, verdict } from '../../view/how';
import { CREAM, GOLD, INK } from '../../view/icons';
import type { Tutor } from '../../view/stop-game';
import { EARLY_STEPS } from './lessons';
import { link } from './pictures';

const BELT = '#8d69b8';

export const crackChain = howTo(BELT, (ctx) => {
  for (const x of [-53, -19]) put(ctx, eggSprite('bad'), x, -10, 0.36);
  put(ctx, link, -36, -6, 0.5);
  tapping(ctx, -53, 6);
  going(ctx, 'M2-8H10', 12, -8, 0);
  for (const [x, y] of [
    [36, -20],
    [52, 16],
  ] as const)
    put(ctx, eggSprite('chick'), x, y, 0.38);
});

/** Too early, and then in the ring. */
export const tapInRing = howTo(BELT, (ctx) => {
  shape(ctx, 'M-75 16H75', { stroke: GOLD, width: 3 });
  shape(ctx, 'M-8-48V48', { stroke: INK, width: 3 });
  for (const x of [-42, 28]) put(ctx, RINGS.idle, x, 16, 0.46);
  put(ctx, eggSprite('bad'), -42, -27, 0.36);
  tapping(ctx, -32, -16);
  verdict(ctx, -62, -14, false);
  going(ctx, 'M28-42V-22', 28, -20, Math.PI / 2);
  put(ctx, eggSprite('bad'), 28, 16, 0.42);
  tapping(ctx, 46, 20);
  verdict(ctx, 58, -14, true);
});

/** Too early, in the ring, and twice for an egg that burns. */
export const tapTwiceInRing = howTo(BELT, (ctx) => {
  shape(ctx, 'M-75 8H75', { stroke: GOLD, width: 3 });
  shape(ctx, 'M-27-48V48M21-48V48', { stroke: INK, width: 3 });
  for (const x of [-51, -3, 48]) put(ctx, RINGS.idle, x, 8, 0.36);
  put(ctx, eggSprite('bad'), -54, -28, 0.3);
  tapping(ctx, -46, -18);
  verdict(ctx, -61, 33, false);
  put(ctx, eggSprite('bad'), -3, 8, 0.34);
  tapping(ctx, 3, 19);
  verdict(ctx, -3, -30, true);
  put(ctx, eggSprite('veryBad'), 48, 8, 0.38);
  tapping(ctx, 55, 21);
  label(ctx, '×2', 48, -30, '800 28px Nunito, sans-serif', { fill: '#fff', stroke: INK, width: 5 });
});

/** The bet's belt shows what each part of it pays, and that the early tap which is asked for is the worse one. */
export const beltPrices: Tutor<RushState> = {
  paidAt: 0.9,
  under(ctx, _, { bet }) {
    if (!bet) return;
    const [x, earlyY, isSafe] = [beltX(0), LINE_Y - EARLY_STEPS * STEP_PX, bet === 'safe'];
    faded(ctx, isSafe ? 1 : 0.6, () => {
      box(ctx, x - 56, earlyY - 100, 112, LINE_Y - earlyY + 30, 24, { stroke: CREAM, width: 5, dash: [12, 12] });
      zoomed(ctx, x + 132, earlyY, isSafe ? 1.1 : 0.8, () => {
        drawPrice(ctx, 'safe', POINTS.safe);
        verdict(ctx, 52, -26, false, 1.7);
      });
    });
    faded(ctx, isSafe ? 0.6 : 1, () =>
      zoomed(ctx, x + 132, LINE_Y, isSafe ? 0.8 : 1.25, () => {
        drawPrice(ctx, 'rich', POINTS.perfect);
        verdict(ctx, 52, -26, true, 1.7);
      }),
    );
  },
};
