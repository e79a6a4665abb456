import { game } from '../../../src/games/aha';
import { Button, DRAG_UNITS_PER_PX, IDLE, Pointer, STICK_MAX, toInput } from '../../../src/sim/input';
import { resultOf, startRun, stepRun } from '../../../src/sim/run';
import { Pad } from '../../../src/runtime/input/controls';
import { setupFor } from '../../tools/games';
import {
  expect,
  expectOnBoard,
  expectReplayAt,
  fingers,
  openGame,
  PHONE,
  plugPad,
  savedResult,
  test,
  testWithSound,
  uprightMapper,
} from '../arcade';
import { autoplay } from '../autoplay';
import { controlFrames } from '../frames';

test.use({ viewport: { width: 640, height: 480 } });

/** A hand that decides this seldom keeps the real events few. */
const HOLD_TICKS = 10;
const DRAG_PX = 70;
const WIN = { mode: 'classic', difficulty: 'easy', seed: 's560' };
const LOSE = { mode: 'classic', difficulty: 'hard', seed: 's38' };

/** Which way, −1, 0 or 1 on each axis, the nearest idea of a kind lies. */
function towards({ ideas, player }, good) {
  const distance = ({ x, y }) => Math.hypot(x - player.x, y - player.y);
  const [idea] = ideas
    .filter((each) => each.good === good && each.x < 1000 && each.y > -40 && each.y < 600)
    .toSorted((a, b) => distance(a) - distance(b));
  const sign = (gap) => (Math.abs(gap) > 38 ? Math.sign(gap) : 0);
  return idea ? { x: sign(idea.x - 20 - player.x), y: sign(idea.y + 20 - player.y) } : { x: 0, y: 0 };
}

/** Chases good ideas, or bad ones, to the end. `send` works the real device and returns what the rules will be given. */
async function chase(clock, { mode, difficulty, seed }, good, send) {
  const run = startRun(game, setupFor(game, mode, difficulty, seed));
  stepRun(run, IDLE);
  await clock.ticks(1);
  while (!run.state.outcome) {
    const inputAt = await send(towards(run.state, good));
    for (let i = 0; i < HOLD_TICKS; i++) stepRun(run, toInput(inputAt(i)));
    await clock.ticks(HOLD_TICKS);
  }
  return run;
}

async function expectResult(page, clock, run, outcome) {
  await clock.ticks(game.endingTicks);
  await clock.release();
  const { score, ticks } = resultOf(run);
  const result = await savedResult(page);
  expect(result).toMatchObject({ outcome, score, ticks });
  await expect(page.getByRole('heading', { name: outcome === 'won' ? 'Masterpiece!' : 'Piece of Crap' })).toBeVisible();
  return result;
}

test('the mouse paints a Masterpiece, which reaches its board', async ({ page }) => {
  const clock = await controlFrames(page);
  await openGame(page, 'aha', WIN);
  function decide({ ideas }) {
    const idea = ideas.find(({ good, x, y }) => good && x > 60 && x < 1000 && y > 0 && y < 600);
    return idea ? toInput({ pointer: Pointer.place, pointerX: idea.x - 15, pointerY: idea.y + 15 }) : IDLE;
  }
  const run = await (await autoplay(page, clock, game, { ...WIN, decide, every: HOLD_TICKS }))();
  const { id, score } = await expectResult(page, clock, run, 'won');
  expect(score).toBe(100);
  await expect(page.getByRole('button', { name: 'Play again' })).toContainText('rethink!');
  await expectOnBoard(page, id);
});

for (const [outcome, setup] of Object.entries({ won: WIN, lost: LOSE })) {
  testWithSound(`keys steer after ideas until the game is ${outcome}`, async ({ page }) => {
    const clock = await controlFrames(page);
    await openGame(page, 'aha', setup);
    function decide(state) {
      const { x, y } = towards(state, outcome === 'won');
      return toInput({ held: [Button.left, 0, Button.right][x + 1] | [Button.up, 0, Button.down][y + 1] });
    }
    await expectResult(page, clock, await (await autoplay(page, clock, game, { ...setup, decide }))(), outcome);
  });
}

test('a pad’s stick paints a Masterpiece', async ({ page }) => {
  const clock = await controlFrames(page);
  const pad = await plugPad(page);
  await openGame(page, 'aha', WIN);
  await clock.hold();
  await pad.set(Pad.a, true);
  const run = await chase(clock, WIN, true, async ({ x, y }) => {
    // Along one axis at a time, where a full tilt is exactly the stick's limit.
    const tilt = x === 0 ? [0, y] : [x, 0];
    await pad.tilt(...tilt);
    return () => ({ stickX: tilt[0] * STICK_MAX, stickY: tilt[1] * STICK_MAX });
  });
  await expectResult(page, clock, run, 'won');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('short drags on the turned page paint a Masterpiece, which replays alike on a laptop', async ({ page }) => {
    const clock = await controlFrames(page);
    await openGame(page, 'aha', WIN);
    const at = await uprightMapper(page, game);
    const touch = await fingers(page);
    await clock.hold();
    const finger = { x: 300, y: 325 };
    await touch.down(at(finger.x, finger.y));
    const run = await chase(clock, WIN, true, async ({ x, y }) => {
      if (x !== 0 || y !== 0) await touch.move(at((finger.x += x * DRAG_PX), (finger.y += y * DRAG_PX)));
      const drag = { pointerX: x * DRAG_PX * DRAG_UNITS_PER_PX, pointerY: y * DRAG_PX * DRAG_UNITS_PER_PX };
      return (tick) => ({ pointer: Pointer.drag, ...(tick === 0 && drag) });
    });
    await expectReplayAt(page, clock, await expectResult(page, clock, run, 'won'));
  });

  test('a drag that begins outside the field steers the head, to the end of a run', async ({ page }) => {
    const clock = await controlFrames(page);
    await openGame(page, 'aha', LOSE);
    const at = await uprightMapper(page, game);
    const touch = await fingers(page);
    await clock.hold();
    // It goes on past the field's top left corner, so where the head stops does not depend on rounding.
    await touch.down(at(-20, 630));
    await clock.ticks(1);
    await touch.move(at(-320, 30));
    await touch.up();
    const run = startRun(game, setupFor(game, LOSE.mode, LOSE.difficulty, LOSE.seed));
    stepRun(run, IDLE);
    stepRun(run, toInput({ pointer: Pointer.drag, pointerX: -2400, pointerY: -4800 }));
    while (!run.state.outcome) stepRun(run, IDLE);
    expect(run.state.player).toMatchObject({ x: 20, y: 20 });
    await clock.ticks(run.ticks);
    await expectResult(page, clock, run, 'lost');
  });
});
