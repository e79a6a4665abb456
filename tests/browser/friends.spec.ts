import { readFileSync } from 'node:fs';
import { loadGames } from '../tools/games';
import { backupOf, botRun, importFile } from '../tools/runs';
import { expect, joinNetwork, PHONE, shownRoute, test } from './arcade';

test.use({ ...PHONE, serviceWorkers: 'allow' });

test('two devices trade bests, by link and by file, and agree offline', async ({ page, browser, baseURL }) => {
  const [egg] = await loadGames(['crack-the-egg']);
  const other = await (await browser.newContext({ ...PHONE, baseURL })).newPage();
  const runBy = (playerName, maxTicks) =>
    botRun(egg, { maxTicks, id: `${playerName}-${maxTicks}`, playerId: playerName, playerName });
  const send = async (from) => {
    await from.goto('#/leaderboards');
    await from.getByRole('button', { name: 'Send my bests' }).click();
  };
  const add = async (to) => {
    await to.getByRole('button', { name: 'Add to my boards' }).click();
    await expect(to.getByText('Added 1 run.')).toBeVisible();
  };
  await importFile(page, backupOf([runBy('Ann', 600)]));
  await importFile(other, backupOf([runBy('Bo', 900)]));
  await joinNetwork(page);
  await send(page);
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/^http:\/\/arcade\.test\/#\/bests\//);
  await other.goto(await shownRoute(page));
  await add(other);
  await send(other);
  const saved = other.waitForEvent('download');
  await other.getByRole('button', { name: 'Save as a file' }).click();
  await page.goto('#/backup');
  await page.locator('input[type=file]').setInputFiles({
    name: 'bests.json',
    mimeType: 'application/json',
    buffer: readFileSync(await (await saved).path()),
  });
  await add(page);
  for (const each of [page, other]) {
    await each.goto('#/settings');
    await expect(each.getByText(/ready for offline/i)).toBeVisible();
    await each.context().setOffline(true);
    await each.goto('#/leaderboards/crack-the-egg');
    await each.reload();
    await expect(each.locator('tr[data-run] bdi')).toHaveText(['Bo', 'Ann']);
  }
  await page.goto('#/leaderboards/crack-the-egg?who=friends');
  await expect(page.locator('tr[data-run] bdi')).toHaveText(['Bo']);
  await other.context().close();
});

test('a phone shows a board’s first five runs without scrolling, and one’s own place', async ({ page }) => {
  const [egg] = await loadGames(['crack-the-egg']);
  const runs = Array.from({ length: 12 }, (_, i) =>
    botRun(egg, {
      maxTicks: 900 - 50 * i,
      id: `run-${i}`,
      playerId: i < 5 ? 'bo' : 'ann',
      playerName: i < 5 ? 'Bo' : 'Ann',
    }),
  );
  await importFile(page, backupOf(runs));
  await page.goto('#/leaderboards/crack-the-egg');
  await expect(page.locator('tr[data-run]').nth(4)).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(/in place 6 of 12/)).toBeInViewport();
});
