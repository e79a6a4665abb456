import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { loadAll } from '../tools/games';
import { backupOf, botRun, playerRecord } from '../tools/runs';
import { DIST, startHost } from '../tools/static-host';
import { expect, expectPhase, openGame, test, unfoldAll } from './arcade';

const select = (page) => page.locator('select:has([lang])');
const heading = (page) => page.getByRole('heading', { level: 1 });

function wordsFetched(page) {
  const files = [];
  page.on('request', (request) => files.push(...(/words-\w+\/(.*)\.json/.exec(request.url())?.slice(1) ?? [])));
  return files;
}

test('English fetches no words; a choice changes at once, keeps the focus, and is remembered', async ({ page }) => {
  const fetched = wordsFetched(page);
  await page.goto('#/settings');
  await page.getByLabel('Language').focus();
  expect(fetched).toEqual([]);
  await select(page).selectOption('ar');
  await expect(page).toHaveTitle('الإعدادات · Highwater Arcade');
  await expect(select(page)).toBeFocused();
  await page.reload();
  await expect(heading(page)).toHaveText('الإعدادات');
  expect(await page.locator('html').evaluate(({ lang, dir }) => [lang, dir])).toEqual(['ar', 'rtl']);
  expect(fetched.filter((file) => !file.startsWith('ar/'))).toEqual([]);
});

test('another open tab follows a choice without a reload', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('#/settings');
  await expect(heading(other)).toHaveText('Settings');
  await page.goto('#/settings');
  for (const [id, title] of [
    ['ar', 'الإعدادات'],
    ['en', 'Settings'],
  ]) {
    await select(page).selectOption(id);
    await expect(heading(other)).toHaveText(title);
    await expect(select(other)).toHaveValue(id);
  }
});

test('the file input shows our words and not the browser’s, and opens under a press on them', async ({ page }) => {
  await page.goto('#/settings');
  await select(page).selectOption('zh-Hans');
  await expect(heading(page)).toHaveText('设置');
  await page.goto('#/backup');
  await expect(page.getByLabel('选择备份或挑战文件')).toHaveCSS('opacity', '0');
  const chooser = page.waitForEvent('filechooser');
  const [words, input] = [page.getByText('选择文件', { exact: true }), page.locator('[type=file]')];
  await input.click();
  expect((await chooser).isMultiple()).toBe(true);
  expect(await input.boundingBox()).toEqual(await words.boundingBox());
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('a link to a game fetches each file once, its own first, and English can be chosen', async ({ page }) => {
    const fetched = wordsFetched(page);
    await openGame(page, 'flappy');
    await page.goto('#/settings');
    await expect(heading(page)).toHaveText('设置');
    expect(fetched.slice(0, 2)).toEqual(['zh-Hans/play', 'zh-Hans/flappy']);
    expect(fetched).toEqual([...new Set(fetched)]);
    await select(page).selectOption('en');
    await expect(heading(page)).toHaveText('Settings');
    await page.reload();
    await expect(heading(page)).toHaveText('Settings');
  });

  test('the worker that reads a file refuses it in Chinese', async ({ page }) => {
    await page.goto('#/backup');
    await page.locator('[type=file]').setInputFiles({ name: '1', mimeType: 'text/plain', buffer: Buffer.from(' ') });
    await expect(page.getByRole('alert')).toContainText('文件是空的');
  });

  test('a backup opens whole, and its board’s CSV is in English', async ({ page }) => {
    const [egg] = await loadAll();
    const players = [playerRecord('1', '访客')];
    const runs = [botRun(egg, { id: '11', seed: '7', playerId: '1', playerName: '访客' })];
    await page.goto('#/backup');
    const buffer = Buffer.from(JSON.stringify(backupOf(runs, { players })));
    await page.locator('[type=file]').setInputFiles({ name: '1', mimeType: 'application/json', buffer });
    await page.getByRole('button', { name: '撤销导入' }).waitFor();
    await page.goto(`#/leaderboards/${egg.id}`);
    await page.locator('tr[data-run]').waitFor();
    await unfoldAll(page);
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('导出 CSV').click()]);
    expect(readFileSync(await file.path(), 'utf8')).toMatch(/Rank,Player,Score,.*,Eggs cracked,.*,Who\r\n1,访客,/);
  });

  test('words that cannot be fetched leave the game playable in English', async ({ page }) => {
    await page.route('**/words-*/**', (route) => route.abort());
    await openGame(page, 'flappy');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

/** Stands in for a build with new words: their folder gets a new name, so that the old one is gone. */
function reword(site) {
  const old = readdirSync(`${site}/assets`).find((name) => /^words-\w{8}$/.test(name));
  renameSync(`${site}/assets/${old}`, `${site}/assets/words-next`);
  for (const name of readdirSync(site, { recursive: true }).filter((each) => /\.(js|html)$/.test(each))) {
    const text = readFileSync(`${site}/${name}`, 'utf8')
      .replaceAll(old, 'words-next')
      .replace(/revision:(null|"\w+")/g, 'revision:"next"')
      .replace(/<meta http-equiv[^>]*>/, '');
    writeFileSync(`${site}/${name}`, text);
  }
}

const keptWords = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return [...new Set(requests.flat().flatMap(({ url }) => /words-\w+\/[\w-]+/.exec(url) ?? []))];
  });

test('only the language in use is kept, through an update, and no other can be chosen offline', async ({
  browser,
}, testInfo) => {
  const site = testInfo.outputPath('site');
  cpSync(DIST, site, { recursive: true });
  const host = await startHost(site);
  const context = await browser.newContext({ baseURL: host.url, serviceWorkers: 'allow', locale: 'ar' });
  const page = await context.newPage();
  await page.goto('#/settings');
  await expect(page.getByRole('status')).toBeVisible({ timeout: 60_000 });
  expect(await keptWords(page)).toEqual([expect.stringMatching(/\/ar$/)]);
  await select(page).selectOption('zh-Hans');
  await expect.poll(() => keptWords(page)).toEqual([expect.stringMatching(/\/zh-Hans$/)]);

  reword(site);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  const update = page.getByRole('button', { name: '立即更新' });
  await update.waitFor({ timeout: 60_000 });
  await host.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await Promise.all([page.waitForEvent('load'), update.click()]);
  await expect(heading(page)).toHaveText('设置');
  await expect.poll(() => keptWords(page)).toEqual(['words-next/zh-Hans']);

  await select(page).selectOption('ar');
  await expect(page.getByRole('alert')).toContainText('العربية');
  await expect(select(page)).toHaveValue('zh-Hans');
  await page.goto('#/games/aha/play');
  await page.reload();
  await expectPhase(page, 'ready');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await context.close();
});
