import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { orderOf } from '../../src/formats/board-key';
import { launchOptions } from '../tools/find-browser';
import { median } from '../tools/games';
import { backupOf, botRun, importFile, playerRecord } from '../tools/runs';
import { against, byRelease } from './pages';

const ROUNDS = 7;
/** A screen this slow is timed only once. */
const ONCE_OVER_MS = 3000;
const IMPORT_ROUNDS = 3;
const PAGES_WALKED = 20;
const DAY_MS = 86_400_000;
const [ROW, EMPTY] = ['tr[data-run]', '.board-empty'];
const players = [0, 1, 2].map((i) => playerRecord(`p${i}`, `Player ${i}`));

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

const go = (address) => `location.hash = '${address}'`;

/** An empty profile on disk, and beside it a backup of these runs. */
async function profileFor(app, runs) {
  const folder = `.output/bench-profile-${runs.length}`;
  rmSync(folder, { recursive: true, force: true });
  writeFileSync(`${folder}.json`, JSON.stringify(backupOf(runs, { players })));
  const context = await chromium.launchPersistentContext(folder, {
    ...launchOptions(),
    baseURL: app,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  return { context, page: await context.newPage(), file: `${folder}.json` };
}

/**
 * A year of runs on one board. Player 1's are at the top, on any day. Player 0's follow, but for their last month's,
 * which tie at the foot with all of Player 2's. The guest's one run is last.
 */
function yearOf(row, count) {
  return Array.from({ length: count }, (_, i) => {
    const daysAgo = (i * 37) % (count > 365 ? 365 : 40);
    const playerId = i === 0 ? 'guest' : i % 10 === 0 ? 'p2' : `p${i % 3 === 0 ? 0 : 1}`;
    return {
      ...row,
      id: `r${i}`,
      score: { guest: 1, p0: daysAgo < 30 ? 2 : 3 + i, p1: 200_000 + ((i * 7919) % 5003), p2: 2 }[playerId],
      playerId,
      device: i % 4 === 0 ? 'touch' : 'mouse',
      date: row.date - daysAgo * DAY_MS,
      // The few that a filter leaves are the hardest to find: they are at the foot of the board.
      seedChosen: i % 10 !== 0,
      ...(i < 50 && i % 10 === 0 && { assists: ['outlines'] }),
      check: 'unchecked',
    };
  });
}

async function filledProfile(app, loaded, count) {
  const rows = yearOf({ ...botRun(loaded).row, date: Date.now() }, count);
  const runs = rows.map((row) => ({ row }));
  const { context, page, file } = await profileFor(app, runs);
  // An import into an empty profile would switch from the guest to its busiest player.
  await importFile(page, backupOf(runs.slice(0, 1)));
  await page.reload();
  await importFile(page, file, 1_800_000);
  const ranked = rows.toSorted((a, b) => b.score - a.score || a.date - b.date || (a.id < b.id ? -1 : 1));
  const late = ranked.at(-30);
  return { context, page, order: ranked.map(({ id }) => id), late: `${orderOf(late)}_${late.date}_${late.id}` };
}

async function expectPaging({ page, order }, board) {
  const next = `[...document.links].find((link) => link.textContent === 'Next page').click()`;
  const seen = [];
  await timeUntil(page, go(board), ROW);
  for (let i = 0; i < PAGES_WALKED; i++) {
    seen.push(...(await page.locator(ROW).evaluateAll((rows) => rows.map((row) => row.dataset.run))));
    await timeUntil(page, next, `[data-place="${seen.length + 1}"]`);
  }
  assert.deepEqual(seen, order.slice(0, seen.length), 'Paging through tied scores skipped or repeated a run.');
}

async function benchScreens(app, loaded) {
  const profiles = [await filledProfile(app, loaded, 100), await filledProfile(app, loaded, 100_000)];
  const board = `/leaderboards/${loaded.id}`;
  const filtered = (name, query, selector = ROW) => [name, () => `${board}?${query}`, selector];
  const steps = [
    ['The hall', () => '/', '.tide-mark.wet'],
    ['A board’s first page', () => board, ROW],
    ['A late page', ({ late }) => `${board}?after=${late}`, ROW],
    filtered('One player’s runs', 'player=p1'),
    filtered('By touch, a quarter of the runs', 'device=touch'),
    filtered('By gamepad, which none match', 'device=gamepad', EMPTY),
    filtered('Newly dealt games, the lowest tenth', 'seeds=fresh'),
    filtered('With assists, five runs near the foot', 'assists=with'),
    filtered('Each player’s best', 'show=bests'),
    filtered('Newly dealt and by touch, at the foot', 'seeds=fresh&device=touch'),
    filtered('Two common filters that no run passes', 'player=p1&seeds=fresh', EMPTY),
    filtered('Each player’s best with assists', 'show=bests&assists=with'),
    filtered('Every filter, two runs', 'player=p2&who=here&device=touch&seeds=fresh&assists=with&period=year'),
    filtered('The same, with its history', 'player=p2&who=here&device=touch&seeds=fresh&assists=with', '.history'),
    filtered('Every filter, no run', 'player=p1&who=here&device=mouse&seeds=fresh&assists=without&period=year', EMPTY),
    filtered('Today', 'period=today'),
    filtered('The last week', 'period=week'),
    filtered('The last month', 'period=month'),
    filtered('The last month, among 10,000 ties', 'period=month&seeds=fresh'),
    filtered('The last week, without assists, each one’s best', 'period=week&assists=without&show=bests'),
    filtered('A month of runs, beneath 27,000 older scores', 'player=p0&period=month'),
    ['The rank of the last run', () => board, '.in-sight .message strong'],
    ['Champions', () => '/leaderboards', 'tr[data-player]'],
    ['Players', () => '/players', '.level-ring:not([aria-label="Level 0"])'],
  ];
  const times = steps.map(() => [[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, [, addressOf, selector]] of steps.entries()) {
      for (const [size, profile] of profiles.entries()) {
        if (times[i][size][0] > ONCE_OVER_MS) continue;
        // Each starts from the settings, so that nothing of the last is still on screen.
        await profile.page.goto('#/settings');
        await profile.page.waitForTimeout(200);
        times[i][size].push(await timeUntil(profile.page, go(addressOf(profile)), selector));
      }
    }
  }
  await expectPaging(profiles[1], board);
  for (const { context } of profiles) await context.close();
  return steps.map(([name], i) => [name, ...times[i].map(median)]);
}

/** Every run has its replay, so the larger import is still being checked as the board opens. */
async function benchImports(app, loaded) {
  const played = Array.from({ length: 20 }, (_, i) => botRun(loaded, { seed: `seed-${i}`, maxTicks: 600 + 60 * i }));
  const times = [[], []];
  for (let round = 0; round < IMPORT_ROUNDS; round++) {
    for (const [size, count] of [100, 20_000].entries()) {
      const runs = Array.from({ length: count }, (_, i) => {
        const { row, replay } = played[i % played.length];
        return { replay, row: { ...row, id: `r${i}`, playerId: `p${i % 3}`, date: row.date + i } };
      });
      const { context, page, file } = await profileFor(app, runs);
      await importFile(page, file, 600_000);
      times[size].push(await timeUntil(page, go(`/leaderboards/${loaded.id}`), ROW));
      await context.close();
    }
  }
  return [['A board, straight after an import', ...times.map(median)]];
}

export async function benchBoards({ releases, games: [loaded] }) {
  const tables = [];
  for (const [bench, many, target] of [
    [benchScreens, '100,000', 2],
    [benchImports, '20,000', 1.5],
  ]) {
    const results = [];
    for (const { url } of releases) results.push(await bench(url, loaded));
    tables.push(
      results[0].map(([Screen], i) => ({
        Screen,
        '100 runs, ms': byRelease(results, (rows) => rows[i][1].toFixed(0)),
        [`${many} runs, ms`]: byRelease(results, (rows) => rows[i][2].toFixed(0)),
        [`Ratio (≤ ${target})`]: byRelease(results, (rows) => against(rows[i][2] / rows[i][1], target)),
      })),
    );
  }
  return tables;
}
