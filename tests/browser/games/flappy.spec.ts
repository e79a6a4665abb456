import { game } from '../../../src/games/flappy';
import { Button, IDLE, press } from '../../../src/sim/input';
import { resultOf, startRun, stepRun } from '../../../src/sim/run';
import { Pad } from '../../../src/runtime/input/controls';
import { setupFor } from '../../tools/games';
import {
  expect,
  expectOnBoard,
  expectPhase,
  fingers,
  openGame,
  PHONE,
  plugPad,
  savedResult,
  test,
  testWithSound,
} from '../arcade';
import { controlFrames } from '../frames';

const SEED = 'devices';

test.use({ viewport: { width: 640, height: 480 } });

/** A flight that passes two pipes and then lets go: the ticks from each flap to the next, and how it ends. */
function planFlight(flaps = (state) => state.score < 2 && game.bot(state).pressed) {
  const run = startRun(game, setupFor(game, 'classic', 'normal', SEED));
  const waits = [];
  while (!run.state.outcome) {
    // A pad's button needs a tick in which to be seen up.
    const flap = waits.at(-1) !== 1 && flaps(run.state);
    if (flap) waits.push(0);
    waits[waits.length - 1]++;
    stepRun(run, flap ? press(Button.action) : IDLE);
  }
  const { outcome, score, ticks } = resultOf(run);
  return { waits, expected: { outcome, score, ticks } };
}

async function open(page) {
  const clock = await controlFrames(page);
  await openGame(page, 'flappy', { seed: SEED });
  await clock.hold();
  return clock;
}

async function finish(page, clock, expected) {
  await clock.ticks(game.endingTicks + 5);
  await clock.release();
  const result = await savedResult(page);
  expect(result).toMatchObject(expected);
  return result;
}

async function fly(page, clock, down, up, between = async () => {}) {
  const { waits, expected } = planFlight();
  expect(expected.score).toBeGreaterThanOrEqual(2);
  for (const [i, ticks] of waits.entries()) {
    await down();
    await clock.ticks(1);
    await up();
    await clock.ticks(ticks - 1);
    await between(i);
  }
  return finish(page, clock, expected);
}

testWithSound('the mouse flies a run to its board', async ({ page }) => {
  const clock = await open(page);
  await page.mouse.move(320, 200);
  const { id } = await fly(
    page,
    clock,
    () => page.mouse.down(),
    () => page.mouse.up(),
  );
  await expectOnBoard(page, id);
});

test('the keyboard flies the same run, and no pipe arrives during a pause', async ({ page }) => {
  const clock = await open(page);
  async function pauseOnce(flap) {
    if (flap !== 2) return;
    await page.keyboard.press('Escape');
    await expectPhase(page, 'paused');
    await clock.ticks(130);
    await page.getByRole('button', { name: 'Resume' }).press('Enter');
    await expectPhase(page, 'playing');
  }
  await fly(
    page,
    clock,
    () => page.keyboard.down('ArrowUp'),
    () => page.keyboard.up('ArrowUp'),
    pauseOnce,
  );
});

test('the press that starts is the first flap, and holding it gives no other', async ({ page }) => {
  const clock = await open(page);
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.keyboard.down('Space');
    await clock.ticks(10);
  }
  await clock.ticks(10);
  await page.keyboard.up('Space');
  await finish(page, clock, planFlight((state) => state.tick === 0).expected);
  await expect(page.locator('dt:text-is("Flaps") + dd')).toHaveText('1');
});

test('a pad flies the same run', async ({ page }) => {
  const pad = await plugPad(page);
  await fly(
    page,
    await open(page),
    () => pad.set(Pad.a, true),
    () => pad.set(Pad.a, false),
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger below the field flies the same run', async ({ page }) => {
    const clock = await open(page);
    const touch = await fingers(page);
    await fly(
      page,
      clock,
      () => touch.down({ x: 300, y: 680 }),
      () => touch.up(),
    );
  });
});
