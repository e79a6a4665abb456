import { openGame } from '../browser/arcade';
import { median } from '../tools/games';
import { backupOf, importFile, playerRecord } from '../tools/runs';
import { against, metric, openPage, titleOf, until } from './pages';

const LARGE = { viewport: { width: 1280, height: 800 } };
const NAMES = ['Ann', 'Bo', 'Cy'];
const SAMPLES = 3;
const SAMPLE_FRAMES = 30;

const PAD = `window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [{ pressed: false, value: 0 }] };
navigator.getGamepads = () => [pad]`;

/** The main thread's ms a frame, in a page that is drawing. */
async function frameMs({ page, session }, frames) {
  const before = await metric(session, 'TaskDuration');
  await page.evaluate(`new Promise((resolve) => {
    let left = ${frames};
    requestAnimationFrame(function frame() { --left > 0 ? requestAnimationFrame(frame) : resolve(); });
  })`);
  return (1000 * ((await metric(session, 'TaskDuration')) - before)) / frames;
}

/** Each sample follows a press from every seat, which keeps Flappy's birds up, and counts only if no run has ended. */
async function typicalMs(opened, press) {
  const samples = [];
  for (let i = 0; i < SAMPLES; i++) {
    await press();
    const ms = await frameMs(opened, SAMPLE_FRAMES);
    if (await opened.page.evaluate(`!!document.querySelector('[data-phase=playing]:not(:has(.done))')`))
      samples.push(ms);
  }
  return median(samples) ?? NaN;
}

async function pressPad(page) {
  await page.evaluate(`new Promise((resolve) => {
    pad.buttons[0].pressed = true;
    requestAnimationFrame(() => requestAnimationFrame(() => resolve((pad.buttons[0].pressed = false))));
  })`);
}

async function fourFields(opened, id) {
  const { page } = opened;
  await page.goto(`#/games/${id}/side-by-side`);
  for (const name of NAMES) await page.getByLabel(name).check();
  await page.getByRole('button', { name: 'Take seats' }).click();
  await page.getByRole('button', { name: 'Take the mouse' }).click();
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
  await pressPad(page);
  await until(page, '[data-phase=playing]');
  return typicalMs(opened, async () => {
    await Promise.all([
      page.mouse.click(200, 400),
      page.keyboard.press('Space'),
      page.keyboard.press('Enter'),
      pressPad(page),
    ]);
  });
}

/** The first seconds of each original's first mode, alone and four abreast. Encores are not played side by side. */
export async function benchFields({ browser, app, games }) {
  const rows = [];
  for (const loaded of games.filter(({ encore }) => !encore)) {
    const opened = await openPage(browser, { ...LARGE, baseURL: app });
    const { page } = opened;
    await page.addInitScript(PAD);
    await importFile(page, backupOf([], { players: NAMES.map((name) => playerRecord(name, name)) }));
    await openGame(page, loaded.id);
    await until(page, '.backdrop[style]');
    await page.waitForTimeout(500);
    const one = await typicalMs(opened, () => page.keyboard.press('Space'));
    const four = await fourFields(opened, loaded.id);
    await page.close();
    rows.push({
      Game: titleOf(loaded),
      'One field, ms': one.toFixed(2),
      'Four, ms': four.toFixed(2),
      'Ratio (≤ 2.5)': against(four / one, 2.5),
    });
  }
  return [rows];
}
