import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/find-browser';
import { median } from '../tools/games';
import { backupOf, botRun, importFile } from '../tools/runs';

const ROUNDS = 7;
const PAGES_WALKED = 40;

/** Milliseconds from a change of address, or a click on a link, until the selector matches. */
const timeUntil = (page, go, selector) =>
  page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    ${go};
    new MutationObserver((_, observer) => {
      if (!document.querySelector(${JSON.stringify(selector)})) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
  })`);

/** A profile on disk with this many runs on one board, in only ten different scores and three dates. */
async function filledProfile(app, loaded, count) {
  const folder = `.output/bench-profile-${count}`;
  rmSync(folder, { recursive: true, force: true });
  const context = await chromium.launchPersistentContext(folder, {
    ...launchOptions(),
    baseURL: app,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  const { row } = botRun(loaded);
  const rows = Array.from({ length: count }, (_, i) => ({
    ...row,
    id: `r${i}`,
    score: 1 + (i % 10),
    date: row.date + (i % 3),
    check: 'unchecked',
  }));
  writeFileSync(`${folder}.json`, JSON.stringify(backupOf(rows.map((each) => ({ row: each })))));
  const page = await context.newPage();
  await importFile(page, `${folder}.json`, 1_800_000);
  const order = rows
    .toSorted((a, b) => b.score - a.score || a.date - b.date || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);
  return { context, page, order, times: [] };
}

export async function benchBoards({ app, games: [loaded] }) {
  const profiles = [await filledProfile(app, loaded, 100), await filledProfile(app, loaded, 100_000)];
  const next = `[...document.links].find((link) => link.textContent === 'Next page').click()`;
  const steps = [
    ['The hall', `location.hash = '/'`, '.tide-mark.wet'],
    ['A board’s first page', `location.hash = '/leaderboards/${loaded.id}'`, 'tr[data-run]'],
    ['Its next page', next, '[data-place="26"]'],
    ['Players', `location.hash = '/players'`, '.level-ring:not([aria-label="Level 0"])'],
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, times } of profiles) {
      for (const [i, [, go, selector]] of steps.entries()) {
        await page.waitForTimeout(400);
        (times[i] ??= []).push(await timeUntil(page, go, selector));
      }
    }
  }
  const { page, order } = profiles[1];
  const seen = [];
  await timeUntil(page, steps[1][1], steps[1][2]);
  for (let i = 0; i < PAGES_WALKED; i++) {
    seen.push(...(await page.locator('tr[data-run]').evaluateAll((rows) => rows.map((row) => row.dataset.run))));
    await timeUntil(page, next, `[data-place="${seen.length + 1}"]`);
  }
  assert.deepEqual(seen, order.slice(0, seen.length), 'Paging through tied scores skipped or repeated a run.');
  for (const { context } of profiles) await context.close();
  return steps.map(([name], i) => {
    const [few, many] = profiles.map(({ times }) => median(times[i]));
    return {
      Screen: name,
      '100 runs, ms': few.toFixed(0),
      '100,000 runs, ms': many.toFixed(0),
      'Ratio (≤ 2)': (many / few).toFixed(2),
    };
  });
}
