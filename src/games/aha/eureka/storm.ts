import { atan2, cos, PI, sin, TAU, type Point } from '../../../sim/maths';
import { randomBetween, randomInt } from '../../../sim/random';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { commissionOf, throwerAt, type CommissionId } from './commissions';
import { muse } from './muses';
import { atHead, FIELD, isInspired, STROKE_WARNING_TICKS, type EurekaEmit, type EurekaState } from './state';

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

const hardshipOf = ({ tuning, stage }: EurekaState): number =>
  (tuning.hardening / 100) * Math.min(stage, HARDEST_STAGE);
const paceOf = (state: EurekaState): number => (state.tuning.speed / 100) * (1 + hardshipOf(state) * 0.6);

/** The share of its own speed at which each ball now moves. */
export const stormRate = (state: EurekaState): number => (muse(state, 'serenity') && isInspired(state) ? 0.7 : 1);

function toss(state: EurekaState, { x, y }: Point, radians: number, speed: number, pull = 0, waitTicks = 0): void {
  const pace = paceOf(state);
  state.balls.push({
    x,
    y,
    vx: cos(radians) * speed * pace,
    vy: sin(radians) * speed * pace,
    pull: pull * pace * pace,
    from: state.tick + waitTicks,
    passed: false,
  });
}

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
  for (let arm = 0; arm < 2; arm++)
    toss(state, throwerAt(state.stageTicks), 0.35 + ((turn + arm * 1.22) % 2.44), 2.3 + arm * 0.4);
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
  const from = throwerAt(state.stageTicks);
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
    const act = Math.floor((3 * state.stageTicks) / (commissionOf(state).seconds * TICKS_PER_SECOND));
    if (act === 0) whirl(state, beat);
    else if (act === 1) secondThought(state, beat);
    else drizzle(state, beat);
    if (beat % 4 === 0) fan(state, 3 + Math.min(act, 2), 0.24, 4, emit);
    if (act === 1 && beat % 9 === 2) redPen(state, beat % 18 === 2, emit);
    // The pen and the rings take turns, so that no line is ruled across a ring's way out.
    if (act > 1 && beat % 16 === 0) redPen(state, beat % 32 === 0, emit);
    if (act > 1 && beat % 16 === 6) ring(state, emit);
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
  const { id, beatTicks } = commissionOf(state);
  const beat = Math.ceil(state.beats);
  state.beats += ((state.tuning.crowd / 100) * (1 + hardshipOf(state))) / beatTicks;
  if (state.beats > beat) STORMS[id](state, beat, emit);
}

export function moveBalls(state: EurekaState): void {
  const rate = stormRate(state);
  let kept = 0;
  for (const ball of state.balls) {
    if (state.tick >= ball.from) {
      ball.vy += ball.pull * rate;
      ball.x += ball.vx * rate;
      ball.y += ball.vy * rate;
    }
    const left = ball.x < (ball.vx > 0 ? -GONE_PX : -EDGE_PX);
    const right = ball.x > FIELD.width + (ball.vx < 0 ? GONE_PX : EDGE_PX);
    const gone = left || right || (ball.vy < 0 ? ball.y < -EDGE_PX : ball.y > FIELD.height + EDGE_PX);
    if (!gone) state.balls[kept++] = ball;
  }
  state.balls.length = kept;
}
