import { game } from '../../../src/games/electric-rod';
import { DESIGNS } from '../../../src/games/electric-rod/courses';
import { outlinesOf } from '../../../src/games/electric-rod/walls';
import { Button, IDLE, Pointer, press, toInput } from '../../../src/sim/input';
import { resultOf, startRun, stepRun } from '../../../src/sim/run';
import { Pad } from '../../../src/runtime/input/controls';
import { setupFor } from '../../tools/games';
import {
  expect,
  expectOnBoard,
  expectPhase,
  expectReplayAt,
  fieldMapper,
  fingers,
  openGame,
  PHONE,
  plugPad,
  savedResult,
  stat,
  test,
  testWithSound,
  uprightMapper,
} from '../arcade';
import { autoplay } from '../autoplay';
import { controlFrames } from '../frames';

const { course } = DESIGNS[0];
/** A place a little way along the first course, in a straight line from its pad. */
const ALONG = [200, 520];
/** The shortest course, for the devices that are slow to drive. */
const SHORT = { mode: 'course-8', difficulty: 'easy', seed: 'short' };

const zaps = (page) => page.locator('dt:text-is("Zaps") + dd');
const cursor = (page) => page.locator('[data-phase] canvas').evaluate((canvas) => getComputedStyle(canvas).cursor);

async function open(page, query = {}) {
  const clock = await controlFrames(page);
  await openGame(page, 'electric-rod', query);
  await clock.hold();
  const at = await fieldMapper(page, game.field);
  async function mouseTo(place, ticks) {
    const { x, y } = at(...place);
    await page.mouse.move(x, y);
    await clock.ticks(ticks);
  }
  async function click(place, button = 'left') {
    const { x, y } = at(...place);
    await page.mouse.click(x, y, { button });
    await clock.ticks(1);
  }
  return { clock, at, mouseTo, click };
}

/** From the rod to where the bot would have it. */
function wanted(state) {
  const { pointerX, pointerY } = game.bot({ ...state, rod: { ...state.rod, wake: state.rod, held: 'mouse' } });
  return { x: pointerX - state.rod.x, y: pointerY - state.rod.y };
}

async function expectWin(page, clock, run) {
  await clock.ticks(game.endingTicks);
  await clock.release();
  const result = await savedResult(page);
  expect(result).toMatchObject({ outcome: 'won', score: 100, ticks: resultOf(run).ticks });
  return result;
}

testWithSound('the mouse traces a course and wins; the cursor hides only meanwhile', async ({ page }) => {
  const setup = { mode: 'course-1', seed: 'mouse' };
  const { clock, click } = await open(page, setup);
  await click([400, 560]);
  await expectPhase(page, 'ready');
  expect(await cursor(page)).not.toBe('none');
  // Aiming from the rod, and not from its wake, takes long strides and so needs few events.
  const decide = (state) => game.bot({ ...state, rod: { ...state.rod, wake: state.rod } });
  const play = await autoplay(page, clock, game, { ...setup, decide, every: 1 });
  await play(10);
  expect(await cursor(page)).toBe('none');
  const run = await play(600);
  await expectPhase(page, 'over');
  expect(await cursor(page)).not.toBe('none');
  await expectOnBoard(page, (await expectWin(page, clock, run)).id);
});

testWithSound('no flick, trip outside the window, right click or pause gets the rod past a wall', async ({ page }) => {
  const { clock, at, mouseTo, click } = await open(page);
  await click(course.start);
  await mouseTo(course.goal, 30);
  await expect(zaps(page)).toHaveText('1');

  await click(course.start);
  await page.mouse.move(-40, at(...course.start).y);
  await page.mouse.move(at(...course.goal).x, -40);
  await mouseTo(course.goal, 30);
  await expect(zaps(page)).toHaveText('2');

  await click(course.start);
  await click(course.start, 'right');
  await click(course.goal, 'right');
  await clock.ticks(30);
  await expect(zaps(page)).toHaveText('3');

  await click(course.start);
  await mouseTo(ALONG, 10);
  const score = await stat(page, 'score');
  expect(score).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expectPhase(page, 'paused');
  expect(await cursor(page)).not.toBe('none');
  await mouseTo(course.goal, 0);
  await page.keyboard.press('Escape');
  await expectPhase(page, 'playing');
  await click(course.goal);
  await mouseTo([course.goal[0] + 2, course.goal[1]], 30);
  await expect(zaps(page)).toHaveText('3');
  expect(await stat(page, 'score')).toBe(score);
  await click(ALONG);
  await mouseTo([250, 500], 5);
  expect(await stat(page, 'score')).toBeGreaterThan(score);
});

test('the brass on the screen begins within a pixel of the live wall', async ({ page }) => {
  const { clock } = await open(page);
  await clock.ticks(1);
  // Pairs of places a pixel to either side of the wall, away from the glows at the pads.
  const pairs = outlinesOf(course).flatMap((loop) =>
    loop.flatMap((a, i) => {
      const b = loop[i + 2];
      if (i % 9 || !b || [course.start, course.goal].some(([x, y]) => Math.hypot(a.x - x, a.y - y) < 110)) return [];
      const [{ x, y }, size] = [loop[i + 1], Math.hypot(b.x - a.x, b.y - a.y)];
      return [[-1, 1].map((side) => [x + (side * (b.y - a.y)) / size, y - (side * (b.x - a.x)) / size])];
    }),
  );
  const brass = await page.locator('[data-phase] canvas').evaluate((canvas, places) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const scale = canvas.width / 800;
    const isBrass = ([x, y]) => {
      const pixel = 4 * (Math.floor(y * scale) * canvas.width + Math.floor(x * scale));
      return data[pixel] > data[pixel + 2];
    };
    return places.map((pair) => pair.map(isBrass).join());
  }, pairs);
  expect(brass.length).toBeGreaterThan(80);
  expect(new Set(brass)).toEqual(new Set(['false,true']));
});

test('the keyboard alone finishes a course', async ({ page }) => {
  const { clock } = await open(page, SHORT);
  let held = 0;
  function decide(state) {
    if (state.tick === 0) return IDLE;
    const { x, y } = wanted(state);
    const axis = (offset, less, more) => (offset > 8 ? more : offset < -8 ? less : 0);
    if (state.tick % 3 === 1) held = axis(x, Button.left, Button.right) | axis(y, Button.up, Button.down);
    return toInput({ held });
  }
  await expectWin(page, clock, await (await autoplay(page, clock, game, { ...SHORT, decide }))(900));
});

test('a pad alone finishes a course', async ({ page }) => {
  const pad = await plugPad(page);
  const { clock } = await open(page, SHORT);
  const run = startRun(game, setupFor(game, SHORT.mode, SHORT.difficulty, SHORT.seed));
  await pad.set(Pad.a, true);
  await clock.ticks(1);
  await pad.set(Pad.a, false);
  stepRun(run, press(Button.action));
  while (!run.state.outcome && run.ticks < 900) {
    const { x, y } = wanted(run.state);
    const [tiltX, tiltY] = [x, y].map((part) => part / Math.hypot(x, y));
    await pad.tilt(tiltX, tiltY);
    await clock.ticks(4);
    for (let i = 0; i < 4; i++) stepRun(run, toInput({ stickX: tiltX * 16, stickY: tiltY * 16 }));
  }
  await expectWin(page, clock, run);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a drag finishes a turned course, a second finger does nothing, and it replays alike on a laptop', async ({
    page,
  }) => {
    const { clock } = await open(page, SHORT);
    const at = await uprightMapper(page, game);
    const touch = await fingers(page);
    const run = startRun(game, setupFor(game, SHORT.mode, SHORT.difficulty, SHORT.seed));
    const below = ({ x, y }) => at(x - 120, y);
    await touch.down(below(run.state.rod));
    await clock.ticks(1);
    stepRun(run, toInput({ pointer: Pointer.drag, pressed: Button.pointer }));

    await touch.down(at(...DESIGNS[7].course.goal), 1);
    await touch.move(at(400, 60), 1);
    await clock.ticks(20);
    await touch.up(1);
    expect(await stat(page, 'score')).toBe(0);
    await expect(zaps(page)).toHaveText('0');
    for (let i = 0; i < 20; i++) stepRun(run, IDLE);

    while (!run.state.outcome && run.ticks < 900) {
      const { x, y } = wanted(run.state);
      // While it waits for a hazard the finger is still, and a move would wait for an event that never comes.
      if (Math.hypot(x, y) >= 1) await touch.move(below({ x: run.state.rod.x + x, y: run.state.rod.y + y }));
      await clock.ticks(1);
      stepRun(run, toInput({ pointer: Pointer.drag, pointerX: x * 8, pointerY: y * 8 }));
    }
    await clock.ticks(game.endingTicks + 5);
    await clock.release();
    const result = await savedResult(page);
    expect(result).toMatchObject({ outcome: 'won', score: 100 });
    await expectReplayAt(page, clock, result);
  });
});
