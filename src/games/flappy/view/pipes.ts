import { box, shape } from '../../../runtime/drawing';
import { blit, sprite, type Ctx } from '../../../runtime/sprites';
import { PIPE_WIDTH } from '../state';
import { CORAL, CREAM, grain, INK, MUSTARD, TEAL } from './paper';

/** Longer than the most of a pipe that ever shows. */
const LENGTH = 240;
/** Room for the collar and the shadow, neither of which is in the hit box. */
const SIDE_PX = 10;
const COLLAR = { height: 20, overhang: 3 };

/** A paper straw with its mouth at y = 0. */
function paint(ctx: Ctx, sliding: boolean): void {
  box(ctx, PIPE_WIDTH, 5, 7, LENGTH, 0, { fill: '#24123f2b' });
  box(ctx, 0, 0, PIPE_WIDTH, LENGTH + 2, 0, { fill: CREAM });
  for (let y = 0; y < LENGTH + 30; y += 38)
    shape(ctx, `M0 ${y}q30-4 52-24v20q-22 20-52 24Z`, { fill: sliding ? TEAL : CORAL });
  box(ctx, 6, 0, 7, LENGTH + 2, 0, { fill: '#ffffff45' });
  for (const width of [17, 7]) box(ctx, PIPE_WIDTH - width, 0, width, LENGTH + 2, 0, { fill: '#4a1a4a22' });
  box(ctx, 0, 2, PIPE_WIDTH, LENGTH + 4, 0, { stroke: INK, width: 1.5 });
  box(ctx, 0, COLLAR.height, PIPE_WIDTH, 10, 0, { fill: '#24123f30' });
  const width = PIPE_WIDTH + 2 * COLLAR.overhang;
  const scallops = `q${-width / 10} 9 ${-width / 5} 0`.repeat(5);
  shape(ctx, `M${-COLLAR.overhang} 0h${width}v${COLLAR.height}${scallops}Z`, {
    fill: MUSTARD,
    stroke: INK,
    width: 1.5,
  });
  box(ctx, PIPE_WIDTH - 9, 1, 11, COLLAR.height - 1, 0, { fill: '#b8541a30' });
  box(ctx, -2, 1, width - 2, 3, 0, { fill: '#ffffff77' });
  if (sliding) {
    shape(ctx, 'M11 17l6-10 6 10ZM29 7l6 10 6-10Z', { fill: INK });
  } else {
    shape(ctx, `M2 12h${PIPE_WIDTH - 3}`, { stroke: '#a85a1c', width: 1.3, dash: [3, 4] });
  }
}

const straw = (sliding: boolean, upper: boolean) =>
  sprite(PIPE_WIDTH + 2 * SIDE_PX, LENGTH, (ctx) => {
    ctx.translate(SIDE_PX, upper ? LENGTH - 1 : 1);
    if (upper) ctx.scale(1, -1);
    // The top stripe would otherwise show past the mouth.
    ctx.beginPath();
    ctx.rect(-SIDE_PX, -1, PIPE_WIDTH + 2 * SIDE_PX, LENGTH + 2);
    ctx.clip();
    paint(ctx, sliding);
    grain(ctx, PIPE_WIDTH, LENGTH);
  });

const STILL = { upper: straw(false, true), lower: straw(false, false) };
const SLIDING = { upper: straw(true, true), lower: straw(true, false) };

/** Five stripes of a straw's shaft, so that copies join. */
const SHAFT_PX = 190;
const shaft = (sliding: boolean) =>
  sprite(PIPE_WIDTH + 2 * SIDE_PX, SHAFT_PX + 1, (ctx) => {
    ctx.translate(SIDE_PX, SHAFT_PX + 38);
    ctx.scale(1, -1);
    paint(ctx, sliding);
    grain(ctx, PIPE_WIDTH, LENGTH);
  });
const [STILL_SHAFT, SLIDING_SHAFT] = [shaft(false), shaft(true)];

/** Carries the upper pipe of a pair on up to `topY`. */
export function drawShaft(ctx: Ctx, x: number, mouthY: number, topY: number, sliding: boolean): void {
  for (let foot = mouthY - 38; foot > topY; foot -= SHAFT_PX)
    blit(ctx, sliding ? SLIDING_SHAFT : STILL_SHAFT, x - SIDE_PX, foot - SHAFT_PX);
}

/** A pair whose hit boxes start at `x`, either side of a gap. */
export function drawPipes(ctx: Ctx, x: number, centreY: number, gapPx: number, sliding = false): void {
  const { upper, lower } = sliding ? SLIDING : STILL;
  blit(ctx, upper, x - SIDE_PX, centreY - gapPx / 2 - LENGTH + 1);
  blit(ctx, lower, x - SIDE_PX, centreY + gapPx / 2 - 1);
}
