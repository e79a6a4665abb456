import { loadGames } from '../tools/games';
import { backupOf, botRun, importFile } from '../tools/runs';
import { expect, test } from './arcade';

const games = await loadGames();

test.use({ reducedMotion: 'reduce' });

async function expectWholeHall(page, sign) {
  await page.goto('#/');
  await expect(page.locator('.cabinet', { hasText: sign })).toHaveCount(7);
  await page.evaluate(() => document.fonts.ready);
  for (const size of [
    { width: 1280, height: 800 },
    { width: 1366, height: 768 },
  ]) {
    await page.setViewportSize(size);
    const needed = await page
      .locator('html')
      .evaluate((html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
    expect.soft(needed).toEqual(size);
    for (const cabinet of await page.locator('.cabinet').all()) await expect(cabinet).toBeInViewport({ ratio: 0.999 });
  }
}

test('a laptop shows all seven cabinets with no scrolling, with and without bests', async ({ page }) => {
  await expectWholeHall(page, 'No best yet');
  const runs = games.map((loaded) =>
    botRun(loaded, { mode: loaded.info.modes.find(({ rankBy }) => rankBy === 'score').id, bot: 'expert' }),
  );
  await importFile(page, backupOf(runs));
  await expectWholeHall(page, 'Record');
  await expect(page.getByText(/may erase scores/)).toBeInViewport({ ratio: 1 });
});
