import { describe, expect, test } from 'vitest';
import { Button, IDLE, isTap, pointAt, STICK_MAX, tapAt, toInput } from '../../sim/input';
import { createRecorder } from '../../sim/replay';
import { replayRun, resultOf, startRun, stepRun } from '../../sim/run';
import { currentPreset, DIFFICULTIES } from '../../sim/tuning';
import { logic } from './logic';
import { HELM_Y, LAIR } from './state';

const PRESS_EVERY_TICKS = 12;

/** Steers the reticle towards the wish with `push(x, y)`, and fires once it is near. It follows no diver down. */
const byReticle =
  (push) =>
  (wish, mayPress, { reticle, fight }) => {
    const [x, y] = [wish.pointerX - reticle.x, (fight.depth > 0.3 ? LAIR.y : wish.pointerY) - reticle.y];
    const fires = isTap(wish) && mayPress && Math.abs(x) + Math.abs(y) < 30;
    return toInput({ ...push(x, y), pressed: fires ? Button.action : 0 });
  };
const keyFor = (px, less, more) => (px < -5 ? less : px > 5 ? more : 0);

/** Each turns the bot's wish into only what that device can give. */
const DEVICES = {
  mouse: (wish, mayPress) => (mayPress ? wish : pointAt(wish.pointerX, wish.pointerY)),
  touch: (wish, mayPress) => (!mayPress ? IDLE : isTap(wish) ? wish : tapAt(wish.pointerX, HELM_Y + 50)),
  keyboard: byReticle((x, y) => ({ held: keyFor(x, Button.left, Button.right) | keyFor(y, Button.up, Button.down) })),
  gamepad: byReticle((x, y) => ({ stickX: (x * STICK_MAX) / 20, stickY: (y * STICK_MAX) / 20 })),
};

describe.each(Object.entries(DEVICES))('by %s alone, at five presses a second', (_, device) => {
  test.each(['voyage', 'expedition'].flatMap((mode) => DIFFICULTIES.map((difficulty) => [mode, difficulty])))(
    '%s on %s is won, is lost by giving up after one monster, and replays',
    (mode, difficulty) => {
      const setup = { mode, seed: `${mode} ${difficulty}`, tuning: currentPreset(logic.tuning, difficulty) };
      for (const [outcome, monsters] of [
        ['won', 7],
        ['lost', 1],
      ]) {
        const run = startRun(logic, setup);
        const recorder = createRecorder();
        const { state } = run;
        while (!state.outcome) {
          const plays = state.phase === 'fight' && state.beaten < monsters;
          stepRun(
            run,
            recorder.record(plays ? device(logic.bot(state), run.ticks % PRESS_EVERY_TICKS === 0, state) : IDLE),
          );
        }
        expect(state.outcome).toBe(outcome);
        expect(resultOf(replayRun(logic, setup, recorder.bytes()))).toEqual(resultOf(run));
      }
    },
  );
});
