import { createRandom, randomUnit } from '../../src/sim/random';
import { loadGames } from '../tools/games';
import { backupOf, botRun } from '../tools/runs';
import { expect, expectPhase, openGame, stat, test } from './arcade';
import { EGG, startEgg, toResult } from './egg';
import { controlFrames } from './frames';
import { killBrowser, openProfile } from './profile';

const KILLS = 20;
const [egg] = await loadGames([EGG]);

const storedIds = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('highwater-arcade').onsuccess = ({ target: { result } }) => {
          result.transaction('runs').objectStore('runs').getAllKeys().onsuccess = (event) =>
            resolve(event.target.result);
          result.close();
        };
      }),
  );

/** Each gets under way, and gives a function that says which runs the screen shows as saved. */
const MOMENTS = [
  async function playing(page, clock) {
    await startEgg(page, {}, clock);
    await clock.ticks(400);
    return async () => [];
  },
  async function saving(page, clock) {
    await toResult(page, await startEgg(page, {}, clock));
    return async () => ((await page.locator('[data-save=saved]').count()) > 0 ? [page.url().split('/runs/')[1]] : []);
  },
  async function importing(page, _clock, round) {
    const { row } = botRun(egg, { check: 'unchecked' });
    const runs = Array.from({ length: 600 }, (_, i) => ({ row: { ...row, id: `${round}-${i}` } }));
    await page.goto('#/backup');
    const buffer = Buffer.from(JSON.stringify(backupOf(runs)));
    await page.locator('input[type=file]').setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
    return async () => ((await page.getByText('600 added').count()) > 0 ? runs.map((run) => run.row.id) : []);
  },
];

test('@stress: kills at random moments of play, saving and importing lose no score shown as saved', async ({
  baseURL,
}, testInfo) => {
  test.setTimeout(600_000);
  const random = createRandom('kills', 'waits');
  const shown = [];
  for (let round = 0; ; round++) {
    const { page, context } = await openProfile(testInfo, baseURL, {
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
    });
    const clock = await controlFrames(page);
    await page.goto('#/backup');
    await expect(page.getByText(/holds/)).toBeVisible();
    expect(await storedIds(page)).toEqual(expect.arrayContaining(shown));
    for (const offer of await page.getByRole('link', { name: 'Resume run' }).all())
      expect(shown).not.toContain(/resume=([^&]*)/.exec(await offer.getAttribute('href'))[1]);
    if (round === KILLS) {
      await context.close();
      break;
    }
    const saved = await MOMENTS[round % MOMENTS.length](page, clock, round);
    await page.waitForTimeout(2500 * randomUnit(random) ** 2);
    shown.push(...(await saved()));
    await killBrowser(context);
  }
  expect(shown.length).toBeGreaterThan(0);
});

test('@stress: kills in mid-run lose at most five seconds of it', async ({ baseURL }, testInfo) => {
  const first = await openProfile(testInfo, baseURL);
  await openGame(first.page, EGG, { seed: 'idle', difficulty: 'gentle' });
  await first.page.keyboard.press('Space');
  await expect.poll(() => stat(first.page, 'ticks'), { timeout: 60_000 }).toBeGreaterThan(540);
  const reached = await stat(first.page, 'ticks');
  await killBrowser(first.context);
  const { page, context } = await openProfile(testInfo, baseURL);
  await page.goto('');
  await page.getByRole('link', { name: 'Resume run' }).click();
  await expectPhase(page, 'paused');
  expect(await stat(page, 'ticks')).toBeGreaterThan(reached - 300);
  await context.close();
});
