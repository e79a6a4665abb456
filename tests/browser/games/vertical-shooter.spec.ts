import { game } from '../../../src/games/vertical-shooter';
import { Button, IDLE, pointAt, Pointer, toInput } from '../../../src/sim/input';
import { resultOf, startRun, stepRun } from '../../../src/sim/run';
import { Pad } from '../../../src/runtime/input/controls';
import { setupFor } from '../../tools/games';
import {
  expect,
  expectOnBoard,
  fieldMapper,
  fingers,
  openGame,
  PHONE,
  plugPad,
  savedResult,
  test,
  testWithSound,
} from '../arcade';
import { controlFrames } from '../frames';

test.use({ viewport: { width: 640, height: 480 } });

/** Hard Survival under a script of [ticks, input] parts, the last of which lasts to the end. */
function twin(seed, script) {
  const run = startRun(game, setupFor(game, 'survival', 'hard', seed));
  for (const [ticks, input] of script) for (let i = 0; i < ticks && !run.state.outcome; i++) stepRun(run, input);
  while (!run.state.outcome) stepRun(run, script.at(-1)[1]);
  const { outcome, score, ticks } = resultOf(run);
  return { outcome, score, ticks };
}

/** Opens a short game that the script scores in, and that would end otherwise under each of the wrong scripts. */
async function openFor(page, script, ...wrongScripts) {
  const clock = await controlFrames(page);
  for (let i = 0; ; i++) {
    const seed = `s${i}`;
    const expected = twin(seed, script);
    if (expected.score === 0 || expected.ticks > 300) continue;
    if (wrongScripts.some((wrong) => twin(seed, wrong).ticks === expected.ticks)) continue;
    await openGame(page, 'vertical-shooter', { mode: 'survival', difficulty: 'hard', seed });
    await clock.hold();
    async function finish() {
      await clock.ticks(expected.ticks + game.endingTicks);
      await clock.release();
      const result = await savedResult(page);
      expect(result).toMatchObject(expected);
      return result;
    }
    return { clock, finish };
  }
}

const held = (buttons) => toInput({ held: buttons });
const STANDING = [[1, held(Button.action)]];

testWithSound('keys play to the end and to the board, and none sticks after a blur', async ({ page }) => {
  const before = [
    [1, held(Button.action)],
    [20, held(Button.action | Button.left)],
  ];
  const stuck = [...before, [1, held(Button.action | Button.left)]];
  const { clock, finish } = await openFor(page, [...before, [5, IDLE], ...STANDING], stuck, STANDING);
  await page.keyboard.down('Space');
  await clock.ticks(1);
  await page.keyboard.down('ArrowLeft');
  await clock.ticks(20);
  // The arrow's key-up goes to another window, and so never arrives.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.keyboard.up('Space');
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-phase=playing]')).toBeVisible();
  await clock.ticks(5);
  await page.keyboard.down('Space');
  await expectOnBoard(page, (await finish()).id);
});

test('the mouse steers, and fires while its button is held', async ({ page }) => {
  const { finish } = await openFor(page, [[1, { ...pointAt(600, 400), held: Button.pointer }]], STANDING);
  const { x, y } = (await fieldMapper(page, game.field))(600, 400);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await finish();
});

test('a pad’s stick steers, and A fires', async ({ page }) => {
  const pad = await plugPad(page);
  const script = [...STANDING, [20, toInput({ held: Button.action, stickX: 16 })], ...STANDING];
  const { clock, finish } = await openFor(page, script, STANDING);
  await pad.set(Pad.a, true);
  await clock.ticks(1);
  await pad.tilt(1, 0);
  await clock.ticks(20);
  await pad.tilt(0, 0);
  await finish();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger below the field drags the ship, and fires while it is down', async ({ page }) => {
    const drag = toInput({ held: Button.pointer, pointer: Pointer.drag, pointerX: -1600 });
    const { clock, finish } = await openFor(page, [...STANDING, [1, drag], ...STANDING], STANDING);
    const at = await fieldMapper(page, game.field);
    const touch = await fingers(page);
    await touch.down(at(600, 700));
    await clock.ticks(1);
    await touch.move(at(400, 700));
    await finish();
  });
});
