import { levelCurve } from '../../sim/formulas';
import { approach, clamp, length } from '../../sim/maths';
import { createRandom, randomPick } from '../../sim/random';
import type { Emit } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { fly, MAX_X, MIN_X, REST_Y, type Touches } from './flight';
import { aimFrom, covers, glanceOff, reachOf } from './leaf';
import { BALL_RADIUS, GROUND_Y, LEAF_Y, MIDDLE_X, NEVER, type Ball, type GardenCue, type GardenState } from './state';
import { MAX_SPEED_PX_PER_TICK, RAMP_SKIES } from './tuning';
import { hitCloud } from './weather';

/** A ball left this long on a leaf that never moves rolls off it, so that a run that nobody is playing ends. */
export const PATIENCE_TICKS = 8 * TICKS_PER_SECOND;
const ROLL_PX_PER_TICK = 0.75;
const SETTLE_PX_PER_TICK = 8;

export const isJourney = (mode: string): boolean => mode === 'campaign' || mode === 'endless';

export function serveSpeed({ mode, sky, tuning }: GardenState): number {
  if (!isJourney(mode)) return tuning.startSpeed;
  const speed = levelCurve(sky, { first: 1, last: RAMP_SKIES, min: tuning.startSpeed, max: tuning.lateSpeed });
  return Math.min(MAX_SPEED_PX_PER_TICK, speed);
}

/** A rally may gain as much on its serve in every sky. */
const topSpeed = (state: GardenState): number =>
  Math.min(MAX_SPEED_PX_PER_TICK, serveSpeed(state) + state.tuning.topSpeed - state.tuning.startSpeed);

export const ballAt = (x: number, rest: Ball['rest']): Ball => ({
  x,
  y: REST_Y,
  fromX: x,
  fromY: REST_Y,
  dx: 0,
  dy: -1,
  rest,
  offsetPx: 0,
  hitAt: NEVER,
});

export function head(ball: Ball, sideways: number, upward: number): void {
  const size = length(sideways, upward);
  ball.dx = sideways / size;
  ball.dy = -upward / size;
  ball.rest = null;
}

/** Puts one ball on the leaf, and starts the rally's speed and combo afresh. */
export function newRally(state: GardenState, rest: 'serve' | 'miss'): void {
  state.balls = [ballAt(state.leaf.x, rest)];
  state.speedPxPerTick = serveSpeed(state);
  state.combo = 0;
  state.leaf.stillTicks = 0;
  state.leaf.singedTicks = 0;
}

export function launch(state: GardenState, emit: Emit<GardenCue>): void {
  for (const ball of state.balls) {
    if (!ball.rest) continue;
    if (ball.rest === 'serve') {
      const random = createRandom(state.seed, `serve ${state.sky}`);
      head(ball, randomPick(random, [1, 2, -2]), randomPick(random, [2, 3]));
    } else if (ball.rest === 'miss') head(ball, 3, 2);
    else Object.assign(ball, aimFrom(state.leaf, ball.x), { rest: null });
    state.leaf.touchedAt = state.tick;
    emit({ type: 'launch', x: ball.x, y: ball.y });
  }
}

function carry({ leaf }: GardenState, ball: Ball): void {
  const inward = leaf.x < MIDDLE_X ? 1 : -1;
  if (leaf.stillTicks > PATIENCE_TICKS) ball.offsetPx += inward * ROLL_PX_PER_TICK;
  else if (ball.rest === 'stuck') ball.offsetPx = clamp(ball.offsetPx, -leaf.width / 2, leaf.width / 2);
  else ball.offsetPx = approach(ball.offsetPx, 0, SETTLE_PX_PER_TICK);
  ball.x = clamp(leaf.x + ball.offsetPx, MIN_X, MAX_X);
  if (ball.offsetPx * inward < reachOf(leaf)) return;
  head(ball, inward, -4);
  ball.y = LEAF_Y + 1;
}

function touchLeaf(state: GardenState, ball: Ball, emit: Emit<GardenCue>): void {
  const { leaf } = state;
  ball.y = REST_Y;
  Object.assign(ball, aimFrom(leaf, ball.x));
  leaf.touchedAt = state.tick;
  state.combo = 0;
  state.speedPxPerTick = Math.min(topSpeed(state), state.speedPxPerTick + state.tuning.speedGain);
  if (leaf.stickyTicks > 0) {
    ball.rest = 'stuck';
    ball.offsetPx = ball.x - leaf.x;
  }
  emit({ type: ball.rest ? 'stuck' : 'leaf', x: ball.x, y: LEAF_Y, value: state.speedPxPerTick });
}

/** Moves every ball one tick, and removes those that reach the ground. Gives the place of the last of those, or null. */
export function moveBalls(state: GardenState, emit: Emit<GardenCue>): number | null {
  const { leaf } = state;
  const touches: Touches = {
    leafCovers: (x) => covers(leaf, x),
    leaf: (ball) => touchLeaf(state, ball, emit),
    wall: ({ x, y }) => emit({ type: 'wall', x, y }),
    cloud: (ball, cloud) => hitCloud(state, ball, cloud, emit),
  };
  leaf.stillTicks = leaf.x === leaf.fromX && state.balls.some((ball) => ball.rest) ? leaf.stillTicks + 1 : 0;
  let groundedX: number | null = null;
  for (const ball of state.balls) {
    ball.fromX = ball.x;
    ball.fromY = ball.y;
    if (ball.rest) {
      carry(state, ball);
      continue;
    }
    fly(ball, state.speedPxPerTick, state.clouds, touches);
    // A late lunge still saves a ball whose middle has not yet sunk below the leaf's face.
    if (ball.dy > 0 && ball.y > REST_Y && ball.fromY <= LEAF_Y && covers(leaf, ball.x)) touches.leaf(ball);
    else if (glanceOff(leaf, ball)) touches.wall(ball);
    if (ball.y + BALL_RADIUS < GROUND_Y) continue;
    groundedX = ball.x;
    emit({ type: 'dropped', x: ball.x, y: GROUND_Y });
  }
  if (groundedX !== null) state.balls = state.balls.filter((ball) => ball.y + BALL_RADIUS < GROUND_Y);
  return groundedX;
}
