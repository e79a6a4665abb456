import { Button, IDLE, press, type Input } from '../../../sim/input';
import { length } from '../../../sim/maths';
import type { Cue } from '../../../sim/rules';
import { currentPreset, type Difficulty } from '../../../sim/tuning';
import type { Placed } from '../level';
import { logic } from '../logic';
import { ballAt } from '../rally';
import type { Ball, GardenState } from '../state';

export const LAUNCH = press(Button.action);

interface Options {
  difficulty?: Difficulty;
  seed?: string;
  /** A sky of the test's own. */
  clouds?: readonly Placed[];
}

export const begin = (mode = 'level-1', { difficulty = 'normal', seed = 'test', clouds }: Options = {}): GardenState =>
  logic.start({
    mode,
    seed,
    tuning: currentPreset(logic.tuning, difficulty),
    ...(clouds && { level: { version: 1, clouds } }),
  });

/** Runs ticks of one input, and gives their cues. */
export function tick(state: GardenState, input: Input = IDLE, count = 1): Cue[] {
  const cues: Cue[] = [];
  for (let i = 0; i < count; i++) logic.step(state, input, (cue) => cues.push(cue));
  return cues;
}

/** Puts the only ball in flight, as in the middle of a game. */
export function throwBall(state: GardenState, x: number, y: number, dx: number, dy: number): Ball {
  const size = length(dx, dy);
  const ball = { ...ballAt(x, null), y, fromY: y, dx: dx / size, dy: dy / size };
  state.balls = [ball];
  state.tended = true;
  return ball;
}

export const types = (cues: readonly Cue[]): string[] => cues.map((cue) => cue.type);

/** Each plant as 1 or, once it is gone, 0. */
export const alive = (state: GardenState): string => state.plants.map((plant) => Number(plant.alive)).join('');

/** Hits a cloud from below, then takes the ball out of play. */
export function strike(state: GardenState, cloud = state.clouds[0]): Cue[] {
  if (cloud) throwBall(state, cloud.x + 50, cloud.y + 61, 0, -1);
  const cues = tick(state);
  state.balls = [];
  return cues;
}

export function drop(state: GardenState, x: number): Cue[] {
  throwBall(state, x, 744, 0, 1);
  return tick(state);
}

export function clear(state: GardenState): void {
  while (state.clouds.length > 0) strike(state, state.clouds.toSorted((a, b) => b.y - a.y)[0]);
}
