// Makes the README's pictures, of the hall with a bot playing on each cabinet and of three phones: npm run picture
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { toBase64 } from '../../src/formats/base64';
import { controlFrames } from '../browser/frames';
import { launchOptions } from './find-browser';
import { loadAll } from './games';
import { householdYear } from './household';
import { botRun, importFile } from './runs';
import { startHost } from './static-host';

const [WIDTH, HEIGHT] = [1280, 800];
/** A README shows it at about this share of its size, so the film needs no more pixels. */
const SHARE = 0.7;
const PHONE = { width: 390, height: 720 };
const PLAYED_TICKS = 4300;
const FRAMES = 14;
const TICKS_A_FRAME = 5;

const host = await startHost();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, baseURL: host.url });
const clock = await controlFrames(page);
const year = await householdYear(1, 9000);
async function enterHall(tab) {
  await importFile(tab, year);
  await tab.getByRole('button', { name: 'Export backup' }).click();
  await tab.waitForEvent('download');
  await tab.goto('#/');
  await tab.getByRole('button', { name: 'Ann', exact: true }).click();
  await tab.getByText('Ready for offline use').waitFor();
  await tab.waitForTimeout(10_000);
}
await enterHall(page);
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
await page.close();

// The hall on a phone, and two bots' runs that are resumed there.
const phone = await browser.newPage({ viewport: PHONE, hasTouch: true, isMobile: true, baseURL: host.url });
const phoneClock = await controlFrames(phone);
await enterHall(phone);
const shots = [await phone.screenshot()];
for (const part of await loadAll(['rush-hour', 'armada'])) {
  const { row, replay } = botRun(part, { id: part.name, bot: 'expert', maxTicks: PLAYED_TICKS });
  const note = JSON.stringify({ row, replay: toBase64(replay), stage: 'left' });
  await phone.evaluate(([id, text]) => localStorage.setItem(`highwater:journal:${id}`, text), [row.id, note]);
  await phone.goto(`#/games/${row.game}/play?resume=${row.id}`);
  await phone.getByRole('button', { name: 'Resume' }).tap();
  await phoneClock.hold();
  while (await phone.locator('[data-phase=paused]').count())
    await phoneClock.frames(2).then(() => phone.waitForTimeout(20));
  await phoneClock.frames(6);
  shots.push(await phone.screenshot());
  await phoneClock.release();
  await phone.goto('about:blank');
  await phone.goto('#/settings');
}
const table = await browser.newPage({ viewport: { width: 3 * (PHONE.width + 32), height: PHONE.height + 32 } });
const images = shots.map(
  (shot) => `<img style="margin:16px;border-radius:20px" src="data:image/png;base64,${shot.toString('base64')}">`,
);
await table.setContent(`<body style="display:flex;margin:0;background:#12294a">${images.join('')}`);
await table.screenshot({ path: 'docs/phones.jpg', quality: 60 });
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
