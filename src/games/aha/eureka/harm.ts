import { stingOf } from '../../../sim/encore';
import { distance, type Point } from '../../../sim/maths';
import { sweepCircle } from '../../../sim/sweep';
import { muse, paired } from './muses';
import {
  atHead,
  BALL_RADIUS,
  isInspired,
  isSafe,
  LINK_RADIUS,
  STROKE_PX,
  STROKE_TICKS,
  type Ball,
  type EurekaEmit,
  type EurekaState,
  type Harm,
  type Stroke,
} from './state';
import { stormRate } from './storm';
import { addLink, dropLinks, isFull, swat, worthOf } from './train';

const SAFE_TICKS = 100;
const FIRE_TICKS = 50;
const LINK_TOUCH_PX = BALL_RADIUS + LINK_RADIUS;
/** Further off than this on either axis, no ball can meet the head in one tick. */
const FAR_PX = 110;

/** The greater of the distances along each axis. */
const apartPx = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export function loseHearts(state: EurekaState, count: number, harm: Harm, emit: EurekaEmit): void {
  state.hearts -= count;
  state.hurtAt = state.tick;
  state.hurtBy = harm;
  state.acclaim = Math.max(1, muse(state, 'hope') ? state.acclaim - 1 : Math.floor(state.acclaim / 2));
  if (state.hearts > 0) return;
  state.outcome = 'lost';
  emit({ type: 'lost', ...atHead(state) });
}

function hitHead(state: EurekaState, harm: Harm, emit: EurekaEmit): void {
  state.safeUntil = state.tick + SAFE_TICKS;
  if (state.umbrellas > 0) {
    state.umbrellas--;
    return emit({ type: 'shrug', ...atHead(state) });
  }
  state.hits++;
  state.smudges++;
  const count = Math.min(state.hearts, stingOf(state));
  emit({ type: 'hit', ...atHead(state), value: dropLinks(state, 0), by: harm });
  loseHearts(state, count, harm, emit);
}

function knockTrain(state: EurekaState, index: number, { x, y }: Point, emit: EurekaEmit): void {
  if (state.knocks++ < muse(state, 'grit')) return emit({ type: 'shrug', x, y });
  emit({ type: 'snap', x, y, value: dropLinks(state, index) });
}

export function inspire(state: EurekaState, emit: EurekaEmit): void {
  if (isInspired(state)) return;
  state.inspiration++;
  if (isInspired(state)) emit({ type: 'inspired', ...atHead(state) });
}

/** Makes a link of a ball, if the train has room, and says whether it did. */
function winOver(state: EurekaState, { x, y }: Point, emit: EurekaEmit): boolean {
  if (isFull(state)) return false;
  addLink(state, false);
  emit({ type: 'spark', x, y, value: state.train.length });
  return true;
}

function passClose(state: EurekaState, ball: Ball, emit: EurekaEmit): void {
  ball.passed = true;
  state.passes++;
  const before = worthOf(state);
  if (state.train.length > 0) state.dares++;
  emit({ type: 'pass', x: ball.x, y: ball.y, value: Math.round((worthOf(state) - before) * state.acclaim) });
  inspire(state, emit);
}

/** Says whether the ball is used up. */
function meetHead(state: EurekaState, ball: Ball, emit: EurekaEmit): boolean {
  const { player, from, traits } = state;
  const rate = stormRate(state);
  const move = { x: player.x - from.x - ball.vx * rate, y: player.y - from.y - ball.vy * rate };
  if (sweepCircle(from, move, ball, traits.radius + BALL_RADIUS) !== null) {
    hitHead(state, 'ball', emit);
    return true;
  }
  if (ball.passed || distance(player, ball) >= traits.passPx) return false;
  const sparks = isInspired(state) && paired(state, 'sparkingRing');
  passClose(state, ball, emit);
  return sparks && winOver(state, ball, emit);
}

/** How many links at the end of the train swat balls. */
export const swattersOf = (state: EurekaState): number => [0, 3, 5][muse(state, 'mischief')] ?? 0;

/** Says whether the ball is used up. */
function meetTrain(state: EurekaState, ball: Ball, emit: EurekaEmit): boolean {
  const { train } = state;
  const index = train.findLastIndex(
    (link) => Math.abs(link.x - ball.x) < LINK_TOUCH_PX && distance(link, ball) < LINK_TOUCH_PX,
  );
  if (index < 0) return false;
  if (muse(state, 'charm') && winOver(state, ball, emit)) return true;
  if (index < train.length - swattersOf(state)) knockTrain(state, index, ball, emit);
  else {
    swat(state, ball, emit);
    if (paired(state, 'fieryTail'))
      state.puddles.push({ x: ball.x, y: ball.y, kind: 'fire', until: state.tick + FIRE_TICKS });
  }
  return true;
}

/** Call it before the balls move. */
export function meetBalls(state: EurekaState, emit: EurekaEmit): void {
  const { player, train } = state;
  // Most balls are too far from the head to touch any link.
  let reachPx = 0;
  for (const link of train) reachPx = Math.max(reachPx, apartPx(player, link) + LINK_TOUCH_PX);
  let kept = 0;
  for (const ball of state.balls) {
    const live = state.tick >= ball.from && !isSafe(state);
    const offPx = apartPx(player, ball);
    const used =
      live && ((offPx <= FAR_PX && meetHead(state, ball, emit)) || (offPx <= reachPx && meetTrain(state, ball, emit)));
    if (!used) state.balls[kept++] = ball;
  }
  state.balls.length = kept;
}

/** How far a point lies to one side of a stroke or the other. */
export const offStroke = ({ upright, place }: Stroke, { x, y }: Point): number => (upright ? x : y) - place;

export function meetStrokes(state: EurekaState, emit: EurekaEmit): void {
  const { player, tick, traits } = state;
  for (const stroke of state.strokes) {
    if (tick === stroke.from) emit({ type: 'stroke', ...atHead(state) });
    if (tick < stroke.from || isSafe(state)) continue;
    const [before, now] = [offStroke(stroke, state.from), offStroke(stroke, player)];
    if (before * now < 0 || Math.abs(now) < traits.radius + STROKE_PX) hitHead(state, 'pen', emit);
    else if (tick === stroke.from) {
      const index = state.train.findIndex((link) => offStroke(stroke, link) * Math.sign(now) < STROKE_PX);
      const link = state.train[index];
      if (link) knockTrain(state, index, link, emit);
    }
  }
  if (state.strokes[0] && tick >= state.strokes[0].from + STROKE_TICKS) state.strokes.shift();
}
