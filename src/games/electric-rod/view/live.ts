import { between, distance, lerp, type Point } from '../../../sim/maths';
import type { Look, View } from '../../../runtime/art';
import { box, disc, ink, linear, scatter, shape } from '../../../runtime/drawing';
import { memoize, sprite, stamp, type Ctx } from '../../../runtime/sprites';
import { portrait } from '../../legend';
import type { Hazard } from '../course';
import type { Segment } from '../geometry';
import { ARC_REST_SHARE, cycleOf, endsOf, HALF_WIDTH_PX, poseOf } from '../hazards';
import { boss, glow, handle, paintTip, screw, tipGlow } from './fittings';
import { BRASS, CREAM, INK, SPARK, STEEL } from './palette';

/** An arc crackles for this share of its period before it strikes. */
const WARNING_SHARE = 0.2;
/** The handle rests pointing down and to the right, as a right hand would hold it. */
const HANDLE_RADIANS = 0.95;

const tip = memoize(8, paintTip);
const postGlow = glow(44, '#8fd4ff');

export const hub = sprite(34, 34, (ctx) => {
  boss(ctx, 17, 16, 13);
  disc(ctx, 17, 16, 8.5, { stroke: '#5d3a0e' });
  screw(ctx, 17, 16, 5);
});

const post = sprite(24, 24, (ctx) => {
  boss(ctx, 12, 11, 9, ['#fff', CREAM, '#9d8a6a']);
  disc(ctx, 12, 11, 6.5, { stroke: '#2f6fc0', width: 1.5 });
  boss(ctx, 12, 11, 4, STEEL);
});

export const housing = sprite(26, 30, (ctx) => {
  box(ctx, 1, 1, 20, 28, 4, { fill: linear(ctx, 0, 0, 0, 30, BRASS), stroke: INK, width: 1.4 });
  box(ctx, 16, 6, 5, 18, 1, { fill: INK });
  for (const y of [7, 15, 23]) screw(ctx, 8, y, 2.2);
});

/** Changes a few times a second, and holds still for a player who wants calm. */
export const crackle = (view: View): number => (view.calm ? 1 : Math.floor(view.clock / 3));

export function bolt(ctx: Ctx, { a, b }: Segment, seed: number, width: number, swayPx = 4): void {
  const size = distance(a, b) || 1;
  const kinks = Math.ceil(size / 7) + 1;
  ctx.beginPath();
  for (let i = 0; i <= kinks; i++) {
    const sway = i % kinks ? ((scatter(seed * 7 + i) - 0.5) * 2 * swayPx) / size : 0;
    const { x, y } = between(a, b, i / kinks);
    ctx.lineTo(x + (b.y - a.y) * sway, y - (b.x - a.x) * sway);
  }
  // Round kinks would double its cost, and not show.
  const { lineJoin } = ctx;
  ctx.lineJoin = 'bevel';
  ink(ctx, { stroke: '#3fa9ff88', width: width * 3.2 });
  ink(ctx, { stroke: '#f2fcff', width });
  ctx.lineJoin = lineJoin;
}

/** Warning stripes on a rounded beam. */
export function beam(ctx: Ctx, { a, b }: Segment, width: number, ground: string, stripe: string): void {
  const line = `M${a.x} ${a.y}L${b.x} ${b.y}`;
  shape(ctx, `M${a.x + 2} ${a.y + 4}L${b.x + 2} ${b.y + 4}`, { stroke: '#0006', width: width + 2 });
  shape(ctx, line, { stroke: INK, width: width + 3 });
  shape(ctx, line, { stroke: ground, width });
  ctx.lineCap = 'butt';
  ctx.setLineDash([9, 9]);
  ctx.lineDashOffset = 12;
  shape(ctx, line, { stroke: stripe, width });
  ctx.setLineDash([]);
  ctx.lineCap = 'round';
  shape(ctx, `M${a.x - 1} ${a.y - 1.5}L${b.x - 1} ${b.y - 1.5}`, { stroke: '#ffffff66', width: 2 });
}

function drawArc(ctx: Ctx, hazard: Hazard, beat: number, view: View): void {
  const { a, b } = endsOf(hazard);
  const charge = 1 - (ARC_REST_SHARE - cycleOf(hazard, beat)) / WARNING_SHARE;
  const seed = crackle(view) + a.x;
  if (charge >= 1) {
    shape(ctx, `M${a.x} ${a.y}L${b.x} ${b.y}`, { stroke: '#54c4ff55', width: 16 });
    bolt(ctx, { a, b }, seed + 0.3, 1, 7);
    bolt(ctx, { a, b }, seed, 2.6);
  }
  for (const [end, other] of [
    [a, b],
    [b, a],
  ] as const) {
    if (charge >= 1) stamp(ctx, postGlow, end.x, end.y);
    else if (charge > 0) bolt(ctx, { a: end, b: between(end, other, lerp(0.2, 0.42, charge)) }, seed + end.y, 0.9, 3);
    stamp(ctx, post, end.x, end.y + 1);
  }
}

export function drawHazard(ctx: Ctx, hazard: Hazard, beat: number, view: View): void {
  ctx.lineCap = ctx.lineJoin = 'round';
  const [kind] = hazard;
  const pose = poseOf(hazard, beat);
  if (kind === 'arc' || !pose) return drawArc(ctx, hazard, beat, view);
  const { a, b } = endsOf(hazard);
  const width = HALF_WIDTH_PX[kind] * 2;
  if (kind === 'bar') {
    beam(ctx, pose, width, CREAM, '#d8382c');
    for (const end of [pose.a, pose.b]) disc(ctx, end.x, end.y, 5.5, { fill: SPARK, stroke: INK, width: 1.2 });
    stamp(ctx, hub, a.x, a.y + 1);
  } else {
    // The stripes are measured from the moving end, so that they slide with it.
    beam(ctx, { a: pose.b, b: pose.a }, width, '#ffce3d', '#2a1a10');
    stamp(ctx, housing, a.x, a.y, Math.atan2(b.y - a.y, b.x - a.x));
  }
}

export function drawRod(ctx: Ctx, { x, y }: Point, radius: number, lean = 0, live = true, look: Look = {}): void {
  if (live) stamp(ctx, tipGlow, x, y);
  stamp(ctx, handle(look), x, y, HANDLE_RADIANS + lean);
  stamp(ctx, tip(radius), x, y);
}

export const hero = portrait(1.18, (ctx, { look, clock }) =>
  drawRod(ctx, { x: -28, y: -28 }, 6, Math.sin(clock / 30) * 0.06 - 0.17, false, look),
);

/** Adds to the path an outline that stands a little clear of a hazard's live part. */
export function traceAround(ctx: Ctx, { a, b }: Segment, halfWidthPx: number): void {
  const radius = halfWidthPx + 4;
  const across = Math.atan2(b.y - a.y, b.x - a.x) + Math.PI / 2;
  ctx.moveTo(a.x + radius * Math.cos(across), a.y + radius * Math.sin(across));
  ctx.arc(a.x, a.y, radius, across, across + Math.PI);
  ctx.arc(b.x, b.y, radius, across + Math.PI, across);
  ctx.closePath();
}
