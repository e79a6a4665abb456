import type { Tuning } from '../../../sim/tuning';
import type { Picture } from '../../../runtime/art';
import { box, disc, label, shape } from '../../../runtime/drawing';
import { stamp, type Ctx } from '../../../runtime/sprites';
import { dropAfterFlap, flapSpeed } from '../reach';
import { BIRD, PIPE_WIDTH } from '../state';
import type { Knob } from '../knobs';
import { words } from '../words';
import { ownBird } from './bird';
import { CREAM, font, INK } from './paper';
import { drawPipes } from './pipes';

const WIDTH = 440;
const HEIGHT = 240;
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
/** The arc is cut off this far either side of its peak, to leave room for the measures. */
const ARC_REACH_PX = 125;

/** An upright dimension line, with its words on the side away from the pipe. */
function measure(ctx: Ctx, x: number, heightPx: number, name: string): void {
  const top = MIDDLE.y - heightPx / 2;
  const outwards = Math.sign(x - MIDDLE.x);
  shape(ctx, `M${x - 6} ${top}h12m-6 0v${heightPx}m-6 0h12`, { stroke: INK, width: 2 });
  shape(ctx, `M${x} ${top}H${MIDDLE.x}M${x} ${top + heightPx}H${MIDDLE.x}`, { stroke: `${INK}44` });
  label(ctx, name, x + outwards * 36, MIDDLE.y - 10, font(18), { fill: INK }, 68);
  label(ctx, words.signs.px({ heightPx }), x + outwards * 36, MIDDLE.y + 10, font(18), { fill: INK });
}

/** One flap, a dot a tick, at true scale against the gap. */
export function explainTuning(tuning: Tuning<Knob>): { picture: Picture; caption: string } {
  const { gap, gravity, jumpHeight, speed } = tuning;
  const launch = flapSpeed(tuning);
  const peakTicks = launch / gravity + 0.5;
  const arc = Array.from({ length: Math.floor(2 * peakTicks) + 1 }, (_, tick) => ({
    tick,
    x: MIDDLE.x + (tick - peakTicks) * speed,
    y: MIDDLE.y + jumpHeight / 2 + dropAfterFlap(tuning, tick),
  })).filter(({ x }) => Math.abs(x - MIDDLE.x) <= ARC_REACH_PX);
  const v = launch.toFixed(2);
  const sparePx = gap - jumpHeight - 2 * BIRD.radius;
  return {
    caption: words.diagram[sparePx < 0 ? 'tooTall' : 'caption']({
      speed: v,
      gravity,
      jumpHeight,
      bird: 2 * BIRD.radius,
      spare: Math.abs(sparePx),
      gap,
    }),
    picture: {
      width: WIDTH,
      height: HEIGHT,
      draw(ctx, { clock, calm }) {
        box(ctx, 0, 0, WIDTH, HEIGHT, 8, { fill: '#ffe6c7' });
        drawPipes(ctx, MIDDLE.x - PIPE_WIDTH / 2, MIDDLE.y, gap);
        measure(ctx, 76, jumpHeight, words.signs.jump());
        measure(ctx, WIDTH - 76, gap, words.signs.gap());
        for (const { x, y } of arc) disc(ctx, x, y, 2.2, { fill: INK, stroke: CREAM, width: 0.8 });
        const at = arc[Math.floor(calm ? arc.length / 2 : (clock / 2) % arc.length)];
        if (at) stamp(ctx, ownBird().flying(at.tick), at.x, at.y, (at.tick / peakTicks - 1) * 0.42);
      },
    },
  };
}
