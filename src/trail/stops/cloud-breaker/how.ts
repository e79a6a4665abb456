import { ball, leafSprite } from '../../../games/cloud-breaker/view/things';
import { going, howTo, put, sliding } from '../../view/how';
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
