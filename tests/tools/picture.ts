// Makes the README's moving picture, of the hall with a bot playing on each cabinet: npm run picture
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { controlFrames } from '../browser/frames';
import { launchOptions } from './find-browser';
import { loadGames } from './games';
import { backupOf, botRun, importFile } from './runs';
import { startHost } from './static-host';

const [WIDTH, HEIGHT] = [1280, 800];
/** A README shows it at about this share of its size, so the film needs no more pixels. */
const SHARE = 0.7;
const FRAMES = 14;
const TICKS_A_FRAME = 5;

const host = await startHost();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, baseURL: host.url });
const clock = await controlFrames(page);
await importFile(
  page,
  backupOf((await loadGames()).map((loaded) => botRun(loaded, { bot: 'expert', maxTicks: 9000 }))),
);
await page.goto('#/');
await page.getByText('Ready for offline use').waitFor();
await page.waitForTimeout(8000);
const hall = await page.screenshot({ type: 'jpeg', quality: 50 });

// A strip of film for each screen, side by side on one sheet.
await clock.hold();
for (const cabinet of await page.locator('.cabinet').all()) await cabinet.dispatchEvent('pointerover');
const screens = await page.locator('.cabinet-screen').evaluateAll((all) =>
  all.map((screen) => {
    const { left, top } = screen.getBoundingClientRect();
    return {
      x: left + screen.clientLeft,
      y: top + screen.clientTop,
      width: screen.clientWidth,
      height: screen.clientHeight,
    };
  }),
);
const [{ width, height }] = screens;
const sheet = await page.evaluateHandle((size) => Object.assign(document.createElement('canvas'), size), {
  width: SHARE * width * screens.length,
  height: SHARE * height * FRAMES,
});
for (let frame = 0; frame < FRAMES; frame++) {
  await clock.ticks(TICKS_A_FRAME);
  await sheet.evaluate(
    (canvas, [row, w, h]) =>
      document
        .querySelectorAll('.cabinet-screen canvas')
        .forEach((from, i) => canvas.getContext('2d').drawImage(from, i * w, row * h, w, h)),
    [frame, SHARE * width, SHARE * height],
  );
}
const film = await sheet.evaluate((canvas) => canvas.toDataURL('image/webp', 0.4));
await browser.close();
await host.stop();

const steps = Array.from({ length: FRAMES }, (_, frame) => -frame * height).join(';');
const projectors = screens.map(
  ({ x, y }, i) =>
    `<svg x="${x}" y="${y}" width="${width}" height="${height}"><use href="#film" x="${-i * width}"><animate attributeName="y" values="${steps}" calcMode="discrete" dur="${(FRAMES * TICKS_A_FRAME) / 60}s" repeatCount="indefinite"/></use></svg>`,
);
writeFileSync(
  'docs/hall.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">
<defs><image id="film" width="${width * screens.length}" height="${height * FRAMES}" preserveAspectRatio="none" href="${film}"/></defs>
<image width="${WIDTH}" height="${HEIGHT}" href="data:image/jpeg;base64,${hall.toString('base64')}"/>
${projectors.join('\n')}
</svg>
`,
);
