import { linkTo, LONG_LINK, packRun } from '../../src/app/exchange/links';
import { loadAll, loadGames } from '../tools/games';
import { backupOf, botRun, importFile, playerRecord } from '../tools/runs';
import { expect, expectApart, openGame, PHONE, test, unfoldAll } from './arcade';

const games = await loadGames();
const [egg] = games;

test.use({ ...PHONE, reducedMotion: 'reduce' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectWhole = (part, note?) => expect.soft(part, note).toBeInViewport({ ratio: 0.99 });

test('a screen’s styles override the shared ones: on a laptop a menu leaves room for its scene', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const { id } of games) {
    await page.goto(`#/games/${id}`);
    const menu = page.locator(`[data-game=${id}]`);
    await expectWhole(menu.locator('.menu-panel'), id);
    const [panel, scene] = await Promise.all(
      ['.menu-panel', '.menu-scene'].map((part) => menu.locator(part).boundingBox()),
    );
    const [left, right] = [Math.max(0, scene.x), Math.min(1280, scene.x + scene.width)];
    const coveredPx = Math.max(0, Math.min(right, panel.x + panel.width) - Math.max(left, panel.x));
    expect.soft(coveredPx / (right - left), id).toBeLessThan(0.4);
    expect.soft(right - left, id).toBeGreaterThan(panel.width * 0.8);
  }
});

test('sideways, each screen shows its way on without scrolling', async ({ page, baseURL }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const { id } of games) {
    await page.goto(`#/games/${id}`);
    await expectWhole(page.locator(`[data-game=${id}] .menu-links`), id);
    await expectWhole(page.locator('.encore-door'), id);
  }
  await page.goto('#/games/aha/how-to-play');
  await expectWhole(page.locator('.guide [data-primary]'));
  await page.goto(linkTo(packRun(egg.game, botRun(egg), 'Ann'), baseURL, LONG_LINK).link);
  await expectWhole(button(page, 'Accept challenge'));
  await page.goto('#/cup');
  await page.getByLabel("Player's name").fill('Ann');
  await button(page, 'Add player').tap();
  await button(page, 'Start the cup').tap();
  await page.locator('.controls-list').waitFor();
  await expectWhole(button(page, 'Next turn'));
  for (const { id, info } of await loadAll()) {
    await openGame(page, id, { mode: info.modes[0].id });
    await page.locator(`[data-game=${id}] .ready-setup`).waitFor();
    for (const other of ['.hud dl', '.ready-setup'])
      await expectApart(page.locator('.ready'), page.locator(other), info.modes[0].id);
  }
});

/** The tags in the page that are cut off or covered, and the names that are broken within a word. */
const spoiltNames = (page) =>
  page.evaluate(() => {
    const hidden = [...document.querySelectorAll('main .tag')].filter((tag) => {
      tag.scrollIntoView({ block: 'center' });
      const { left, right, top, height, width } = tag.getBoundingClientRect();
      const seen = [left + 9, right - 9].every((x) => document.elementFromPoint(x, top + height / 2) === tag);
      return !seen || width > 100;
    });
    const broken = [...document.querySelectorAll('main bdi')].filter(({ firstChild: text }) =>
      [...text.data.matchAll(/\S+/g)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map((line) => line.top)).size > 1;
      }),
    );
    return [...hidden, ...broken].map(({ textContent }) => textContent);
  });

test('on a small phone, no name breaks in mid-word, and its tags are whole', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const people = { 'friend:w': 'Wolfeschlegelstein', p: 'Grandma Josephine Marie', 'friend:b': 'Bo' };
  const runs = Object.entries(people).map(([playerId, playerName], i) => ({
    row: botRun(egg, { id: `run-${i}`, playerId, playerName, score: 9999 - i }).row,
  }));
  await importFile(page, backupOf(runs));
  for (const [route, sign] of [
    ['#/leaderboards', '.records .tag'],
    [`#/leaderboards/${egg.id}`, '.board .tag'],
    ['#/runs/run-2', '.figures .tag'],
  ]) {
    await page.goto(route);
    await page.locator(sign).first().waitFor({ state: 'attached' });
    await unfoldAll(page);
    expect.soft(await spoiltNames(page), route).toEqual([]);
  }
});

test('on a small phone, what an action came to is in sight, and nothing lies over anything', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const run = botRun(egg, { playerId: 'Ann', playerName: 'Ann' });
  await importFile(page, backupOf([run], { players: ['Ann', 'Bo', 'Cy'].map((name) => playerRecord(name, name)) }));
  await page.goto(`#/runs/${run.row.id}`);
  await expectApart(page.locator('.rosette'), page.locator('.result-picture canvas'));
  await button(page, 'Copy challenge link').tap();
  await expectWhole(page.locator('.message'));

  await page.goto('#/players');
  await page.getByLabel('New player').fill('Mira');
  await button(page, 'Add').tap();
  const added = page.getByText('Added Mira.');
  await expectWhole(added);
  await expectWhole(page.getByRole('radiogroup', { name: 'Mira’s difficulty' }));
  await page.evaluate(() => scrollTo(0, 0));
  await expect(added).not.toBeInViewport();
});
