import { game } from '../../../src/games/crack-the-egg';
import { beltMiddle, INSPECTION_Y, rowTop } from '../../../src/games/crack-the-egg/state';
import { Button, IDLE, press } from '../../../src/sim/input';
import { resultOf } from '../../../src/sim/run';
import { Pad } from '../../../src/runtime/input/controls';
import { setupFor } from '../../tools/games';
import {
  expect,
  expectOnBoard,
  expectPhase,
  fieldMapper,
  fingers,
  openGame,
  PHONE,
  plugPad,
  savedResult,
  test,
  testWithSound,
} from '../arcade';
import { autoplay } from '../autoplay';
import { controlFrames } from '../frames';

/** A seed whose first row is as given. */
function seedWith(kinds) {
  for (let i = 0; ; i++) {
    const { rows } = game.start(setupFor(game, 'classic', 'normal', `s${i}`));
    if (rows[0].eggs.every((egg, belt) => egg.kind === kinds[belt])) return `s${i}`;
  }
}

const cracked = (page) => page.locator('dt:text-is("Eggs cracked") + dd');

async function quitNow(page, clock) {
  await clock.ticks(6);
  await clock.release();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Quit' }).click();
  return savedResult(page);
}

testWithSound('overtime is played by keyboard to its end, and reaches its board', async ({ page }) => {
  const clock = await controlFrames(page);
  const setup = { mode: 'overtime', difficulty: 'hard', seed: 'keys' };
  await openGame(page, 'crack-the-egg', setup);
  function decide(state) {
    const row = state.rows.find((each) => Math.abs(rowTop(state, each) + 50 - INSPECTION_Y) < 40);
    const belt = row?.eggs.findIndex((egg) => egg.kind === 'bad' || egg.kind === 'veryBad') ?? -1;
    return belt >= 0 && state.tick < 900 ? press([Button.left, Button.down, Button.right][belt]) : IDLE;
  }
  const run = await (await autoplay(page, clock, game, { ...setup, decide }))();
  await clock.release();
  const { stats, ...expected } = resultOf(run);
  const result = await savedResult(page);
  expect(result).toMatchObject(expected);
  expect(stats.cracked).toBeGreaterThan(5);
  await expectOnBoard(page, result.id);
});

test('a pad’s buttons hit the eggs under the line', async ({ page }) => {
  const clock = await controlFrames(page);
  const pad = await plugPad(page);
  await openGame(page, 'crack-the-egg', { seed: seedWith(['bad', 'normal', 'bad']) });
  await clock.hold();
  for (const [button, ticks] of [
    [Pad.a, 220],
    [Pad.x, 2],
    [Pad.b, 2],
  ]) {
    await pad.set(button, true);
    await clock.ticks(ticks);
    await pad.set(button, false);
  }
  await quitNow(page, clock);
  await expect(cracked(page)).toHaveText('2');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two thumbs work at once, and a fast double tap counts twice and does not zoom', async ({ page }) => {
    const clock = await controlFrames(page);
    await openGame(page, 'crack-the-egg', { seed: seedWith(['veryBad', 'normal', 'bad']) });
    const at = await fieldMapper(page, game.field);
    const touch = await fingers(page);
    await clock.hold();
    await touch.down(at(150, 100));
    await touch.up();
    await clock.ticks(150);
    await expectPhase(page, 'playing');
    // All three presses fall between two ticks.
    await touch.down(at(beltMiddle(2), 350), 1);
    for (let i = 0; i < 2; i++) {
      await touch.down(at(beltMiddle(0), 350));
      await touch.up();
    }
    await touch.up(1);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await quitNow(page, clock);
    await expect(cracked(page)).toHaveText('2');
  });
});
