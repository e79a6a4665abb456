import type { SeasonsState } from '../../../games/cloud-breaker/seasons/state';
import { LEAF_Y } from '../../../games/cloud-breaker/state';
import { ball, leafSprite } from '../../../games/cloud-breaker/view/things';
import { disc, shape } from '../../../runtime/drawing';
import { going, howTo, put, sliding, tapping, verdict } from '../../view/how';
import { GOLD, INK } from '../../view/icons';
import type { Tutor } from '../../view/stop-game';
import { cone, scoop } from './pictures';

const SKY = '#bfe4f7';

export const bounceOnLeaf = howTo(SKY, (ctx) => {
  put(ctx, leafSprite(70, 'green'), 0, 6, 1.05);
  going(ctx, 'M-44-40L-12-14M14-16L40-36', 42, -37, -0.66);
  put(ctx, ball(), 0, -11, 1.2);
  sliding(ctx, 0, 25);
});

export const catchScoop = howTo(SKY, (ctx) => {
  put(ctx, leafSprite(70, 'green'), -26, 37, 0.8);
  put(ctx, cone, -26, 24, 0.62);
  put(ctx, scoop(0), -26, 5, 0.62);
  put(ctx, scoop(2), -26, -33, 0.62);
  going(ctx, 'M-26-18V-14', -26, -14, Math.PI / 2);
  sliding(ctx, 38, 10);
});

/** Too early, and then as the ladybird meets the leaf. */
const tapAtLeaf = howTo(SKY, (ctx) => {
  shape(ctx, 'M-4-48V48', { stroke: INK, width: 3 });
  for (const x of [-40, 30]) put(ctx, leafSprite(70, 'green'), x, 26, 0.75);
  put(ctx, ball(), -54, -30, 1);
  tapping(ctx, -26, -28);
  verdict(ctx, -56, 2, false);
  going(ctx, 'M24-38V-14', 24, -12, Math.PI / 2);
  put(ctx, ball(), 24, 12, 1);
  tapping(ctx, 54, 6);
  verdict(ctx, 54, -28, true);
});

/** The game waits for the smash, which hides that it is timed: a ring marks the moment, and a card says so. */
export const smashTiming: Tutor<SeasonsState> = {
  under(ctx, { state: { ladybird }, size, place }, { bet }) {
    if (bet !== 'rich') return;
    const { x, y } = place({ x: ladybird.x, y: (ladybird.y + LEAF_Y) / 2 });
    disc(ctx, x, y, 42, { stroke: INK, width: 8 });
    disc(ctx, x, y, 42, { stroke: GOLD, width: 4 });
    put(ctx, tapAtLeaf, size.width / 2, size.height * 0.44, 1.7);
  },
};
