import { Button, type Input } from '../../sim/input';
import { clamp, type Rect } from '../../sim/maths';
import { createRandom, randomInt } from '../../sim/random';
import type { Emit, Setup } from '../../sim/rules';
import { distanceToBox, sweepBox } from '../../sim/sweep';
import { flapSpeed, ticksBetweenPipes } from './reach';
import {
  BIRD,
  FIELD,
  GAP_CENTRES,
  gapCentre,
  GROUND_Y,
  ROSETTES,
  PIPE_WIDTH,
  SLIDE_TICKS,
  type Crash,
  type FlappyState,
  type Pipe,
} from './state';
import type { Knob } from './knobs';

export type FlappyCue = 'flap' | 'passed' | 'shave' | 'rosette' | 'crash' | 'landed';

const DROPPED_PAST_X = -100;
const CLOSE_SHAVE_PX = 3;
const REST_Y = GROUND_Y - BIRD.radius;
const TUMBLE = { bouncePxPerTick: 4, gravityPxPerTick2: 0.45 };

export const start = ({ seed, tuning }: Setup<Knob>): FlappyState => ({
  score: 0,
  outcome: null,
  tuning,
  world: createRandom(seed, 'world'),
  tick: 0,
  ticksSinceCrash: 0,
  y: BIRD.startY,
  lastY: BIRD.startY,
  fallPxPerTick: 0,
  flappedAt: 0,
  pipes: [],
  pipesDealt: 0,
  crash: null,
  flaps: 0,
  closeShaves: 0,
});

function dealPipe(state: FlappyState): Pipe {
  const { min, max } = GAP_CENTRES;
  const number = ++state.pipesDealt;
  const centreY = randomInt(state.world, min, max);
  const slideOffsetTicks = randomInt(state.world, 0, SLIDE_TICKS - 1);
  const slide = number >= state.tuning.slideFrom ? state.tuning.slide : 0;
  // It slides towards the middle, so that no swing is wider than between still pipes.
  const farY = clamp(centreY + (centreY < (min + max) / 2 ? slide : -slide), min, max);
  return { number, x: FIELD.width, centreY, slidePx: farY - centreY, slideOffsetTicks, shaved: false };
}

function movePipes(state: FlappyState): void {
  for (const pipe of state.pipes) pipe.x -= state.tuning.speed;
  if (state.pipes[0] && state.pipes[0].x < DROPPED_PAST_X) state.pipes.shift();
  if (state.tick % ticksBetweenPipes(state.tuning) === 0) state.pipes.push(dealPipe(state));
}

/** Each reaches a field's height from the gap, far past where the bird can be. */
export function hitBoxes(state: FlappyState, pipe: Pipe): Record<'upper' | 'lower', Rect> {
  const top = gapCentre(pipe, state.tick) - state.tuning.gap / 2;
  return {
    upper: { x: pipe.x, y: top - FIELD.height, width: PIPE_WIDTH, height: FIELD.height },
    lower: { x: pipe.x, y: top + state.tuning.gap, width: PIPE_WIDTH, height: FIELD.height },
  };
}

/** Follows this tick's flight past a pipe: notes a close shave, or stops the bird where it first touches. */
function flyBy(state: FlappyState, pipe: Pipe): Crash | null {
  const { speed } = state.tuning;
  if (Math.abs(pipe.x + PIPE_WIDTH / 2 - BIRD.x) > PIPE_WIDTH / 2 + BIRD.radius + CLOSE_SHAVE_PX + speed) return null;
  // The path is taken as the pipe sees it, so that its own movement counts.
  const slidPx = gapCentre(pipe, state.tick) - gapCentre(pipe, state.tick - 1);
  const from = { x: BIRD.x - speed, y: state.lastY + slidPx };
  const move = { x: speed, y: state.y - from.y };
  const boxes = hitBoxes(state, pipe);
  for (const into of ['upper', 'lower'] as const) {
    const box = boxes[into];
    const share = sweepBox(from, move, BIRD.radius, box);
    if (share !== null) {
      state.y = from.y + move.y * share;
      return { into, x: clamp(BIRD.x, box.x, box.x + box.width), y: clamp(state.y, box.y, box.y + box.height) };
    }
    if (distanceToBox({ x: BIRD.x, y: state.y }, box) < BIRD.radius + CLOSE_SHAVE_PX) pipe.shaved = true;
  }
  return null;
}

function findCrash(state: FlappyState): Crash | null {
  for (const pipe of state.pipes) {
    const crash = flyBy(state, pipe);
    if (crash) return crash;
  }
  return state.y >= REST_Y ? { into: 'ground', x: BIRD.x, y: GROUND_Y } : null;
}

function countPipe(state: FlappyState, emit: Emit<FlappyCue>): void {
  const pipe = state.pipes.find(({ number }) => number > state.score);
  if (!pipe || pipe.x + PIPE_WIDTH > BIRD.x - BIRD.radius) return;
  const at = { x: BIRD.x, y: state.y };
  emit({ type: 'passed', ...at, value: ++state.score });
  if (pipe.shaved) {
    state.closeShaves++;
    emit({ type: 'shave', ...at });
  }
  const rank = ROSETTES.findIndex((score) => score === state.score);
  if (rank >= 0) emit({ type: 'rosette', ...at, value: rank });
}

function tumble(state: FlappyState, emit: Emit<FlappyCue>): void {
  state.ticksSinceCrash++;
  state.y = clamp(state.y + state.fallPxPerTick, BIRD.radius, REST_Y);
  state.fallPxPerTick = state.y < REST_Y ? state.fallPxPerTick + TUMBLE.gravityPxPerTick2 : 0;
  if (state.y === REST_Y && state.lastY < REST_Y) emit({ type: 'landed', x: BIRD.x, y: GROUND_Y });
}

export function step(state: FlappyState, input: Input, emit: Emit<FlappyCue>): void {
  state.lastY = state.y;
  if (state.outcome) return tumble(state, emit);
  state.tick++;
  if (input.pressed & (Button.action | Button.pointer)) {
    state.fallPxPerTick = -flapSpeed(state.tuning);
    state.flappedAt = state.tick;
    state.flaps++;
    emit({ type: 'flap', x: BIRD.x, y: state.y });
  }
  // Moving before gravity applies is what the jump-height formula assumes.
  state.y += state.fallPxPerTick;
  state.fallPxPerTick += state.tuning.gravity;
  if (state.y < BIRD.radius) {
    state.y = BIRD.radius;
    state.fallPxPerTick = 0;
  }
  movePipes(state);

  state.crash = findCrash(state);
  if (!state.crash) return countPipe(state, emit);
  const { into, x, y } = state.crash;
  state.outcome = 'lost';
  state.y = Math.min(state.y, REST_Y);
  state.fallPxPerTick = -TUMBLE.bouncePxPerTick;
  emit({ type: 'crash', x, y, by: into });
}
