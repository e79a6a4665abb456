import { rmSync, statSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/find-browser';
import { loadAll } from '../tools/games';
import { backupOf, botRun } from '../tools/runs';
import { against, byRelease, rendererScale, until } from './pages';

const FILE_MB = 54;
const FOLDER = '.output/bench-profile-backups';

const WATCH = `window.longest = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))))
  .observe({ type: 'longtask' })`;

/** In a new tab: how far the renderer's memory rises while `work` goes on, and the page's longest task. */
async function weigh(context, work) {
  const page = await context.newPage();
  await page.goto('#/backup');
  await until(page, '.backdrop[style]');
  await page.waitForTimeout(1000);
  const residentMb = await rendererScale(page);
  await page.evaluate(WATCH);
  const [before, start] = [residentMb(), performance.now()];
  let peak = before;
  const timer = setInterval(() => (peak = Math.max(peak, residentMb())), 10);
  await work(page).finally(() => clearInterval(timer));
  const figures = {
    mb: peak - before,
    seconds: (performance.now() - start) / 1000,
    longest: await page.evaluate('longest'),
  };
  await page.close();
  return figures;
}

/** The file goes into a profile on disk and out again. */
async function roundTrip(app) {
  rmSync(FOLDER, { recursive: true, force: true });
  const options = { ...launchOptions(), baseURL: app, serviceWorkers: 'block' };
  const context = await chromium.launchPersistentContext(FOLDER, options);
  const imported = await weigh(context, async (page) => {
    await page.locator('input[type=file]').setInputFiles(`${FOLDER}.json`);
    await page.getByRole('button', { name: 'Undo import' }).waitFor({ timeout: 300_000 });
  });
  const checked = await weigh(context, (page) =>
    page.getByText(/^Checking .* against their replays/).waitFor({ state: 'hidden', timeout: 900_000 }),
  );
  const exported = await weigh(context, async (page) => {
    const download = page.waitForEvent('download', { timeout: 300_000 });
    await page.getByRole('button', { name: 'Export backup' }).click();
    await (await download).path();
  });
  await context.close();
  return [imported, checked, exported];
}

/** A backup of long runs, each with its replay. */
export async function benchBackups({ releases }) {
  const [loaded] = await loadAll(['aha']);
  const run = botRun(loaded, { bot: 'expert', maxTicks: 18_000 });
  const count = Math.round((FILE_MB * 2 ** 20) / JSON.stringify(backupOf([run])).length);
  const runs = Array.from({ length: count }, (_, i) => ({ ...run, row: { ...run.row, id: `r${i}` } }));
  writeFileSync(`${FOLDER}.json`, JSON.stringify(backupOf(runs)));
  const fileMb = statSync(`${FOLDER}.json`).size / 2 ** 20;
  const trips = [];
  for (const { url } of releases) trips.push(await roundTrip(url));
  const row = (name, step, target) => ({
    Work: `${name} (≤ ${target})`,
    'Memory added, × the file': byRelease(trips, (trip) => against(trip[step].mb / fileMb, target, 1)),
    Seconds: byRelease(trips, (trip) => trip[step].seconds.toFixed(1)),
    'Longest task, ms': byRelease(trips, (trip) => trip[step].longest.toFixed(0).replace(/^0$/, 'under 50')),
  });
  return [
    `The file is ${fileMb.toFixed(0)} MB, and holds ${count.toLocaleString('en')} runs.`,
    [row('Import', 0, 4), row('Checking what was imported', 1, 4), row('Export', 2, 2)],
  ];
}
