import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { loadAll } from '../tools/games';
import { DIST } from '../tools/static-host';
import { expect, expectPhase, openGame, quit, savedResult, stat, test } from './arcade';
import { EGG, startEgg, toResult } from './egg';
import { controlFrames } from './frames';
import { openProfile } from './profile';

test.use({ sound: true });

test('a score played from the hall with real clicks is on the board after the browser restarts', async ({
  baseURL,
}, testInfo) => {
  const first = await openProfile(testInfo, baseURL);
  const { page } = first;
  const clock = await controlFrames(page);
  await page.goto('');
  await page.getByRole('link', { name: 'Play Crack the Egg' }).click();
  await expectPhase(page, 'ready');
  await clock.hold();
  const box = await page.locator('[data-phase] canvas').boundingBox();
  // Clicking one belt without a break makes yolks of its good eggs, while the other two score.
  while ((await page.locator('[data-phase=ready], [data-phase=playing]').count()) > 0) {
    await page.mouse.click(box.x + box.width / 2, box.y + box.height * 0.8);
    await clock.ticks(25);
  }
  await clock.release();
  const { id, outcome, score } = await savedResult(page);
  expect([outcome, score > 0]).toEqual(['lost', true]);
  await page.getByLabel('Your name').fill('Zoë');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-save]')).toContainText('Zoë');
  await savedResult(page);
  await first.context.close();

  const second = await openProfile(testInfo, baseURL);
  await second.page.goto(`#/leaderboards/${EGG}`);
  await expect(second.page.locator(`tr[data-run="${id}"]`)).toContainText(new RegExp(`Zoë\\s*${score}`));
  await second.context.close();
});

test('back and reload work from the hall to a result', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Crack the Egg', exact: true }).click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.reload();
  await expectPhase(page, 'ready');
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  const result = await quit(page);
  await page.reload();
  expect(await savedResult(page)).toEqual(result);
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Options' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle('Highwater Arcade');
});

test('F and M work in play and do nothing else, and the field stays sharp and in shape', async ({ page }) => {
  const clock = await startEgg(page);
  await page.keyboard.press('m');
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');
  await page.setViewportSize({ width: 700, height: 500 });
  const size = () =>
    page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight]);
  await expect.poll(size).toEqual([250, 500, 250, 500]);
  await page.keyboard.press('f');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await clock.ticks(10);
  expect(await stat(page, 'ticks')).toBe(11);
});

test('sound starts with the first press: the tune loops, and a loss has its phrase', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function note() {
      window.heard.push(`${this.loop ? 'loop' : 'once'} ${Math.round(this.buffer.duration)}`);
      start.call(this);
    };
  });
  const clock = await startEgg(page);
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual(['loop 28']);
  // The synthesiser ends its worker once the last phrase is made.
  await expect.poll(() => page.workers().length).toBe(0);
  await toResult(page, clock);
  expect(await page.evaluate(() => window.heard)).toEqual(expect.arrayContaining(['once 0', 'once 5']));
});

test('a link shows its ready scene before React has arrived, and play takes over its seed and place with no blink', async ({
  page,
}) => {
  let letReactIn;
  const reactMayCome = new Promise((resolve) => (letReactIn = resolve));
  await page.route('**/assets/start-*.js', (route) => reactMayCome.then(() => route.continue()));
  const clock = await controlFrames(page);
  await page.addInitScript(`holdFrames(true);
    // A new ResizeObserver reports just before the next frame is painted.
    const look = () => (window.blinked ||= !!document.querySelector('[data-phase] canvas:not([data-painted])'));
    new MutationObserver(() => document.querySelector('[data-phase]') && new ResizeObserver(look).observe(document.body))
      .observe(document, { childList: true, subtree: true })`);
  await page.goto('#/games/uncharted/play', { waitUntil: 'commit' });
  const look = () =>
    page.locator('canvas').evaluate((canvas) => ({
      box: canvas.getBoundingClientRect().toJSON(),
      // A coarse grid, which a font's arrival hardly changes and another chart does.
      colours: Array.from({ length: 400 }, (_, i) => {
        const [x, y] = [(canvas.width * (i % 20)) / 20, (canvas.height * Math.floor(i / 20)) / 20];
        return canvas.getContext('2d').getImageData(x, y, 1, 1).data.join();
      }),
    }));
  const opening = await look();
  letReactIn();
  await expectPhase(page, 'ready');
  await expect.poll(() => page.evaluate('window.blinked')).toBe(false);
  const ready = await look();
  expect(ready.box).toEqual(opening.box);
  expect(new Set(opening.colours).size).toBeGreaterThan(50);
  expect(ready.colours.filter((colour, i) => colour === opening.colours[i]).length).toBeGreaterThan(360);
  await clock.release();
});

const TARGET_KB = { original: 145, encore: 175 };
/** These miss the target, and are held to a ceiling of their own so that the miss does not grow. */
const OVER_TARGET_KB = {
  'crack-the-egg': 153,
  aha: 161,
  uncharted: 171,
  'cloud-breaker': 160,
  flappy: 155,
  'vertical-shooter': 159,
  'electric-rod': 164,
  eureka: 189,
  odyssey: 194,
  seasons: 183,
  journey: 181,
  armada: 185,
  'live-wire': 188,
};

for (const { id, name, encore } of await loadAll()) {
  const targetKb = TARGET_KB[encore ? 'encore' : 'original'];
  const limitKb = OVER_TARGET_KB[name] ?? targetKb;
  const miss = limitKb > targetKb ? ` (missing the target of ${targetKb})` : '';
  test(`${name}: the way to the first frame loads at most ${limitKb} kB of script${miss}, and no Dexie`, async ({
    page,
  }) => {
    const scripts = [];
    page.on(
      'request',
      (request) =>
        request.url().endsWith('.js') &&
        scripts.push(readFileSync(`${DIST}/assets/${request.url().split('/').at(-1)}`)),
    );
    // With no frame after the first, nothing later starts to load.
    await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
    await openGame(page, id, encore ? { mode: name } : {});
    const colours = await page
      .locator('canvas[data-painted]')
      .evaluate(
        (canvas) =>
          new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer))
            .size,
      );
    expect(colours).toBeGreaterThan(100);
    expect(scripts.filter((script) => script.includes('indexedDB'))).toHaveLength(0);
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes).toBeLessThanOrEqual(limitKb * 1000);
  });
}

test('no font or stylesheet shares the line with play’s code, and the font is then used on the canvas', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => /\.(woff2|css)$/.test(request.url()) && asked.push(request.url()));
  let allow;
  const allowed = new Promise((resolve) => (allow = resolve));
  await page.route(/\/start-.*\.js$/, (route) => allowed.then(() => route.continue()));
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      const isUsed = ({ family, status }) => status === 'loaded' && this.font.includes(family);
      if (args[0] === 'think!') window.hadFont = [...document.fonts].some(isUsed);
      fillText.apply(this, args);
    };
  });
  await page.goto('#/games/aha/play', { waitUntil: 'commit' });
  await page.waitForFunction(() => window.hadFont === false);
  await page.evaluate(() => document.fonts.ready);
  expect(asked).toEqual([]);
  allow();
  await expectPhase(page, 'ready');
  await expect.poll(() => page.evaluate('window.hadFont')).toBe(true);
});
