import { game } from '../../../src/games/cloud-breaker';
import { Button, IDLE, pointAt, Pointer, press, tapAt, toInput } from '../../../src/sim/input';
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
  stat,
  test,
  testWithSound,
} from '../arcade';
import { autoplay } from '../autoplay';
import { controlFrames } from '../frames';

const ID = 'cloud-breaker';
const marked = (page) => page.locator('.level[aria-current=true]');
const figure = (page, label) => page.locator(`dt:text-is("${label}") + dd`);
const resting = (state) => state.balls.some((ball) => ball.rest);

async function openLevels(page) {
  await page.goto(`#/games/${ID}`);
  await expect(page.getByRole('heading', { name: 'Cloud Breaker' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Choose a level' })).toBeVisible();
}

/** Where the leaf must be to meet the ball, once it is about to arrive; null before that. */
function meetingX(state, withinTicks = 12) {
  const [ball] = state.balls;
  if (!ball || ball.dy <= 0 || 670 - ball.y > ball.dy * state.speedPxPerTick * withinTicks) return null;
  const wish = game.bot({ ...state, speedPxPerTick: 1000 });
  return wish.pointer === Pointer.place ? wish.pointerX : null;
}

/** Moves the mouse once for each return, which keeps a whole level to a few dozen events. */
function byMouse(state) {
  if (resting(state)) return tapAt(state.leaf.x, 700);
  const x = meetingX(state);
  return x === null ? IDLE : pointAt(x, 700);
}

/** The direction button that takes the leaf towards the ball's landing. */
function towardsBall(state) {
  const gap = (meetingX(state, 60) ?? state.leaf.x) - state.leaf.x;
  return Math.abs(gap) < 14 ? 0 : gap < 0 ? Button.left : Button.right;
}

/** Checks the saved result against the twin that was fed the same input. */
async function finish(page, clock, run, outcome) {
  await clock.ticks(game.endingTicks);
  await clock.release();
  const result = await savedResult(page);
  const { score, ticks } = resultOf(run);
  expect(result).toMatchObject({ outcome, score, ticks });
  return result;
}

/** Plays by a device that `autoplay` lacks. `act` works the device for the next tick, and gives the input that results. */
async function drive(clock, setup, act) {
  const run = startRun(game, setupFor(game, setup.mode, setup.difficulty, setup.seed));
  let owedTicks = 0;
  async function send(event) {
    await clock.ticks(owedTicks);
    owedTicks = 0;
    await event?.();
  }
  await clock.hold();
  for (; !run.state.outcome; owedTicks++) stepRun(run, toInput(await act(run.state, send)));
  await send();
  return run;
}

test.describe('the author’s checks', () => {
  test('Enter reaches the level select, and Escape goes back', async ({ page }) => {
    await openLevels(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('heading', { name: 'Cloud Breaker' })).toBeVisible();
  });

  test('up and down move the marker, which stops at the ends', async ({ page }) => {
    await openLevels(page);
    const titles = ['Campaign', 'Level 1', 'Level 2', 'Level 3', 'Level 4', 'Level 5', 'Endless'];
    for (const [key, title] of [
      ['ArrowUp', 'Campaign'],
      ...[...titles.slice(1), 'Endless'].map((each) => ['ArrowDown', each]),
      ['ArrowUp', 'Level 5'],
    ]) {
      await page.keyboard.press(key);
      await expect(marked(page)).toHaveText(title);
    }
    await page.keyboard.press('Enter');
    await expect(figure(page, 'Clouds')).toHaveText('15');
  });

  test('R shows the rules, and Escape returns to the levels', async ({ page }) => {
    await openLevels(page);
    await page.keyboard.press('r');
    await expect(page.getByText(game.words.goal())).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(marked(page)).toBeVisible();
  });

  test('losing every plant shows game over', async ({ page }) => {
    const clock = await controlFrames(page);
    const setup = { mode: 'level-3', seed: 'lose' };
    await openGame(page, ID, setup);
    const decide = (state) => (resting(state) ? tapAt(70, 700) : IDLE);
    const run = await (await autoplay(page, clock, game, { ...setup, decide }))();
    expect(await stat(page, 'lives')).toBe(0);
    await finish(page, clock, run, 'lost');
    await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  });

  test.describe('in a small window', () => {
    // Most of a long run's cost is in painting its frames.
    test.use({ viewport: { width: 320, height: 400 } });

    for (const number of [1, 2, 3, 4, 5]) {
      test(`level ${number} can be won by mouse, and shows its score`, async ({ page }) => {
        const clock = await controlFrames(page);
        const setup = { mode: `level-${number}`, difficulty: 'easy', seed: 'win' };
        await openGame(page, ID, setup);
        const run = await (await autoplay(page, clock, game, { ...setup, decide: byMouse }))();
        const result = await finish(page, clock, run, 'won');
        await expect(page.getByRole('heading', { name: 'The sun is out!' })).toBeVisible();
        await expectOnBoard(page, result.id);
      });
    }
  });

  test('the darkest cloud bursts into rain', async ({ page }) => {
    const clock = await controlFrames(page);
    const setup = { mode: 'level-1', seed: 'rain' };
    await openGame(page, ID, setup);
    // The first ball is let fall, so that the rain has a plant to revive.
    const decide = (state) => {
      if (state.misses > 0 || resting(state)) return byMouse(state);
      return pointAt(state.balls[0].x < 240 ? 410 : 70, 700);
    };
    const play = await autoplay(page, clock, game, { ...setup, decide });
    const run = await play(1);
    while (run.state.bursts === 0) await play(run.ticks + 20);
    await expect(figure(page, 'Clouds')).toHaveText('2');
    expect(await stat(page, 'lives')).toBe(4);
    await play(run.ticks + 40);
    const [drop] = run.state.rain;
    const [red, , blue] = await page.locator('[data-phase] canvas').evaluate((canvas, { x, y }) => {
      const scale = canvas.width / 480;
      return [...canvas.getContext('2d').getImageData((x + 7) * scale, (y - 16) * scale, 1, 1).data];
    }, drop);
    expect(blue - red).toBeGreaterThan(70);
    while (run.state.rain.includes(drop)) await play(run.ticks + 20);
    expect(await stat(page, 'lives')).toBe(5);
  });

  testWithSound('the music starts again at its end', async ({ page }) => {
    await page.addInitScript(() => {
      const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
      AudioBufferSourceNode.prototype.start = function (...args) {
        if (this.buffer.duration > 10) window.music ??= this;
        start.apply(this, args);
      };
    });
    await openLevels(page);
    await page.waitForFunction(() => window.music);
    // The page's own node is played offline, from a second before its end, with the settings that it was given.
    const [opening, afterEnd] = await page.evaluate(async () => {
      const { buffer, loop, loopStart, loopEnd } = window.music;
      const rate = buffer.sampleRate;
      const context = new OfflineAudioContext(1, 2 * rate, rate);
      const source = new AudioBufferSourceNode(context, { buffer, loop, loopStart, loopEnd });
      source.connect(context.destination);
      source.start(0, buffer.duration - 1);
      const heard = (await context.startRendering()).getChannelData(0).subarray(rate);
      return [buffer.getChannelData(0).subarray(0, rate), heard].map((part) => part.reduce((sum, x) => sum + x * x, 0));
    });
    expect(opening).toBeGreaterThan(1);
    expect(afterEnd / opening).toBeCloseTo(1, 2);
  });
});

for (const outcome of ['won', 'lost']) {
  const setup = outcome === 'won' ? { mode: 'level-1', difficulty: 'easy' } : { mode: 'level-3', difficulty: 'hard' };
  setup.seed = 'devices';
  // A loser keeps to the left wall.
  const steering = (state) => (outcome === 'won' ? towardsBall(state) : Button.left);

  test.describe(`a level is ${outcome}`, () => {
    test.use({ viewport: { width: 320, height: 400 } });

    testWithSound('by keyboard', async ({ page }) => {
      const clock = await controlFrames(page);
      await openGame(page, ID, setup);
      const decide = (state) => (resting(state) ? press(Button.action) : toInput({ held: steering(state) }));
      await finish(page, clock, await (await autoplay(page, clock, game, { ...setup, decide }))(), outcome);
    });

    test('by gamepad', async ({ page }) => {
      const clock = await controlFrames(page);
      const pad = await plugPad(page);
      await openGame(page, ID, setup);
      let tilt = 0;
      let pressing = false;
      const run = await drive(clock, setup, async (state, send) => {
        const way = { 0: 0, [Button.left]: -1, [Button.right]: 1 }[steering(state)];
        if (way !== tilt) await send(() => pad.tilt((tilt = way), 0));
        if (resting(state) !== pressing) await send(() => pad.set(Pad.a, (pressing = !pressing)));
        return { stickX: tilt * 16, pressed: pressing ? Button.action : 0 };
      });
      await finish(page, clock, run, outcome);
    });
  });

  test.describe(`on a phone a level is ${outcome}`, () => {
    test.use(PHONE);

    test('by dragging far from the leaf', async ({ page }) => {
      const clock = await controlFrames(page);
      await openGame(page, ID, setup);
      const at = await fieldMapper(page, game.field);
      const touch = await fingers(page);
      let fingerX = null;
      const run = await drive(clock, setup, async (state, send) => {
        if (resting(state)) {
          if (fingerX !== null) await send(() => touch.up());
          await send(() => touch.down(at((fingerX = state.leaf.aimX), 120)));
          return { pressed: Button.pointer };
        }
        const dragPx = Math.round((outcome === 'won' ? (meetingX(state) ?? fingerX) : 60) - fingerX);
        // A browser holds back a touch's first small movements.
        if (Math.abs(dragPx) < 25) return {};
        await send(() => touch.move(at((fingerX += dragPx), 120)));
        return { pointer: Pointer.drag, pointerX: dragPx * 8 };
      });
      await finish(page, clock, run, outcome);
    });
  });
}
