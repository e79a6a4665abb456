import { hitBoxes } from '../../../games/flappy/rules';
import { BIRD, GROUND_Y, PIPE_WIDTH, type FlappyState } from '../../../games/flappy/state';
import { block, box, disc, faded, oval, shape } from '../../../runtime/drawing';
import { centred, centredSprites, stamp } from '../../../runtime/sprites';
import { CREAM, INK } from '../../view/icons';
import type { Remix } from '../../view/remix';

export const note = centred(40, 48, (ctx) => {
  for (const style of [
    { stroke: CREAM, width: 9 },
    { stroke: INK, fill: INK, width: 4 },
  ]) {
    oval(ctx, -6, 13, 8, 6, style, -0.4);
    shape(ctx, 'M2 12V-18q2 9 11 11', { ...style, fill: undefined });
  }
});

/** Each pipe that has not sounded yet holds its note. */
export const notes: Remix<FlappyState> = {
  over(ctx, { state }) {
    for (const { x, centreY, number } of state.pipes.slice(0, 6))
      if (number > state.score) stamp(ctx, note, x + PIPE_WIDTH / 2, centreY);
  },
};

export const [NIGHT, ECHO] = ['#070b1c', '#7df3ff'];
const FADE_TICKS = 110;

export const bat = centredSprites(2, 70, 50, (ctx, isUp: boolean) => {
  const style = { fill: '#6d55b8', stroke: '#cdbcff', width: 1.5 };
  const tip = isUp ? -18 : 12;
  for (const side of [-1, 1])
    shape(
      ctx,
      `M0-4Q${16 * side} ${tip - 6} ${32 * side} ${tip}Q${24 * side} ${tip + 6} ${22 * side} ${tip / 2 + 10}Q${12 * side} 2 0 8Z`,
      style,
    );
  shape(ctx, 'M-10-4L-9-19-2-11H2L9-19 10-4A11 11 0 1 1-10-4Z', style);
  for (const x of [-4, 5]) disc(ctx, x, -3, 3, { fill: '#fff6a8' });
});

/** Nothing shows but what the last flap's squeak has reached, and that fades. A crash puts the lights on. */
export const sonar: Remix<FlappyState> = {
  beyond: NIGHT,
  over(ctx, { state, size }) {
    if (state.outcome) return;
    const since = state.tick - state.flappedAt;
    const [reachPx, edge] = [state.tick === 0 ? size.width : since * 26, { stroke: ECHO, width: 3 }];
    block(ctx, -20, -20, size.width + 40, size.height + 40, NIGHT);
    faded(ctx, Math.max(0.14, 1 - since / FADE_TICKS), () => {
      shape(ctx, `M0 ${GROUND_Y}H${size.width}`, edge);
      for (const pipe of state.pipes)
        for (const { x, y, width, height } of Object.values(hitBoxes(state, pipe)))
          faded(ctx, x - BIRD.x < reachPx ? ctx.globalAlpha : 0.14, () =>
            box(ctx, x, y, width, Math.min(height, GROUND_Y - y), 6, { ...edge, fill: '#7df3ff22' }),
          );
      disc(ctx, BIRD.x, state.y, reachPx, { stroke: '#7df3ff88', width: 2 });
    });
    stamp(ctx, bat(since > 8), BIRD.x, state.y);
  },
};
