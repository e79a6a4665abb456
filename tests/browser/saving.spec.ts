import { readFileSync } from 'node:fs';
import { loadGames } from '../tools/games';
import { backupOf, botRun, importFile } from '../tools/runs';
import { expect, expectPhase, savedResult, stat, test } from './arcade';
import { EGG, expectBoard, loseEgg, startEgg, toResult } from './egg';
import { killBrowser, openProfile } from './profile';

async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

/** Makes the database fail to open, until the returned function is called. */
async function breakDatabase(page) {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function openUnlessBroken(...args) {
      if (!sessionStorage.mended) throw new DOMException('The disk is away.', 'UnknownError');
      return open.apply(this, args);
    };
  });
  return () => page.evaluate(() => (sessionStorage.mended = 'yes'));
}

for (const [name, leave] of Object.entries({
  'a reload': (page) => page.reload(),
  'leaving the site': (page) => page.goto('about:blank'),
})) {
  test(`${name} at game over, before the database has the run, loses and doubles nothing`, async ({ page }) => {
    const mend = await breakDatabase(page);
    const score = await loseEgg(page, await startEgg(page));
    await page.evaluate(() => addEventListener('pagehide', () => (sessionStorage.mended = 'yes')));
    await leave(page);
    await expectBoard(page, [score]);
    await mend();
    await page.reload();
    await expectBoard(page, [score]);
  });

  test(`after ${name} in mid-run, the run is offered again and goes on where it stood`, async ({ page }) => {
    const clock = await startEgg(page);
    await clock.ticks(499);
    const score = await stat(page, 'score');
    await leave(page);
    await page.goto('#/');
    await page.getByRole('link', { name: 'Resume run' }).click();
    await expectPhase(page, 'paused');
    expect([await stat(page, 'ticks'), await stat(page, 'score')]).toEqual([500, score]);
    await clock.hold();
    await page.getByRole('button', { name: 'Resume' }).click();
    await expectPhase(page, 'playing');
    await expectBoard(page, [await toResult(page, clock)]);
    await expect(page.locator('tr[data-run]')).toContainText('recovered');
    await page.reload();
    await expect(page.locator('tr[data-run]')).toHaveCount(1);
    await expect(page.getByText('cut short')).toHaveCount(0);
  });
}

test('an interrupted run’s score can be kept, going back in mid-run pauses it, and no tab takes another’s live run', async ({
  page,
  context,
}) => {
  const clock = await startEgg(page);
  await clock.ticks(499);
  const score = await stat(page, 'score');
  const other = await context.newPage();
  await other.goto(`#/leaderboards/${EGG}`);
  await expect(other.getByText('Nobody has played here yet')).toBeVisible();
  await other.waitForSelector('aside[aria-label=Notices]', { state: 'attached' });
  await expect(other.getByText('cut short')).toHaveCount(0);
  await page.reload();
  await page.getByRole('button', { name: 'Keep score' }).click();
  await savedResult(page);
  await page.goto('#/');
  await page.locator('.hall').waitFor();
  await startEgg(page, {}, clock);
  await clock.ticks(499);
  await page.goBack();
  await page.getByRole('button', { name: 'Quit' }).click();
  // The other tab follows without a reload.
  await expect(other.locator('tr[data-run] .board-mark')).toHaveText([String(score), String(score)]);
});

test('a score shown as saved outlives a killed browser', async ({ baseURL }, testInfo) => {
  const first = await openProfile(testInfo, baseURL);
  const score = await toResult(first.page, await startEgg(first.page));
  await savedResult(first.page);
  await killBrowser(first.context);
  const second = await openProfile(testInfo, baseURL);
  await expectBoard(second.page, [score]);
  await second.context.close();
});

test('with a full quota the screen says so, the run can be exported, and it is saved once there is room', async ({
  baseURL,
}, testInfo) => {
  const { page, context } = await openProfile(testInfo, baseURL, { serviceWorkers: 'block' });
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const score = await toResult(page, await startEgg(page));
  await expect(page.locator('[data-save=failed] [role=alert]')).toContainText('storage is full');
  expect(JSON.parse(await downloaded(page, 'Export this run')).runs).toMatchObject([
    { game: EGG, score, replay: expect.any(String) },
  ]);
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await savedResult(page);
  await expectBoard(page, [score]);
  await context.close();
});

test('with storage blocked, play goes on, the screen says why nothing is saved, and the backup holds the run', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    IDBFactory.prototype.open = get;
  });
  const score = await toResult(page, await startEgg(page));
  await expect(page.locator('[data-save=failed] [role=alert]')).toContainText('blocks storage');
  await page.goto('#/backup');
  expect(JSON.parse(await downloaded(page, 'Export backup')).runs).toMatchObject([{ score }]);
});

test('after a failed open that later works, the run is saved under the name given meanwhile', async ({ page }) => {
  const mend = await breakDatabase(page);
  const score = await toResult(page, await startEgg(page));
  await expect(page.locator('[data-save=failed]')).toContainText('The disk is away');
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  await mend();
  await savedResult(page);
  await expectBoard(page, [score]);
  await expect(page.locator('tr[data-run]')).toContainText('Ann');
});

test('two tabs that finish together save two runs', async ({ context }) => {
  const pages = [await context.newPage(), await context.newPage()];
  const clocks = [await startEgg(pages[0]), await startEgg(pages[1])];
  const scores = await Promise.all(pages.map((page, i) => toResult(page, clocks[i])));
  await Promise.all(pages.map((page) => savedResult(page)));
  await expectBoard(pages[0], scores);
  await pages[0].goto('#/backup');
  await expect(pages[0].getByText('holds 2 runs')).toBeVisible();
});

test('an old tab does not block a newer version’s upgrade, and still saves its run', async ({ page, context }) => {
  const clock = await startEgg(page);
  const newer = await context.newPage();
  await expectBoard(newer, []);
  await expect(newer.getByText('Nobody has played here yet')).toBeVisible();
  await newer.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open('highwater-arcade', 990);
        request.onupgradeneeded = () => request.result.createObjectStore('later');
        request.onsuccess = () => resolve(request.result.close());
        request.onerror = reject;
      }),
  );
  const score = await toResult(page, clock);
  await savedResult(page);
  await expectBoard(page, [score]);
});

test('export, import into an empty profile and export again give the same data; a second import adds nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  await toResult(page, await startEgg(page));
  await page.getByLabel('Your name').fill('=海');
  await page.keyboard.press('Enter');
  await page.keyboard.press('m');
  await page.goto(`#/workshop/${EGG}`);
  await page.getByLabel('Name', { exact: true }).fill('Mine');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Play Mine' })).toBeVisible();
  await importFile(page, backupOf((await loadGames()).map((loaded) => botRun(loaded, { futureField: [1] }))));
  const first = await downloaded(page, 'Export backup');
  const { runs, ...rest } = JSON.parse(first);
  expect(rest).toMatchObject({
    format: 'highwater-backup',
    version: 1,
    players: [{ name: '=海' }],
    creations: [{ name: 'Mine' }],
    settings: { muted: true },
  });
  expect(new Set(runs.map((run) => run.check))).toEqual(new Set(['checked']));

  const empty = await browser.newPage({ baseURL });
  expect(await importFile(empty, JSON.parse(first))).toContain(
    `Runs: ${runs.length} added, 0 already there, 0 refused`,
  );
  expect(await downloaded(empty, 'Export backup')).toBe(first);
  await empty.reload();
  expect(await importFile(empty, JSON.parse(first))).toContain(`Runs: 0 added, ${runs.length} already there`);
  await empty.goto(`#/leaderboards/${EGG}`);
  expect(await downloaded(empty, 'Export CSV')).toContain(`"'=海"`);
  await empty.close();
});

test('with storage full, a run can be deleted', async ({ baseURL }, testInfo) => {
  const { page, context } = await openProfile(testInfo, baseURL, { serviceWorkers: 'block' });
  const score = await toResult(page, await startEgg(page));
  await savedResult(page);
  await page.reload();
  await expectBoard(page, [score]);
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 1 });
  await page.getByRole('button', { name: 'Delete run 1' }).click();
  await expectBoard(page, []);
  await page.reload();
  await expect(page.getByText('Nobody has played here yet')).toBeVisible();
  await context.close();
});

test('the first click after typing a name lands, though it takes a while', async ({ page }) => {
  await toResult(page, await startEgg(page));
  await savedResult(page);
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('link', { name: 'Leaderboard', exact: true }).click({ delay: 400 });
  await expect(page.locator('tr[data-run]')).toContainText('Ann');
});

test('a backup nested 6,000 deep leaves the reader’s worker, and only its deep items are refused', async ({ page }) => {
  const [egg] = await loadGames(['crack-the-egg']);
  const runs = [botRun(egg, { id: 'good' }), botRun(egg, { id: 'deep', look: 'DEEP' })];
  const text = JSON.stringify(backupOf(runs, { settings: { deep: 'DEEP' } }));
  const buffer = Buffer.from(text.replaceAll('"DEEP"', `${'['.repeat(6000)}${']'.repeat(6000)}`));
  await page.goto('#/backup');
  await page.locator('input[type=file]').setInputFiles({ name: 'deep.json', mimeType: 'application/json', buffer });
  await expect(page.getByText(/Run 2 \(deep\).*nested/)).toBeVisible();
  await expect(page.getByText(/Settings.*nested/)).toBeVisible();
  expect(JSON.parse(await downloaded(page, 'Export backup')).runs.map(({ id }) => id)).toEqual(['good']);
});
