import { game as rod } from '../../src/games/electric-rod';
import { WALK } from '../../src/trail/walk';
import { loadAll } from '../tools/games';
import { expect, expectPhase, expectReplayAt, openGame, PHONE, quit, stat, test, unfold } from './arcade';
import { controlFrames } from './frames';

test.use(PHONE);

const TURNED = ['aha', 'electric-rod', 'uncharted'];
const { width, height } = PHONE.viewport;

const field = (page) => page.locator('[data-phase] canvas').boundingBox();

/** The points of a grid over the screen at which neither the field nor its surround shows anything. */
function barePlaces() {
  const shown = [...document.querySelectorAll('[data-phase] > canvas, .surround canvas')]
    .filter((canvas) => canvas.checkVisibility({ visibilityProperty: true }))
    .map((canvas) => ({ canvas, box: canvas.getBoundingClientRect() }));
  const shares = [0.005, 0.25, 0.5, 0.75, 0.995];
  return shares
    .flatMap((across) => shares.map((down) => [across * innerWidth, down * innerHeight]))
    .filter(([x, y]) =>
      shown.every(({ canvas, box }) => {
        const at = [((x - box.x) * canvas.width) / box.width, ((y - box.y) * canvas.height) / box.height];
        return canvas.getContext('2d').getImageData(...at.map(Math.floor), 1, 1).data[3] < 255;
      }),
    );
}

for (const { id, name, info, game } of await loadAll()) {
  test(`${name} takes a phone’s width, and its world fills the screen`, async ({ page }) => {
    await openGame(page, id, { mode: info.modes[0].id });
    const box = await field(page);
    expect(box.width).toBeCloseTo(width, 0);
    if (TURNED.includes(name)) {
      await expect(page.locator('[data-phase]')).toHaveAttribute('data-view', 'upright');
      expect((box.width * box.height) / (width * height)).toBeGreaterThanOrEqual(0.58);
    } else {
      await expect(page.locator('[data-view]')).toHaveCount(0);
      expect(box.width / box.height).toBeCloseTo(game.field.width / game.field.height, 2);
    }
    const surround = page.locator('.surround');
    expect(await surround.boundingBox()).toEqual({ x: 0, y: 0, width, height });
    await expect.poll(() => page.evaluate(barePlaces)).toEqual([]);
    await page.touchscreen.tap(width / 2, height - 6);
    await expectPhase(page, 'playing');
    await expect(page.locator('.under-field:visible')).toHaveCount(0);
    await expect.poll(() => page.evaluate(barePlaces)).toEqual([]);
  });
}

test('a stop’s card leaves the middle of the screen clear, in every game', async ({ page }) => {
  for (const game of new Set(WALK.map((place) => place.game))) {
    const { id } = WALK.find((place) => place.game === game && place.kind === 'challenge');
    await page.goto('about:blank');
    await page.goto(`#/trail/${id}`);
    const card = await page.locator('.ready').boundingBox();
    expect(card.y + card.height < 0.38 * height || card.y > 0.76 * height, id).toBe(true);
  }
});

test('where a stop is upside down, its card is at the other end', async ({ page }) => {
  await page.goto('#/trail/sky-below');
  expect((await page.locator('.ready').boundingBox()).y).toBeGreaterThan(0.7 * height);
});

test('a setting turns upright views off, and the canvas then covers exactly the field', async ({ page }) => {
  await page.goto('#/settings');
  await unfold(page, 'Steering');
  await page.getByLabel('Upright views on a phone').click();
  await page.reload();
  await openGame(page, 'electric-rod');
  await expect(page.locator('[data-view], .surround')).toHaveCount(0);
  const box = await field(page);
  expect(box.width / box.height).toBeCloseTo(rod.field.width / rod.field.height, 2);
});

test('keys follow the screen through a turn of the phone, and the run replays alike either way up', async ({
  page,
}) => {
  const clock = await controlFrames(page);
  async function hold(key) {
    await page.keyboard.down(key);
    await clock.ticks(16);
    await page.keyboard.up(key);
    return stat(page, 'score');
  }
  // The first course leaves its pad to the right, which is upwards on the turned bench.
  await page.setViewportSize({ width: height, height: width });
  await openGame(page, 'electric-rod', { mode: 'course-1' });
  await expect(page.locator('[data-view]')).toHaveCount(0);
  await clock.hold();
  const sideways = await hold('ArrowRight');
  expect(sideways).toBeGreaterThan(0);

  await page.setViewportSize(PHONE.viewport);
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-view', 'upright');
  await expectPhase(page, 'paused');
  await page.keyboard.press('Escape');
  await expectPhase(page, 'playing');
  await clock.ticks(2);
  expect(await hold('ArrowUp')).toBeGreaterThan(sideways);
  await clock.release();
  const result = await quit(page);
  await expectReplayAt(page, clock, result, PHONE.viewport);
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-view', 'upright');
  expect((await field(page)).height).toBeGreaterThan(height * 0.6);
});

test.describe('on a phone too slow for its pixels', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the field and its world are given fewer, and the game goes on', async ({ page }) => {
    await openGame(page, 'flappy');
    const widths = () =>
      page
        .locator('[data-phase] > canvas, .surround canvas:last-child')
        .evaluateAll((all) => all.map((canvas) => canvas.width));
    await page.evaluate(() =>
      requestAnimationFrame(function dawdle() {
        for (const until = performance.now() + 60; performance.now() < until;);
        requestAnimationFrame(dawdle);
      }),
    );
    await expect.poll(widths).toEqual([width, width]);
    await page.touchscreen.tap(width / 2, height - 40);
    await expect.poll(() => stat(page, 'ticks')).toBeGreaterThan(10);
  });
});
