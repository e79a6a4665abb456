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
