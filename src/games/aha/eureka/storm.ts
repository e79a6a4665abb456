import { atan2, cos, distance, PI, sin, TAU, type Point } from '../../../sim/maths';
import { randomBetween, randomInt } from '../../../sim/random';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { commissionOf, quotaOf, throwerAt, type CommissionId } from './commissions';
import { muse } from './muses';
import {
  atHead,
  BALL_RADIUS,
  FIELD,
  isInspired,
  STROKE_WARNING_TICKS,
  type Ball,
  type EurekaEmit,
  type EurekaState,
} from './state';
import { hasDeadlines } from './tuning';

// Storms and bulbs come on fixed beats, so that every seed deals the same amount of each. A seed only places them.

const BULB_EVERY_TICKS = 50;
/** A commission opens with this long to read its title. */
const CALM_TICKS = 50;
const EDGE_PX = 24;
const GONE_PX = 160;
const RING_WARNING_TICKS = 45;
const DOWN = PI / 2;
/** Laps stop getting harder here, long after any hand has given up. */
const HARDEST_STAGE = 45;

/** Without deadlines, each of these that a painting runs over makes its storm a commission harder. */
const DAWDLE_TICKS = 5 * TICKS_PER_SECOND;
/** Once a painting has run this far over, rings close on the head, so that no corner is safe for ever. */
const PATIENCE_TICKS = 60 * TICKS_PER_SECOND;
const NAG_TICKS = 6 * TICKS_PER_SECOND;
export const TILE_PX = 40;
export const DIAL: Point = { x: 240, y: 420 };

function hardshipOf({ tuning, stage, stageTicks, deadline }: EurekaState): number {
  const dawdled = hasDeadlines(tuning) ? 0 : Math.max(0, stageTicks - deadline) / DAWDLE_TICKS;
  return (tuning.hardening / 100) * Math.min(stage + dawdled, HARDEST_STAGE);
}

/** A set piece has three acts, from 0, which follow the clock or else the painting. */
const actOf = (state: EurekaState): number =>
  Math.floor(
    hasDeadlines(state.tuning)
      ? (3 * state.stageTicks) / (commissionOf(state).seconds * TICKS_PER_SECOND)
      : (3 * state.paint) / quotaOf(state),
  );

const paceOf = (state: EurekaState): number => (state.tuning.speed / 100) * (1 + hardshipOf(state) * 0.6);

const tranceRate = (state: EurekaState): number => (muse(state, 'trance') ? 0.25 + 0.75 * state.stir : 1);

/** The share of its own speed at which each ball now moves. */
export const stormRate = (state: EurekaState): number =>
  (muse(state, 'serenity') && isInspired(state) ? 0.7 : 1) * tranceRate(state);

function toss(state: EurekaState, { x, y }: Point, radians: number, speed: number, pull = 0, waitTicks = 0): Ball {
  const pace = paceOf(state);
  const ball = {
    x,
    y,
    vx: cos(radians) * speed * pace,
    vy: sin(radians) * speed * pace,
    pull: pull * pace * pace,
    from: state.tick + waitTicks,
    passed: false,
  };
  state.balls.push(ball);
  return ball;
}

const fold = (ball: Ball, into: Pick<Ball, 'fold' | 'curl' | 'bounces' | 'until'>): Ball => Object.assign(ball, into);

/** Each beat falls in another fifth of the width, so that no seed leaves a side dry. */
const laneX = ({ world }: EurekaState, beat: number, widthPx = FIELD.width): number =>
  ((((beat * 2) % 5) + randomBetween(world, 0, 1)) / 5) * widthPx;

function drizzle(state: EurekaState, beat: number): void {
  const x = laneX(state, beat, FIELD.width + 240);
  const beyondPx = Math.max(0, x - FIELD.width - EDGE_PX);
  const speed = randomBetween(state.world, 2.3, 2.8);
  toss(state, { x: x - beyondPx, y: beyondPx * 3 - EDGE_PX }, DOWN + 0.32, speed);
}

/** A row with a narrow gap and a wide one, which change sides each time. */
function wall(state: EurekaState, beat: number): void {
  const narrow = randomInt(state.world, 0, 3);
  const wide = randomInt(state.world, 6, 8);
  for (let i = 0; i < 11; i++) {
    const open = (i >= narrow && i < narrow + 2) || (i >= wide && i < wide + 3);
    if (!open) toss(state, { x: 20 + (beat % 2 ? i : 10 - i) * 44, y: -EDGE_PX }, DOWN, 2);
  }
}

function worm(state: EurekaState, beat: number): void {
  const y = 150 + laneX(state, beat, 560);
  const side = beat % 2 ? 1 : -1;
  for (let i = 0; i < 5; i++) {
    const x = FIELD.width / 2 - side * (FIELD.width / 2 + EDGE_PX + i * 32);
    toss(state, { x, y: y + 22 * sin(i * 1.4) }, DOWN - side * (DOWN - 0.12), 2.2);
  }
}

function whirl(state: EurekaState, beat: number): void {
  const turn = beat * 0.43 + randomBetween(state.world, 0, 0.1);
  for (let arm = 0; arm < 2; arm++) toss(state, throwerAt(state), 0.35 + ((turn + arm * 1.22) % 2.44), 2.3 + arm * 0.4);
}

/** It slows, hangs, and flies back the way it came. */
function secondThought(state: EurekaState, beat: number): void {
  const from = { x: laneX(state, beat), y: -EDGE_PX };
  const radians = DOWN + randomBetween(state.world, -0.08, 0.08);
  toss(state, from, radians, 4.2, -(4.2 * 4.2) / (2 * randomBetween(state.world, 560, 820)));
}

/** A ring is pencilled in around the head, with a way out, and then closes. */
function ring(state: EurekaState, emit: EurekaEmit): void {
  const { x, y } = state.player;
  const turn = randomBetween(state.world, 0, TAU);
  for (let i = 0; i < 9; i++) {
    const radians = turn + (i * TAU) / 11;
    const from = { x: x - cos(radians) * 165, y: y - sin(radians) * 165 };
    toss(state, from, radians, 1.9, 0, RING_WARNING_TICKS);
  }
  emit({ type: 'warn', x, y });
}

const isDazed = ({ tick, dazedUntil }: EurekaState): boolean => tick < dazedUntil;

/** Each jab that the Critic has taken adds a ball, and makes them all faster. */
function fan(state: EurekaState, fewest: number, apart: number, slowest: number, emit: EurekaEmit): void {
  if (isDazed(state)) return;
  const count = fewest + state.grudge;
  const speed = slowest * (1 + 0.14 * state.grudge);
  const from = throwerAt(state);
  const aim = atan2(state.player.y - from.y, state.player.x - from.x);
  for (let i = 0; i < count; i++) toss(state, from, aim + (i - (count - 1) / 2) * apart, speed);
  emit({ type: 'throw', ...from });
}

function redPen(state: EurekaState, upright: boolean, emit: EurekaEmit): void {
  if (isDazed(state)) return;
  const { x, y } = state.player;
  state.strokes.push({ upright, place: upright ? x : y, from: state.tick + STROKE_WARNING_TICKS });
  emit({ type: 'warn', ...atHead(state) });
}

/** A wedge of paper planes, which banks across the page. */
function planes(state: EurekaState, beat: number): void {
  const x = 70 + laneX(state, beat, 340);
  const side = x < FIELD.width / 2 ? 1 : -1;
  for (const i of [-1, 0, 1]) {
    const plane = toss(state, { x: x + i * 38, y: -EDGE_PX - Math.abs(i) * 34 }, DOWN + side * 0.15, 2.4);
    fold(plane, { fold: 'plane', curl: -side * 0.0032 * paceOf(state) });
  }
}

/** It is lobbed in from one side or the other, and bounces. */
function lob(state: EurekaState, beat: number): void {
  const from = { x: beat % 2 ? 0 : FIELD.width, y: 90 };
  const speed = 0.7 + laneX(state, beat, 1.8);
  fold(toss(state, from, beat % 2 ? 0 : PI, speed, 0.016), { bounces: 1 });
}

/** A blot is pencilled in, and bursts into drops. */
function blot(state: EurekaState, beat: number): void {
  const at = { x: 30 + laneX(state, beat, 420), y: 130 + ((beat * 0.382) % 1) * 440 };
  const turn = randomBetween(state.world, 0, TAU);
  for (let i = 0; i < 6; i++) fold(toss(state, at, turn + (i * TAU) / 6, 1.6, 0, 70), { fold: 'drop' });
}

/** Something that is pencilled in, stands for a while and fades. */
function stand(state: EurekaState, at: Point, into: 'tile' | 'paw', waitTicks: number, ticks: number): void {
  fold(toss(state, at, 0, 0, 0, waitTicks), { fold: into, until: state.tick + waitTicks + ticks });
}

/** A word, across or down, is filled in letter by letter. */
function word(state: EurekaState, beat: number): void {
  const across = beat % 4 === 0;
  const column = Math.floor(laneX(state, beat / 2, across ? 9 : 12));
  const row = 5 + randomInt(state.world, 0, across ? 10 : 7);
  for (let i = 0; i < 4; i++) {
    const at = { x: (column + (across ? i : 0) + 0.5) * TILE_PX, y: (row + (across ? 0 : i) + 0.5) * TILE_PX };
    stand(state, at, 'tile', 60 + i * 8, 150);
  }
}

/** A clock's hand sweeps half a turn, with a gap to slip through. */
function hand(state: EurekaState, beat: number, way: number, emit: EurekaEmit): void {
  const [radians, gap] = [beat * 0.35, randomInt(state.world, 1, 3)];
  const curl = 0.009 * way;
  for (let i = 0; i < 7; i++) {
    if (i === gap || i === gap + 1) continue;
    const reachPx = 30 + i * 36;
    const at = { x: DIAL.x + cos(radians) * reachPx, y: DIAL.y + sin(radians) * reachPx };
    const cog = toss(state, at, radians + DOWN, curl * reachPx, 0, 60);
    fold(cog, { fold: 'cog', curl: curl * paceOf(state), until: state.tick + 60 + 260 });
  }
  emit({ type: 'warn', ...DIAL });
}

const STORMS: Record<CommissionId, (state: EurekaState, beat: number, emit: EurekaEmit) => void> = {
  drizzle,
  block: wall,
  critic(state, beat, emit) {
    drizzle(state, beat);
    if (beat % 3 === 0) fan(state, beat % 2 ? 4 : 5, 0.3, 2.7, emit);
  },
  earworm: worm,
  circles: whirl,
  review(state, beat, emit) {
    drizzle(state, beat);
    if (beat % 6 === 2) redPen(state, beat % 12 === 2, emit);
    if (beat % 3 === 0) fan(state, beat % 2 ? 3 : 6, 0.28, 2.8, emit);
  },
  doubts: secondThought,
  night(state, beat, emit) {
    drizzle(state, beat);
    if (beat % 11 === 3) ring(state, emit);
  },
  opening(state, beat, emit) {
    const act = actOf(state);
    if (act === 0) whirl(state, beat);
    else if (act === 1) secondThought(state, beat);
    else drizzle(state, beat);
    if (beat % 4 === 0) fan(state, 3 + Math.min(act, 2), 0.24, 4, emit);
    if (act === 1 && beat % 9 === 2) redPen(state, beat % 18 === 2, emit);
    // The pen and the rings take turns, so that no line is ruled across a ring's way out.
    if (act > 1 && beat % 16 === 0) redPen(state, beat % 32 === 0, emit);
    if (act > 1 && beat % 16 === 6) ring(state, emit);
  },
  planes,
  bin: lob,
  blots: blot,
  crossword(state, beat) {
    drizzle(state, beat);
    if (beat % 2 === 0) word(state, beat);
  },
  // It scrubs to and fro, and its crumbs fall in a winding curtain. Jabs shorten the gaps.
  eraser(state, beat) {
    if (beat % 5 === 0) drizzle(state, beat / 5);
    if (!isDazed(state) && beat % 10 < 6 + state.grudge / 2)
      fold(toss(state, throwerAt(state), DOWN, 2.1 + 0.3 * actOf(state)), { fold: 'crumb' });
  },
  // It treads where the head has just been, and bats its wool off the sides.
  copycat(state, beat, emit) {
    if (isDazed(state)) return;
    if (beat % 2 === 0) return stand(state, atHead(state), 'paw', 70, 120 + 30 * state.grudge);
    for (const side of actOf(state) > 0 ? [-1, 1] : [beat % 4 === 1 ? -1 : 1]) {
      const radians = DOWN + side * randomBetween(state.world, 0.5, 0.9);
      fold(toss(state, throwerAt(state), radians, 2.7), { fold: 'yarn', bounces: 2 });
    }
    emit({ type: 'throw', ...throwerAt(state) });
  },
  alarm(state, beat, emit) {
    const act = actOf(state);
    if (beat % 2 === 0) drizzle(state, beat / 2);
    if (beat % 14 === 0) hand(state, beat, 1, emit);
    if (beat % 14 === 7 && act > 0) hand(state, beat, act > 1 ? -1 : 1, emit);
    if (beat % 7 === 3) fan(state, 7 + act, 0.33, 2.4, emit);
  },
};

/** Steps that never fall into a pattern spread the bulbs evenly over the upper page. */
function lightBulb(state: EurekaState): void {
  const { bulbs, spread, stageTicks, tick, traits } = state;
  const count = Math.floor(stageTicks / BULB_EVERY_TICKS);
  const x = 44 + ((spread.x + count * 0.7549) % 1) * (FIELD.width - 88);
  const y = 195 + ((spread.y + count * 0.5698) % 1) * 370;
  const gold = muse(state, 'curiosity') > 0 && count % 3 === 2;
  bulbs.push({ x, y, gold, from: tick, until: tick + traits.bulbTicks });
}

export function dealTick(state: EurekaState, emit: EurekaEmit): void {
  if (state.stageTicks % BULB_EVERY_TICKS === 1) lightBulb(state);
  if (state.stageTicks < CALM_TICKS) return;
  if (state.stageTicks > state.deadline + PATIENCE_TICKS && state.stageTicks % NAG_TICKS === 0) ring(state, emit);
  const { id, beatTicks } = commissionOf(state);
  const beat = Math.ceil(state.beats);
  state.beats += (((state.tuning.crowd / 100) * (1 + hardshipOf(state))) / beatTicks) * tranceRate(state);
  if (state.beats > beat) STORMS[id](state, beat, emit);
}

function swerve(state: EurekaState, ball: Ball, rate: number): void {
  const { x, y, vx, vy, curl } = ball;
  if (curl)
    [ball.vx, ball.vy] = [vx * cos(curl * rate) - vy * sin(curl * rate), vx * sin(curl * rate) + vy * cos(curl * rate)];
  if (ball.fold === 'crumb') state.bulbs = state.bulbs.filter((bulb) => distance(bulb, ball) > 20);
  if (!ball.bounces) return;
  if (y > FIELD.height - BALL_RADIUS && vy > 0) ball.vy *= -0.75;
  else if (vx < 0 ? x < BALL_RADIUS : x > FIELD.width - BALL_RADIUS) ball.vx = -vx;
  else return;
  ball.bounces--;
}

export function moveBalls(state: EurekaState): void {
  const rate = stormRate(state);
  let kept = 0;
  for (const ball of state.balls) {
    if (state.tick >= ball.from) {
      swerve(state, ball, rate);
      ball.vy += ball.pull * rate;
      ball.x += ball.vx * rate;
      ball.y += ball.vy * rate;
    }
    const left = ball.x < (ball.vx > 0 ? -GONE_PX : -EDGE_PX);
    const right = ball.x > FIELD.width + (ball.vx < 0 ? GONE_PX : EDGE_PX);
    const gone = left || right || (ball.vy < 0 ? ball.y < -EDGE_PX : ball.y > FIELD.height + EDGE_PX);
    if (ball.until ? state.tick < ball.until : !gone) state.balls[kept++] = ball;
  }
  state.balls.length = kept;
}
