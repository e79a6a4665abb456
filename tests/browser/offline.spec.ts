import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { catalog } from '../../src/games/catalog';
import { DIST, startHost } from '../tools/static-host';
import { expect, expectPhase, openGame, quit, savedResult, test } from './arcade';
import { expectBoard, startEgg, toResult } from './egg';
import { openProfile } from './profile';

test.use({ sound: true, serviceWorkers: 'allow' });

/** Stands in for a new build: every script gets a new name, so that the old ones are gone. */
function rebuild(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name));
  for (const name of files) {
    const text = readFileSync(`${folder}/${name}`, 'utf8')
      .replace(/(-[\w-]{8})\.js/g, '$1-2.js')
      .replace(/(url:"index.html",revision:")/, '$1next')
      .replace(/<meta http-equiv[^>]*>/, '<meta name="build" content="next">');
    writeFileSync(`${folder}/${name}`, text);
    renameSync(`${folder}/${name}`, `${folder}/${name.replace(/(-[\w-]{8})\.js/, '$1-2.js')}`);
  }
}

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
test('after one visit to the hall, a game never opened plays with no server and a restarted browser', async ({}, testInfo) => {
  const host = await startHost();
  const first = await openProfile(testInfo, host.url);
  await first.page.goto('');
  await expect(first.page.getByRole('status')).toHaveText('Ready for offline use.', { timeout: 60_000 });
  const session = await first.context.newCDPSession(first.page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await session.send('Network.clearBrowserCache');
  await first.context.close();
  await host.stop();

  const { page, context } = await openProfile(testInfo, host.url);
  const failures = [];
  page.on('requestfailed', (request) => failures.push(request.url()));
  const { id, modes } = catalog.at(-1);
  const mode = modes.find(({ rankBy }) => rankBy === 'score').id;
  await openGame(page, id, { mode });
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  const result = await quit(page);
  await page.goto(`#/leaderboards/${id}?mode=${mode}`);
  await page.locator(`tr[data-run="${result.id}"]`).getByRole('link', { name: /Watch/ }).click();
  await expectPhase(page, 'over');
  await page.goto(`#/workshop/${catalog[0].id}`);
  await page.getByRole('slider', { name: 'How hard' }).press('ArrowRight');
  await expect(page.getByRole('status')).toContainText('the novice bot', { timeout: 60_000 });
  expect(
    await page.evaluate(() =>
      Promise.all(
        [...document.fonts]
          .filter(({ unicodeRange }) => unicodeRange.startsWith('U+0-'))
          .map((font) => font.load().then(() => font.status)),
      ),
    ),
  ).not.toContain('error');
  expect(failures).toEqual([]);
  await context.close();
});

test('a new build accepted in one tab leaves another’s run to finish and be saved', async ({ browser }, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  const host = await startHost(folder);
  const context = await browser.newContext({ baseURL: host.url, serviceWorkers: 'allow' });
  const [hall, playing] = [await context.newPage(), await context.newPage()];
  await hall.goto('');
  await expect(hall.getByRole('status')).toHaveText('Ready for offline use.', { timeout: 60_000 });
  // A busy tab may not hear that a build waits before another tab has accepted it.
  await playing.addInitScript('ServiceWorkerRegistration.prototype.addEventListener = () => {}');
  const clock = await startEgg(playing);

  rebuild(folder);
  await hall.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await hall.getByRole('button', { name: 'Update now' }).click({ timeout: 60_000 });
  await expect(hall.locator('meta[name=build]')).toBeAttached();
  await expectPhase(playing, 'playing');
  await expect(playing.getByRole('button', { name: 'Update now' })).toBeHidden();

  const score = await toResult(playing, clock);
  await savedResult(playing);
  await expect(playing.getByRole('button', { name: 'Update now' })).toBeVisible();
  await expectBoard(playing, [score]);
  // A game that the old tab never loaded is a file that has gone, so it reloads once into the new build.
  await openGame(playing, catalog.at(-1).id);
  await expect(playing.locator('meta[name=build]')).toBeAttached();
  await context.close();
  await host.stop();
});

test('the worker leaves a site’s other pages alone, and an emptied cache is told and refilled', async ({
  browser,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  writeFileSync(`${folder}/about.html`, '<h1>About us</h1>');
  const host = await startHost(folder);
  const context = await browser.newContext({ baseURL: host.url, serviceWorkers: 'allow' });
  const page = await context.newPage();
  const expectReady = () => expect(page.getByText('Ready for offline use.')).toBeVisible({ timeout: 60_000 });
  await page.goto('');
  await expectReady();
  await page.goto('about.html');
  await expect(page.getByRole('heading')).toHaveText('About us');

  await page.goto('');
  await expectReady();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.goto('#/settings');
  await expect(page.getByText('Not stored for offline use.')).toBeVisible();
  await page.reload();
  await expectReady();
  await host.stop();
  await page.goto('?from=chat#/settings');
  await expectReady();
  await context.close();
});

test('all but other languages is cached for offline use, in at most 1,200 kB gzipped', () => {
  const cached = [...readFileSync(`${DIST}/sw.js`, 'utf8').matchAll(/url:"([^"]+)"/g)].map((match) => match[1]);
  const needed = readdirSync(`${DIST}/assets`).filter((name) => !/^words-[\da-f]{8}$|-cyrillic-/.test(name));
  expect(cached).toEqual(expect.arrayContaining(needed.map((name) => `assets/${name}`)));
  expect(cached.reduce((sum, name) => sum + gzipSync(readFileSync(`${DIST}/${name}`)).length, 0)).toBeLessThanOrEqual(
    1_200_000,
  );
});

test('the page’s policy refuses a request to another origin', async ({ page }) => {
  const other = await startHost();
  await page.goto('');
  const refused = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
      ),
  );
  await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), other.url)).rejects.toThrow();
  expect(await refused).toBe('connect-src');
  await other.stop();
});

test('as over plain HTTP, with no service worker, locks, persistence or clipboard, a run is played, saved and linked', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read']);
  await page.addInitScript(() => {
    const { clipboard } = navigator;
    window.pasted = () => clipboard.readText();
    for (const name of ['serviceWorker', 'locks', 'storage', 'clipboard', 'wakeLock', 'getGamepads', 'keyboard'])
      delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await toResult(page, await startEgg(page));
  await savedResult(page);
  await page.getByRole('button', { name: 'Copy challenge link' }).click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await page.evaluate(() => window.pasted())).toContain('#/challenge/');
  await page.goto('#/');
  await expect(page.getByText('Offline use needs HTTPS.')).toBeVisible();
});
