import { gapTo } from '../../../games/electric-rod/hazards';
import { car, postOf } from '../../../games/electric-rod/live-wire/view/cast';
import { beatAt, type RodState } from '../../../games/electric-rod/state';
import { drawRod } from '../../../games/electric-rod/view/live';
import { box, disc, ink, shape, starCorners } from '../../../runtime/drawing';
import { at, centredSprites, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import type { Point } from '../../../sim/maths';
import { going, howTo, put, verdict } from '../../view/how';
import { CREAM, GOLD, icon, INK } from '../../view/icons';
import type { Tutor } from '../../view/stop-game';

const WIRE = '#0c1a33';

function paintSmash(ctx: Ctx): void {
  ctx.beginPath();
  for (const { x, y } of starCorners(-4, 10, 9, 26, 16)) ctx.lineTo(x, y);
  ink(ctx, { fill: GOLD });
  put(ctx, car, -4, 14, 0.75);
  at(ctx, -2, -12, -1.2, 1, () => {
    box(ctx, -3, 0, 6, 32, 3, { fill: '#e9b061', stroke: INK, width: 2 });
    box(ctx, -16, -9, 32, 18, 4, { fill: '#e8493b', stroke: CREAM, width: 2.5 });
  });
}

export const smashed = icon((ctx) => {
  disc(ctx, 0, 0, 32, { fill: WIRE });
  paintSmash(ctx);
});

/** Touching a post smashes a ride. */
export const touchPost = howTo(WIRE, (ctx) => {
  put(ctx, postOf('no'), -42, -16, 1.25);
  zoomed(ctx, -42, -2, 0.8, () => drawRod(ctx, { x: 0, y: 0 }, 6, 0.45));
  verdict(ctx, -60, 30, true);
  going(ctx, 'M-16-10H-4', 0, -10, 0);
  zoomed(ctx, 40, 0, 1.15, () => paintSmash(ctx));
});

/** The middle of the lesson's gate, and where to wait for it. */
const GATE = { x: 380, y: 300 };
const KERB = { x: 440, y: 300 };
/** How near to the kerb is there. */
const NEAR_PX = 36;
/** Green leaves a child this long to get through. */
const CROSSING_TICKS = 45;

const isGreen = ({ course: { hazards }, tuning, tick }: RodState): boolean =>
  hazards.every((gate) =>
    [tick, tick + CROSSING_TICKS].every((when) => gapTo(gate, beatAt(tuning, when), GATE) > tuning.rodRadius),
  );

const leadsThroughGate = (from: Point, to: Point): boolean => from.x > GATE.x + 20 && to.x < GATE.x;

const [RED, GREEN, UNLIT] = ['#ff3b2a', '#2fd46b', '#39404f'];

const trafficLight = centredSprites(2, 76, 136, (ctx, isGo: boolean) => {
  box(ctx, -34, -64, 68, 128, 22, { fill: '#11151f', stroke: CREAM, width: 4 });
  disc(ctx, 0, -29, 26, { fill: isGo ? UNLIT : RED });
  disc(ctx, 0, 29, 26, { fill: isGo ? GREEN : UNLIT });
  if (isGo) return shape(ctx, 'M-12 30l9 9 15-19', { stroke: INK, width: 7 });
  // An open palm.
  shape(ctx, 'M-8-26v-15M-1-26v-19M6-26v-17M12-24v-13M-8-18l-8-9', { stroke: '#fff', width: 5 });
  box(ctx, -10.5, -30, 25, 20, 8, { fill: '#fff' });
});

/** The ghost leads up to the gate, and waits at a light until there is time to get through. */
export const crossing: Tutor<RodState> = {
  ask(ask, state) {
    if (ask.kind !== 'steer' || !leadsThroughGate(ask.from, ask.at)) return ask;
    if (state.rod.x > KERB.x + NEAR_PX) return { ...ask, at: KERB };
    return isGreen(state) ? ask : null;
  },
  under(ctx, { state, place }) {
    const isGo = isGreen(state);
    const [from, to] = [place({ x: GATE.x + 26, y: 246 }), place({ x: GATE.x + 26, y: 354 })];
    if (!isGo) shape(ctx, `M${from.x} ${from.y}L${to.x} ${to.y}`, { stroke: RED, width: 8 });
    const { x, y } = place({ x: KERB.x, y: 472 });
    stamp(ctx, trafficLight(isGo), x, y);
  },
};
