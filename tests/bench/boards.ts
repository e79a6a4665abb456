import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { orderOf } from '../../src/formats/board-key';
import { launchOptions } from '../tools/find-browser';
import { median } from '../tools/games';
import { backupOf, botRun, importFile, playerRecord } from '../tools/runs';
import { against } from './pages';

const ROUNDS = 5;
const PAGES_WALKED = 20;

/** Milliseconds from a change of address, or a click on a link, until the selector matches. */
const timeUntil = (page, go, selector) =>
  page.evaluate(`new Promise((resolve, reject) => {
    setTimeout(reject, 60000, new Error(${JSON.stringify(`Nothing matched ${selector}`)}));
    const start = performance.now();
    ${go};
    new MutationObserver((_, observer) => {
      if (!document.querySelector(${JSON.stringify(selector)})) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
  })`);

/** A profile on disk with this many runs on one board, in only ten scores and three dates. The guest's one run is last. */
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
    score: i === 0 ? 1 : 2 + (i % 10),
    playerId: i === 0 ? 'guest' : `p${i % 3}`,
    device: i % 4 === 0 ? 'touch' : 'mouse',
    date: row.date + (i % 3),
    // The few that a filter leaves are the hardest to find: they are at the foot of the board.
    seedChosen: i % 10 !== 0,
    ...(i < 50 && i % 10 === 0 && { assists: ['outlines'] }),
    check: 'unchecked',
  }));
  writeFileSync(
    `${folder}.json`,
    JSON.stringify(
      backupOf(
        rows.map((each) => ({ row: each })),
        { players: [0, 1, 2].map((i) => playerRecord(`p${i}`, `Player ${i}`)) },
      ),
    ),
  );
  const page = await context.newPage();
  // An import into an empty profile would switch from the guest to its busiest player.
  await importFile(page, backupOf([{ row: rows[0] }]));
  await page.reload();
  await importFile(page, `${folder}.json`, 1_800_000);
  const ranked = rows.toSorted((a, b) => b.score - a.score || a.date - b.date || (a.id < b.id ? -1 : 1));
  const late = ranked.at(-30);
  return {
    context,
    page,
    order: ranked.map(({ id }) => id),
    late: `${orderOf(late)}_${late.date}_${late.id}`,
    times: [],
  };
}

export async function benchBoards({ app, games: [loaded] }) {
  const profiles = [await filledProfile(app, loaded, 100), await filledProfile(app, loaded, 100_000)];
  const next = `[...document.links].find((link) => link.textContent === 'Next page').click()`;
  const board = `/leaderboards/${loaded.id}`;
  // Each starts from the settings, so that nothing of the last is still on screen.
  const steps = [
    ['The hall', () => '/', '.tide-mark.wet'],
    ['A board’s first page', () => board, 'tr[data-run]'],
    ['A late page', ({ late }) => `${board}?after=${late}`, 'tr[data-run]'],
    ['One player’s runs', () => `${board}?player=p1`, 'tr[data-run]'],
    ['By touch, a quarter of the runs', () => `${board}?device=touch`, 'tr[data-run]'],
    ['By gamepad, which none match', () => `${board}?device=gamepad`, '.board-empty'],
    ['Newly dealt games, the lowest tenth', () => `${board}?seeds=fresh`, 'tr[data-run]'],
    ['With assists, five runs near the foot', () => `${board}?assists=with`, 'tr[data-run]'],
    ['Each player’s best', () => `${board}?show=bests`, 'tr[data-run]'],
    ['The rank of the last run', () => board, '.in-sight .message strong'],
    ['Champions', () => '/leaderboards', 'tr[data-player]'],
    ['Players', () => '/players', '.level-ring:not([aria-label="Level 0"])'],
  ];
  const go = (address) => `location.hash = '${address}'`;
  for (let round = 0; round < ROUNDS; round++) {
    for (const profile of profiles) {
      for (const [i, [, addressOf, selector]] of steps.entries()) {
        await profile.page.goto('#/settings');
        await profile.page.waitForTimeout(200);
        (profile.times[i] ??= []).push(await timeUntil(profile.page, go(addressOf(profile)), selector));
      }
    }
  }
  const { page, order } = profiles[1];
  const seen = [];
  await timeUntil(page, go(board), 'tr[data-run]');
  for (let i = 0; i < PAGES_WALKED; i++) {
    seen.push(...(await page.locator('tr[data-run]').evaluateAll((rows) => rows.map((row) => row.dataset.run))));
    await timeUntil(page, next, `[data-place="${seen.length + 1}"]`);
  }
  assert.deepEqual(seen, order.slice(0, seen.length), 'Paging through tied scores skipped or repeated a run.');
  for (const { context } of profiles) await context.close();
  const rows = steps.map(([name], i) => {
    const [few, many] = profiles.map(({ times }) => median(times[i]));
    return {
      Screen: name,
      '100 runs, ms': few.toFixed(0),
      '100,000 runs, ms': many.toFixed(0),
      'Ratio (≤ 2)': against(many / few, 2),
    };
  });
  return [rows];
}
