import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { loadAll } from '../tools/games';
import { inkOfFigures } from './pixels';
import { ESCAPE, test } from './window';

const EGG = 'crack-the-egg';
/** Fewer than the thinnest digit has. */
const MIN_INK_PIXELS = 20;

const stat = async (webkit, name) => Number(await webkit.attribute(`[data-stat=${name}]`, 'data-value'));

async function openGame(webkit, game, search = '', mode = '') {
  await webkit.goto(`${search}#/games/${game}/play?seed=idle${mode && `&mode=${mode}`}`);
  await webkit.waitFor('[data-phase=ready]');
}

async function playAndPause(webkit, until = 'ticks') {
  await webkit.press(' ');
  await expect.poll(() => stat(webkit, until), { intervals: [50] }).toBeGreaterThan(0);
  await webkit.press(ESCAPE);
}

/** Plays until a figure has risen, and quits, unless the run has ended by itself. Returns the saved run. */
async function playToResult(webkit, until?) {
  await playAndPause(webkit, until);
  await webkit.waitFor('[data-phase=paused], [data-outcome]');
  if (await webkit.evaluate(() => !document.querySelector('[data-outcome]'))) await webkit.click('Quit');
  await webkit.waitFor('[data-save=saved]');
  return { id: /\/runs\/([^?]+)/.exec(await webkit.url())[1], score: await stat(webkit, 'score') };
}

async function expectOnBoard(webkit, game, { id }) {
  await webkit.goto(`#/leaderboards/${game}`);
  await webkit.reload();
  await webkit.waitFor(`tr[data-run="${id}"]`);
}

for (const { id, name, info } of await loadAll()) {
  const [mode] = info.modes;
  test(`${name}: the HUD is seen, and a run is saved`, async ({ webkit }, testInfo) => {
    await openGame(webkit, id, '', mode.id);
    await expect(async () => {
      const ink = await inkOfFigures(webkit);
      expect(Object.keys(ink)).toEqual(expect.arrayContaining(['score', 'ticks']));
      expect(Object.entries(ink).filter(([, pixels]) => pixels < MIN_INK_PIXELS)).toEqual([]);
    }).toPass({ timeout: 60_000 });
    writeFileSync(testInfo.outputPath('ready.png'), await webkit.screenshot(), 'base64');

    const run = await playToResult(webkit);
    await webkit.reload();
    await webkit.waitFor('[data-save=saved]');
    expect(await stat(webkit, 'score')).toBe(run.score);
    // A race against the clock that was given up stands on no board.
    if (mode.rankBy === 'score') await expectOnBoard(webkit, `${id}?mode=${mode.id}`, run);
  });
}

test('a score travels by link, and by backup to a browser without it', async ({ webkit, driver }) => {
  await openGame(webkit, EGG);
  const run = await playToResult(webkit, 'score');
  await webkit.click('Copy challenge link');
  const link = await webkit.value('input[aria-label=Link]');

  await webkit.goto('#/backup');
  await webkit.click('Export backup');
  const downloaded = () =>
    readdirSync(driver.home, { recursive: true }).find((name) => /highwater.*\.json$/.test(name));
  await expect.poll(downloaded).toBeDefined();
  const file = join(driver.home, downloaded());
  await expect(() => expect(JSON.parse(readFileSync(file, 'utf8')).runs).toMatchObject([run])).toPass();

  // Another host name is another origin, with storage of its own.
  const elsewhere = (address) => new URL(address, link.replace('127.0.0.1', 'localhost')).href;
  await webkit.goto(elsewhere(new URL(link).hash));
  await webkit.waitFor('//*[@role="status"][contains(., "Checked")]');
  await webkit.click('Accept challenge');
  await webkit.waitFor('[data-phase=ready]');

  await webkit.goto(elsewhere('#/backup'));
  await webkit.type('input[type=file]', file);
  await webkit.waitFor('//*[@role="status"][contains(., "mported")]');
  await webkit.goto(elsewhere(`#/leaderboards/${EGG}`));
  await webkit.waitFor(`tr[data-run="${run.id}"]`);
});

test('a page left in the middle of a transaction does not stop the next from saving', async ({ webkit }) => {
  await openGame(webkit, EGG);
  await playAndPause(webkit, 'score');
  // A real write is over too soon to be caught, so the save's transaction is kept busy.
  await webkit.evaluate(() => {
    const { objectStore } = IDBTransaction.prototype;
    IDBTransaction.prototype.objectStore = function hold(name) {
      const store = objectStore.call(this, name);
      const keepBusy = () => store.get('').addEventListener('success', keepBusy);
      if (this.mode === 'readwrite' && name === 'runs' && !('held' in document.body.dataset)) {
        keepBusy();
        document.body.dataset.held = '';
      }
      return store;
    };
    addEventListener('pagehide', ({ persisted }) => sessionStorage.setItem('was-cached', String(persisted)));
  });
  await webkit.click('Quit');
  await webkit.waitFor('[data-held]');

  await openGame(webkit, 'cloud-breaker', '?next');
  expect(await webkit.evaluate(() => sessionStorage.getItem('was-cached'))).toBe('true');
  await expectOnBoard(webkit, 'cloud-breaker', await playToResult(webkit));
});

test('text on the canvas is painted again when its font comes late', async ({ webkit, fonts }) => {
  let allow;
  fonts.allowed = new Promise((resolve) => (allow = resolve));
  await openGame(webkit, 'aha');
  await playAndPause(webkit);
  await webkit.waitFor('[data-phase=paused]');
  const picture = () => webkit.evaluate(() => document.querySelector('[data-phase] canvas').toDataURL());
  const inFallback = await picture();
  expect((await picture()) === inFallback).toBe(true);
  allow();
  await expect.poll(async () => (await picture()) === inFallback).toBe(false);
});
