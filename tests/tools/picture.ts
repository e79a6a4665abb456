// Takes the README's picture of the hall, with a bot's run on each board: npm run picture
import { chromium } from '@playwright/test';
import { launchOptions } from './find-browser';
import { loadGames } from './games';
import { backupOf, botRun, importFile } from './runs';
import { startHost } from './static-host';

const host = await startHost();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, baseURL: host.url });
await importFile(
  page,
  backupOf((await loadGames()).map((loaded) => botRun(loaded, { bot: 'expert', maxTicks: 9000 }))),
);
await page.goto('#/');
await page.getByText('Ready for offline use').waitFor();
await page.waitForSelector('.backdrop[style]');
await page.waitForTimeout(2500);
await page.screenshot({ path: 'docs/hall.jpg', quality: 88 });
await browser.close();
await host.stop();
