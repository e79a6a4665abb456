import { expect, expectPhase, openGame, PHONE, quit, test } from './arcade';

// What browsers and devices do to a game, each stood in for where this browser does not do it.

const tapToStart = async (page) => {
  await page.touchscreen.tap(195, 700);
  await expectPhase(page, 'playing');
};

test.describe('on a phone', () => {
  test.use({ ...PHONE, sound: true });

  test('no part of the play screen, its display included, gives a drag to the browser', async ({ page }) => {
    await openGame(page, 'vertical-shooter');
    await tapToStart(page);
    const actions = await page
      .locator('.arena, .arena *')
      .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).touchAction));
    expect(new Set(actions)).toEqual(new Set(['none']));
  });

  test('sound is ambient, and comes back at a touch after an interruption', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.audioSession = { type: 'auto' };
      window.AudioContext = new Proxy(AudioContext, { construct: (Context) => (window.audio = new Context()) });
    });
    await openGame(page, 'vertical-shooter');
    await tapToStart(page);
    await page.waitForFunction(() => window.audio?.state === 'running');
    expect(await page.evaluate(() => navigator.audioSession.type)).toBe('ambient');
    await page.evaluate(async () => {
      await window.audio.suspend();
      Object.defineProperty(window.audio, 'state', { value: 'interrupted', configurable: true });
      window.audio.addEventListener('statechange', () => setTimeout(() => delete window.audio.state));
    });
    await page.touchscreen.tap(195, 700);
    await page.waitForFunction(() => window.audio.state === 'running');
  });

  test('a run is played and saved with no fullscreen, orientation, vibration, wake lock or pads', async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ['fullscreenEnabled', 'exitFullscreen']) delete Document.prototype[name];
      for (const name of ['vibrate', 'wakeLock']) delete Navigator.prototype[name];
      delete Element.prototype.requestFullscreen;
      delete Screen.prototype.orientation;
      navigator.getGamepads = () => {
        throw new DOMException('', 'SecurityError');
      };
    });
    await openGame(page, 'vertical-shooter');
    await tapToStart(page);
    await page.keyboard.press('f');
    await expect(page.getByRole('button', { name: 'Fullscreen' })).toHaveCount(0);
    expect(await quit(page)).toMatchObject({ outcome: 'quit' });
  });
});

test('a key is bound by its place, and named by what is printed on it', async ({ page }) => {
  await page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']])));
  await page.goto('#/games/vertical-shooter/how-to-play');
  await expect(page.locator('.controls-list kbd', { hasText: /^[QA]$/ }).first()).toHaveText('Q');
});

test('a paused field follows each change of pixel ratio up to 2, and is painted again after a lost context', async ({
  page,
}) => {
  // An emulated screen tells no media query of its change.
  await page.addInitScript(() => {
    const [ask, queries] = [matchMedia, (window.queries = [])];
    window.matchMedia = (text) => queries[queries.push(ask(text)) - 1];
  });
  await openGame(page, 'crack-the-egg');
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  await page.keyboard.press('Escape');
  const field = page.locator('[data-phase=paused] > canvas');
  for (const [wanted, ratio] of [
    [1.5, 1.5],
    [1, 1],
    [3, 2],
  ]) {
    await page.evaluate((next) => {
      const stale = window.queries.filter(({ media }) => media === `(resolution: ${devicePixelRatio}dppx)`);
      window.devicePixelRatio = next;
      for (const query of stale) query.dispatchEvent(new Event('change'));
    }, wanted);
    await expect.poll(() => field.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(ratio, 1);
  }
  const picture = () => field.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await field.evaluate((canvas) => canvas.getContext('2d').reset());
  const wiped = await picture();
  expect(wiped).not.toBe(before);
  await field.dispatchEvent('contextrestored');
  await expect.poll(picture).not.toBe(wiped);
});
