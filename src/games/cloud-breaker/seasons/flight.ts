import { clamp, cos, distance, length, sin, type Point } from '../../../sim/maths';
import { sweepCircle } from '../../../sim/sweep';
import { MIN_CLIMB } from '../flight';
import { MAX_AIM_RADIANS } from '../leaf';
import { GROUND_Y, LEAF_Y, LEFT_WALL_X, NEVER, RIGHT_WALL_X } from '../state';
import { blast, hitGiant, hitPuff, PLAIN } from './bursting';
import { loseLadybird } from './garden';
import { covers, heartOf, isFlicking } from './leaf';
import { paired, planted } from './seeds';
import {
  at,
  GIANT_RADIUS,
  PUFF_RADIUS,
  ROOF_Y,
  type Ball,
  type Puff,
  type SeasonsEmit,
  type SeasonsState,
} from './state';

const PEA_RADIUS = 7;
const MOST_PEAS = 3;
const MOST_PX_PER_TICK = 20;
const HEAT_SPEED = 0.04;
const GAIN_PX_PER_TICK = 0.07;
/** How far a full wind turns a heading in a tick. */
const BEND = 0.004;
/** A flick this soon after the touch still smashes: a hand is as often late as early. */
const LATE_TICKS = 4;

export const radiusOf = ({ traits }: SeasonsState, { pea }: Ball): number => (pea ? PEA_RADIUS : traits.ballPx);

export const speedOf = (state: SeasonsState, { hot }: Ball): number =>
  Math.min(MOST_PX_PER_TICK, state.speedPxPerTick * (hot ? state.traits.smashScale + HEAT_SPEED * state.heat : 1));

export const ballAt = ({ x, y }: Point, pea: boolean): Ball => ({
  pea,
  x,
  y,
  fromX: x,
  fromY: y,
  dx: 0,
  dy: -1,
  hot: false,
  pierce: 0,
  banked: false,
  sweet: false,
  returnedAt: NEVER,
});

/** Sets a heading, steepened if it is too near level. */
export function head(ball: Ball, dx: number, dy: number): void {
  const climb = Math.max(MIN_CLIMB, Math.abs(dy) / length(dx, dy));
  ball.dy = dy > 0 ? climb : -climb;
  ball.dx = (dx < 0 ? -1 : 1) * Math.sqrt(Math.max(0, 1 - climb * climb));
}

/** When and where a falling ball comes level with the leaf, if it meets only walls and the wind holds. */
export function landingOf(state: SeasonsState, ball: Ball): { x: number; ticks: number } {
  const [radius, speed] = [radiusOf(state, ball), speedOf(state, ball)];
  const ticks = Math.max(0, LEAF_Y - radius - ball.y) / (ball.dy * speed);
  const span = RIGHT_WALL_X - LEFT_WALL_X - 2 * radius;
  const across = (ball.dx + (state.wind * BEND * ticks) / 2) * speed * ticks;
  const unfolded = Math.abs(ball.x - LEFT_WALL_X - radius + across) % (2 * span);
  return { x: RIGHT_WALL_X - radius - Math.abs(unfolded - span), ticks };
}

function smash(state: SeasonsState, emit: SeasonsEmit): void {
  const { ladybird, peas } = state;
  ladybird.hot = true;
  ladybird.pierce = state.traits.pierce;
  state.smashes++;
  state.heat = Math.min(state.traits.topHeat, state.heat + (planted(state, 'chilli') ? 2 : 1));
  for (let i = 0; i < planted(state, 'sweet-pea') && peas.length < MOST_PEAS; i++) {
    const pea = ballAt(ladybird, true);
    head(pea, ladybird.dx + ((state.smashes + i) % 2 ? 0.5 : -0.5), ladybird.dy);
    if (paired(state, 'sharpPeas')) pea.pierce = 3;
    peas.push(pea);
  }
  emit({ type: 'smash', ...at(ladybird), value: state.heat });
}

/** For the tick of a flick: smashes a ladybird that has only just left the leaf. */
export function smashLate(state: SeasonsState, emit: SeasonsEmit): void {
  const { hot, sweet, returnedAt } = state.ladybird;
  if (sweet && !hot && state.tick - returnedAt <= LATE_TICKS) smash(state, emit);
}

function meetLeaf(state: SeasonsState, ball: Ball, emit: SeasonsEmit): void {
  const { leaf, tick } = state;
  const radius = radiusOf(state, ball);
  const radians = clamp((ball.x - leaf.x) / (leaf.width / 2 + radius), -1, 1) * MAX_AIM_RADIANS;
  head(ball, sin(radians), -cos(radians));
  Object.assign(ball, { y: LEAF_Y - radius, hot: false, pierce: 0, banked: false, returnedAt: tick });
  leaf.touchedAt = tick;
  emit({ type: 'leaf', ...at(ball) });
  if (ball.pea) return;
  state.speedPxPerTick = Math.min(
    MOST_PX_PER_TICK,
    state.speedPxPerTick + GAIN_PX_PER_TICK * (state.tuning.quickening / 3),
  );
  ball.sweet = Math.abs(ball.x - leaf.x) <= heartOf(state);
  ball.pierce = 2 * planted(state, 'oak');
  if (!isFlicking(state) && !(ball.sweet && planted(state, 'flytrap'))) return;
  leaf.committed = false;
  if (ball.sweet) smash(state, emit);
  else emit({ type: 'tip', ...at(ball) });
}

function bounceOff(ball: Ball, centre: Point): void {
  const size = distance(ball, centre) || 1;
  const [outX, outY] = [(ball.x - centre.x) / size, (ball.y - centre.y) / size];
  const into = ball.dx * outX + ball.dy * outY;
  head(ball, ball.dx - 2 * into * outX, ball.dy - 2 * into * outY);
  // Steepening must not turn it back into what it hit.
  if (ball.dx * outX + ball.dy * outY < 0) ball.dy = -ball.dy;
}

const weightOf = (state: SeasonsState, ball: Ball): number => (ball.pea ? 1 : 1 + planted(state, 'pumpkin'));

function meetPuff(state: SeasonsState, ball: Ball, puff: Puff, emit: SeasonsEmit): void {
  const worth = (ball.pea ? 3 : weightOf(state, ball)) * (ball.banked ? 1 + 2 * planted(state, 'bramble') : 1);
  if (ball.pierce === 0) {
    bounceOff(ball, puff);
    return hitPuff(state, puff, { hits: weightOf(state, ball), golden: ball.pea, worth }, emit);
  }
  const thistle = planted(state, 'thistle') ? 5 : 1;
  const poppy = ball.pierce-- === state.traits.pierce ? planted(state, 'poppy') : 0;
  hitPuff(state, puff, { hits: weightOf(state, ball) + 1, golden: true, worth: worth * thistle }, emit);
  if (puff.hitsLeft > 0) bounceOff(ball, puff);
  if (poppy) blast(state, puff, 30 + 20 * poppy, { ...PLAIN, golden: true, worth: worth * 6 }, emit);
}

/** The share of a move before the ball meets something round that it is closing on; Infinity if it does not. */
function shareTo(ball: Ball, move: Point, centre: Point, radius: number): number {
  if ((centre.x - ball.x) * move.x + (centre.y - ball.y) * move.y <= 0) return Infinity;
  return sweepCircle(ball, move, centre, radius) ?? Infinity;
}

/** Moves a ball a tick's way, or as far as the first cloud in it. */
function flyThroughSky(state: SeasonsState, ball: Ball, emit: SeasonsEmit): void {
  const { giant } = state;
  const [radius, speed] = [radiusOf(state, ball), speedOf(state, ball)];
  const move = { x: ball.dx * speed, y: ball.dy * speed };
  let share = giant ? shareTo(ball, move, giant, GIANT_RADIUS + radius) : Infinity;
  let met: Puff | undefined;
  for (const puff of state.puffs) {
    if (Math.abs(puff.y - ball.y) > PUFF_RADIUS + radius + speed) continue;
    const its = shareTo(ball, move, puff, PUFF_RADIUS + radius);
    if (its < share) [share, met] = [its, puff];
  }
  ball.x += move.x * Math.min(1, share);
  ball.y += move.y * Math.min(1, share);
  if (met) return meetPuff(state, ball, met, emit);
  if (!giant || share > 1) return;
  const golden = ball.pierce > 0;
  ball.pierce = 0;
  bounceOff(ball, giant);
  const hits = weightOf(state, ball) + (golden ? 2 + planted(state, 'thistle') : 0);
  hitGiant(state, giant, ball, { hits, golden, worth: 1 }, emit);
}

function fly(state: SeasonsState, ball: Ball, emit: SeasonsEmit): void {
  const radius = radiusOf(state, ball);
  ball.fromX = ball.x;
  ball.fromY = ball.y;
  if (state.wind !== 0) head(ball, ball.dx + state.wind * BEND, ball.dy);
  flyThroughSky(state, ball, emit);
  const insideX = clamp(ball.x, LEFT_WALL_X + radius, RIGHT_WALL_X - radius);
  if (insideX !== ball.x) {
    // It leaves at an angle, so that no wind can hold it to the wall.
    head(ball, Math.sign(insideX - ball.x) * Math.max(0.2, Math.abs(ball.dx)), ball.dy);
    Object.assign(ball, { x: insideX, banked: true });
    if (!ball.pea && paired(state, 'wallQuakes')) blast(state, ball, 70, PLAIN, emit);
    emit({ type: 'wall', ...at(ball) });
  }
  if (ball.y < ROOF_Y + radius) {
    Object.assign(ball, { y: ROOF_Y + radius, dy: Math.abs(ball.dy) });
    emit({ type: 'wall', ...at(ball) });
  }
  // A late lunge still saves a ball whose middle has not yet sunk below the leaf's face.
  if (ball.dy > 0 && ball.y >= LEAF_Y - radius && ball.fromY <= LEAF_Y && covers(state, ball.x, radius))
    meetLeaf(state, ball, emit);
}

export function moveBalls(state: SeasonsState, emit: SeasonsEmit): void {
  const { ladybird } = state;
  fly(state, ladybird, emit);
  if (!ladybird.hot && state.heat > 0 && state.tick - ladybird.returnedAt === LATE_TICKS + 1) {
    state.heat = planted(state, 'ivy') ? Math.floor(state.heat / 2) : 0;
    emit({ type: 'cooled', ...at(ladybird) });
  }
  for (const pea of state.peas) fly(state, pea, emit);
  if (state.peas.length > 0) state.peas = state.peas.filter(({ y }) => y < GROUND_Y);
  if (ladybird.dy < 0 || ladybird.y < GROUND_Y - 20) return;
  if (state.nets === 0) return loseLadybird(state, 'fall', emit);
  state.nets--;
  Object.assign(ladybird, { dy: -ladybird.dy, hot: false, pierce: 0 });
  emit({ type: 'net', ...at(ladybird) });
}
