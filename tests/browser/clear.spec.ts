import { toBase64 } from '../../src/formats/base64';
import { loadAll, loadEncores } from '../tools/games';
import { backupOf, botRun, importFile, playerRecord } from '../tools/runs';
import { expect, expectApart, expectPhase, openGame, PHONE, test } from './arcade';
import { controlFrames } from './frames';

// On a phone nothing covers the field, and nothing lies under a notch or a home bar.

const PHONES = [
  { width: 360, height: 640, insets: { top: 24, bottom: 16, left: 0, right: 0 } },
  { width: 390, height: 844, insets: { top: 47, bottom: 34, left: 0, right: 0 } },
];
const SIDEWAYS = { width: 844, height: 390, insets: { top: 0, bottom: 21, left: 47, right: 47 } };
const players = ['Ann', 'Bo'].map((name) => playerRecord(name, name));

test.use({ ...PHONE, reducedMotion: 'reduce' });

async function hold(page, { width, height, insets }) {
  await page.setViewportSize({ width, height });
  await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
}

/** The words and controls in `scope` that lie under an inset even when scrolled as far from it as they go. */
const underInsets = (scope, { insets }) =>
  scope.evaluate((root, { top, bottom, left, right }) => {
    const scrollAll = (to) =>
      [document.scrollingElement, ...root.querySelectorAll('*')].forEach((each) => each.scrollTo(to, to));
    const parts = [
      ...root.querySelectorAll('a, button, select, summary, h1, h2, p:not(.rosette), dt, dd, small, li'),
    ].filter((part) => part.checkVisibility() && !part.closest('.unseen'));
    const under = (isUnder) => parts.filter((part) => isUnder(part.getBoundingClientRect()));
    scrollAll(1e6);
    const far = under((box) => box.bottom > innerHeight - bottom + 1 || box.right > innerWidth - right + 1);
    scrollAll(0);
    return [...far, ...under((box) => box.top < top - 1 || box.left < left - 1)].map((part) =>
      part.outerHTML.slice(0, 80),
    );
  }, insets);

async function expectClear(page, what, phones = [...PHONES, SIDEWAYS]) {
  for (const phone of phones) {
    await hold(page, phone);
    expect.soft(await underInsets(page.locator('#root'), phone), `${what} at ${phone.width}`).toEqual([]);
  }
}

test('no screen has anything to read or press under a notch or a home bar', async ({ page }) => {
  const run = botRun((await loadAll(['rush-hour']))[0], { id: 'run', bot: 'expert', maxTicks: 4000 });
  await importFile(page, backupOf([run], { players }));
  for (const [route, sign] of [
    ['', '.tide-mark'],
    ['games/aha', '.menu-links'],
    ['games/aha/how-to-play', '.legend'],
    ['leaderboards/crack-the-egg?mode=rush-hour', 'tr[data-run]'],
    ['workshop/flappy', '.dial'],
    ['runs/run', '.picks'],
    ['runs/run/replay', '.transport'],
    ['games/flappy/play', '.ready-setup'],
  ]) {
    await page.goto(`#/${route}`);
    await page.locator(sign).first().waitFor();
    await expectClear(page, route);
  }
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  await page.keyboard.press('Escape');
  await expectClear(page, 'paused');
  await page.goto('#/settings');
  await page.locator('.notice').waitFor();
  await expectClear(page, 'a notice');
});

test('the Rod’s whole maze is seen before the start, and its splits are called beside it', async ({ page }) => {
  const [rod] = await loadAll(['electric-rod']);
  const best = botRun(rod, { bot: 'expert', maxTicks: 4000, playerId: 'Ann', playerName: 'Ann' });
  await importFile(page, backupOf([best], { players }));
  const field = page.locator('[data-phase] > canvas');
  for (const phone of PHONES) {
    await hold(page, phone);
    await openGame(page, 'electric-rod');
    await page.getByRole('button', { name: 'Ann' }).tap();
    await page.locator('[data-next-goal]').waitFor();
    const { y, height } = await field.boundingBox();
    const [choices, prompt] = await Promise.all(
      ['.ready-setup', '.ready'].map((part) => page.locator(part).boundingBox()),
    );
    // The bench's rim holds no lane.
    const rimPx = height * 0.03;
    expect.soft(choices.y + choices.height).toBeLessThanOrEqual(y + rimPx);
    expect.soft(prompt.y).toBeGreaterThanOrEqual(y + height - rimPx);
    await page
      .locator('.hud')
      .evaluate((hud) => hud.insertAdjacentHTML('beforeend', '<p class="hud-split">Halfway</p>'));
    await expectApart(page.locator('.hud-split'), field);
  }
});

for (const loaded of await loadEncores())
  test(`${loaded.name}: its picks cover no figure in play, and are in sight on its result`, async ({ page }) => {
    const clock = await controlFrames(page);
    const { row, replay } = botRun(loaded, { id: 'run', bot: 'expert', difficulty: 'easy', maxTicks: 9000 });
    await page.goto('#/settings');
    const note = JSON.stringify({ row, replay: toBase64(replay), stage: 'left' });
    await page.evaluate((text) => localStorage.setItem('highwater:journal:run', text), note);
    await page.goto(`#/games/${row.game}/play?resume=run`);
    await page.locator('.hud .held').waitFor();
    await clock.hold();
    for (const phone of PHONES) {
      await hold(page, phone);
      for (const other of ['.hud dl', '[data-phase] > canvas'])
        await expectApart(page.locator('.hud .held'), page.locator(other));
      const clipped = await page.locator('.hud dl').evaluate((figures) => figures.scrollHeight - figures.clientHeight);
      expect.soft(clipped, 'clipped figures').toBeLessThanOrEqual(1);
    }
    await clock.release();
    await page.getByRole('button', { name: 'Quit' }).click();
    await page.locator('[data-next-goal]').waitFor();
    for (const phone of PHONES) {
      await hold(page, phone);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
      const { y, height } = await page.locator('.picks summary .held').boundingBox();
      expect
        .soft(y + height, `picks at ${phone.width}`)
        .toBeLessThanOrEqual((await page.locator('nav').boundingBox()).y);
    }
    await page.locator('.picks summary').tap();
    await expect(page.locator('.picks > ul small span').first()).toHaveText(/\w+ \w+/);
  });
