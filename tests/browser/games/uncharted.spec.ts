import { game } from '../../../src/games/uncharted';
import { rollIslandCount } from '../../../src/games/uncharted/chart';
import { HELM_Y, LAIR } from '../../../src/games/uncharted/state';
import { islandName } from '../../../src/games/uncharted/view/names';
import { Button, IDLE, press, tapAt, toInput } from '../../../src/sim/input';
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

// Frames are the cost of these tests, and a small window keeps them cheap.
test.use({ viewport: { width: 740, height: 520 } });

function seedWhere(holds) {
  for (let i = 0; ; i++) if (holds(`s${i}`)) return `s${i}`;
}

const SHORT = { mode: 'voyage', difficulty: 'easy', seed: seedWhere((seed) => rollIslandCount(seed) === 4) };
const ROCKS = {
  mode: 'expedition',
  difficulty: 'hard',
  seed: seedWhere((seed) => game.start(setupFor(game, 'expedition', 'hard', seed)).monsters[1].kind === 'thrower'),
};

const wantsHurry = ({ phase, hurried }) => (phase === 'sail' || phase === 'sink') && !hurried;
const clicker = (state) =>
  wantsHurry(state) ? tapAt(590, 520) : state.phase === 'fight' ? tapAt(state.fight.x, state.fight.y) : IDLE;
function presser(state) {
  // Shift, which hurries, starts no run: it may be half of Shift+Tab.
  if (state.level === 0 && state.phase === 'sail' && state.phaseTicks === 0) return press(Button.action);
  if (wantsHurry(state)) return press(Button.alt);
  return state.phase === 'fight' && state.shot.age > 0 ? press(Button.action) : IDLE;
}

/** Plays the twin's ending on held frames, and checks that the page's result is the twin's. */
async function expectResult(page, clock, run, outcome) {
  await clock.ticks(game.endingTicks + 5);
  await clock.release();
  const { stats: _, ...expected } = resultOf(run);
  const result = await savedResult(page);
  expect(result).toMatchObject({ ...expected, outcome });
  return result;
}

/** As `autoplay`, for a device that `send(input)` works. The input reaches the page for one tick. */
async function playBy(clock, { mode, difficulty, seed }, decide, send) {
  const run = startRun(game, setupFor(game, mode, difficulty, seed));
  let owedTicks = 0;
  await clock.hold();
  while (!run.state.outcome) {
    const input = decide(run.state);
    if (input === IDLE) owedTicks++;
    else {
      await clock.ticks(owedTicks);
      owedTicks = 0;
      await send(input, run.state);
    }
    stepRun(run, input);
  }
  await clock.ticks(owedTicks);
  return run;
}

/** How many pixels of the page's canvas are of the plum dye, which only a chosen flag or coat has. */
const plumPixels = (page) =>
  page
    .locator('canvas.game-canvas')
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4)
        if (data[i] === 0x6d && data[i + 1] === 0x3a && data[i + 2] === 0x6e) count++;
      return count;
    });

async function dress(page) {
  await page.goto('#/games/uncharted/look');
  await page.getByLabel('Captain’s name').fill('Ada');
  for (const name of ['Coat', 'Flag colour']) {
    await page.getByRole('group', { name, exact: true }).getByRole('radio', { name: 'Plum' }).check({ force: true });
  }
  await expect.poll(() => plumPixels(page)).toBeGreaterThan(100);
  await page.reload();
  await expect(page.getByLabel('Captain’s name')).toHaveValue('Ada');
}

testWithSound(
  'an Easy voyage is won by real clicks under the player’s own flag, and reaches its board and its replay',
  async ({ page }) => {
    const clock = await controlFrames(page);
    await dress(page);
    await openGame(page, 'uncharted', SHORT);
    const play = await autoplay(page, clock, game, { ...SHORT, decide: clicker });
    await play(70);
    expect(await plumPixels(page)).toBeGreaterThan(20);
    const { id } = await expectResult(page, clock, await play(), 'won');
    await expect(page.getByText('Captain Ada beat all 3 monsters')).toBeVisible();
    await expect.poll(() => plumPixels(page)).toBeGreaterThan(100);
    await expectOnBoard(page, id);
    await page.goto(`#/runs/${id}/replay`);
    await expect(page.locator('[data-phase] canvas')).toBeVisible();
    await expect.poll(() => plumPixels(page)).toBeGreaterThan(5);
  },
);

testWithSound(
  'by keyboard a rock is dodged and an expedition is lost, and the wreck shows the captain',
  async ({ page }) => {
    const clock = await controlFrames(page);
    await dress(page);
    await openGame(page, 'uncharted', ROCKS);
    function decide(state) {
      if (state.level === 0 || state.phase !== 'fight') return presser(state);
      return state.dodged === 0 && state.fight.rocks[0]?.age < 20 ? toInput({ held: Button.right }) : IDLE;
    }
    const run = await (await autoplay(page, clock, game, { ...ROCKS, decide }))();
    await expectResult(page, clock, run, 'lost');
    await expect(page.locator('dt:text-is("Rocks dodged") + dd')).toHaveText('1');
    await expect(page.getByText(`sank Captain Ada at ${islandName(run.state.chart.islands[2])}`)).toBeVisible();
    await expect.poll(() => plumPixels(page)).toBeGreaterThan(100);
  },
);

test('keys win a voyage', async ({ page }) => {
  const clock = await controlFrames(page);
  await openGame(page, 'uncharted', SHORT);
  await expectResult(page, clock, await (await autoplay(page, clock, game, { ...SHORT, decide: presser }))(), 'won');
});

test('a pad wins a voyage, its stick steering the reticle', async ({ page }) => {
  const clock = await controlFrames(page);
  const pad = await plugPad(page);
  await openGame(page, 'uncharted', SHORT);
  let wasPressed = false;
  function decide(state) {
    // It first aims wide and wastes a shot, which shows that the stick was obeyed.
    const steering = state.phase === 'fight' && state.level === 0;
    if (steering && state.shots === 0 && state.reticle.x > LAIR.x - 120) return toInput({ stickX: -16 });
    if (steering && state.shots === 1 && state.reticle.x < LAIR.x) return toInput({ stickX: 16 });
    const input = wasPressed ? IDLE : presser(state);
    wasPressed = input !== IDLE;
    return input;
  }
  const run = await playBy(clock, SHORT, decide, async ({ pressed, stickX }) => {
    const work = (on) =>
      pressed ? pad.set(pressed === Button.alt ? Pad.x : Pad.a, on) : pad.tilt(on ? stickX / 16 : 0, 0);
    await work(true);
    await clock.ticks(1);
    await work(false);
  });
  await expectResult(page, clock, run, 'won');
  expect(run.state.shots).toBe(run.state.hits + 1);
});

test('clicks land on target in fullscreen, and F does nothing else', async ({ page }) => {
  const clock = await controlFrames(page);
  await openGame(page, 'uncharted', SHORT);
  await page.keyboard.press('f');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', 'ready');
  // Just inside the monster's edge, on either side, so that a small error in the mapping would miss.
  const decide = (state) =>
    state.phase === 'fight' ? tapAt(state.fight.x + (state.shots % 2 ? 84 : -84), state.fight.y) : clicker(state);
  const run = await (await autoplay(page, clock, game, { ...SHORT, decide }))(150);
  expect(run.state.beaten).toBe(1);
  await expect(page.locator('[data-stat=score]')).toHaveAttribute('data-value', String(run.state.score));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  /** The chart's corner may be out of the frame, but its middle never is. */
  const tapping = (state) => (state.phase === 'sail' && wantsHurry(state) ? tapAt(LAIR.x, LAIR.y) : clicker(state));

  async function tapper(page, clock) {
    const at = await uprightMapper(page, game);
    const touch = await fingers(page);
    return async ({ pointerX, pointerY }, state) => {
      await touch.down(at(pointerX, pointerY, state));
      await touch.up();
      await clock.ticks(1);
    };
  }

  test('taps win a framed voyage, which replays alike on a laptop', async ({ page }) => {
    const clock = await controlFrames(page);
    await openGame(page, 'uncharted', SHORT);
    const run = await playBy(clock, SHORT, tapping, await tapper(page, clock));
    await expectReplayAt(page, clock, await expectResult(page, clock, run, 'won'));
  });

  test('taps beat a monster, and a touch on the near water dodges without firing', async ({ page }) => {
    const clock = await controlFrames(page);
    await openGame(page, 'uncharted', ROCKS);
    function decide(state) {
      if (state.level === 0 || state.phase === 'sail') return tapping(state);
      if (state.phase === 'surface') return state.phaseTicks === 0 ? tapAt(LAIR.x, HELM_Y + 60) : IDLE;
      return state.dodged === 0 && state.fight.rocks[0]?.age === 10 ? tapAt(110, HELM_Y + 60) : IDLE;
    }
    const run = await playBy(clock, ROCKS, decide, await tapper(page, clock));
    await expectResult(page, clock, run, 'lost');
    await expect(page.locator('dt:text-is("Rocks dodged") + dd')).toHaveText('1');
    await expect(page.locator('dt:text-is("Accuracy") + dd')).toHaveText(/^100/);
  });
});
