import type { Point, Rect } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, times, traceRing } from '../../../../runtime/drawing';
import { stamp, stampFast, type Ctx } from '../../../../runtime/sprites';
import { CRUMPLES } from '../../view/figures';
import { RED } from '../../view/pen';
import { commissionOf, isPainted, throwerAt } from '../commissions';
import {
  BALL_RADIUS,
  FIELD,
  STROKE_PX,
  STROKE_WARNING_TICKS,
  type Ball,
  type EurekaState,
  type Stroke,
} from '../state';
import { stormRate } from '../storm';
import { words } from '../words';
import { ball, pencilledBall, redPen, vein, whirlwind, type Temper } from './cast';
import { foe, folded } from './foes';
import { remarkOf, speech } from './lettering';

const REMARK_TICKS = 300;
const SHOUT_TICKS = 14;

function placeOf(state: EurekaState, { x, y, vx, vy, from }: Ball, blend: number): Point {
  const lag = state.outcome || state.tick < from ? 0 : (1 - blend) * stormRate(state);
  return { x: x - vx * lag, y: y - vy * lag };
}

const bandOf = ({ upright, place }: Stroke, halfPx: number, share = 1): Rect =>
  upright
    ? { x: place - halfPx, y: 0, width: halfPx * 2, height: FIELD.height * share }
    : { x: 0, y: place - halfPx, width: FIELD.width * share, height: halfPx * 2 };

function fillBand(ctx: Ctx, { x, y, width, height }: Rect, fill: string): void {
  box(ctx, x, y, width, height, 0, { fill });
}

/** The pen rules its line faintly, and the ink comes as it reaches the far edge. */
export function drawStrokes(ctx: Ctx, { strokes }: EurekaState, now: number): void {
  for (const stroke of strokes) {
    const share = 1 - (stroke.from - now) / STROKE_WARNING_TICKS;
    if (share >= 1) {
      fillBand(ctx, bandOf(stroke, STROKE_PX + 4), '#fff');
      fillBand(ctx, bandOf(stroke, STROKE_PX + 2), RED);
      continue;
    }
    fillBand(ctx, bandOf(stroke, STROKE_PX + 8), '#ff5a5a48');
    fillBand(ctx, bandOf(stroke, 1.5, share), '#ff4a4a');
    if (stroke.upright) stamp(ctx, redPen, stroke.place + 32, FIELD.height * share - 32, -0.8);
    else stamp(ctx, redPen, FIELD.width * share + 32, stroke.place - 32, -0.8);
  }
}

export function drawBalls(ctx: Ctx, state: EurekaState, { blend }: View): void {
  for (const each of state.balls) {
    const { x, y } = placeOf(state, each, blend);
    const { fold, from, until = Infinity, vx, vy } = each;
    const turn = fold === 'plane' || fold === 'drop' ? Math.atan2(vy, vx) : 0;
    if (state.tick < from) stamp(ctx, pencilledBall, x, y);
    else
      stampFast(
        ctx,
        fold ? folded(fold) : ball(from % CRUMPLES),
        x,
        y,
        turn,
        Math.min(1, 0.5 + (until - state.tick) / 16),
      );
  }
}

function temperOf(state: EurekaState, mouth: Point): Temper {
  if (state.closedAt !== null) return 'pleased';
  if (state.tick < state.dazedUntil) return 'dazed';
  const throws = state.balls.some(
    ({ x, y, from }) => state.tick - from < SHOUT_TICKS && Math.hypot(x - mouth.x, y - mouth.y) < 60,
  );
  return throws ? 'shout' : 'scowl';
}

export function drawThrower(ctx: Ctx, state: EurekaState, pose: number, blend: number, isWordless = false): void {
  const { id, critic: present } = commissionOf(state);
  const mouth = throwerAt(state, state.stageTicks + (state.closedAt === null && !state.outcome ? blend - 1 : 0));
  if (id === 'circles') stamp(ctx, whirlwind(pose), mouth.x, mouth.y - 8);
  if (!present) return;
  const temper = temperOf(state, mouth);
  stamp(ctx, foe(id, temper), mouth.x, mouth.y - 10);
  if (temper !== 'pleased')
    times(state.grudge, (i) => stamp(ctx, vein, mouth.x + (i - (state.grudge - 1) / 2) * 22, mouth.y - 54));
  if (isWordless || temper === 'dazed' || (temper !== 'pleased' && state.stageTicks % REMARK_TICKS > 130)) return;
  const turn = Math.floor(state.stageTicks / REMARK_TICKS);
  const remark =
    temper === 'pleased' ? words.signs.bravo() : isPainted(state) ? words.signs.notBad() : remarkOf(state, turn);
  stamp(ctx, speech(remark), mouth.x + (mouth.x > FIELD.width / 2 ? -128 : 128), mouth.y - 22);
}

export function traceHazards(ctx: Ctx, state: EurekaState, { blend }: View): void {
  for (const each of state.balls) {
    const { x, y } = placeOf(state, each, blend);
    traceRing(ctx, x, y, BALL_RADIUS + 4);
  }
  for (const stroke of state.strokes) {
    const { x, y, width, height } = bandOf(stroke, STROKE_PX + 4);
    ctx.rect(x, y, width, height);
  }
}
