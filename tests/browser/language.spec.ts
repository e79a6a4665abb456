import { linkTo, LONG_LINK, packRun } from '../../src/app/exchange/links';
import { toTestLanguage as said } from '../../src/build/catalogues';
import { catalog } from '../../src/games/catalog';
import { TEST_LANGUAGE } from '../../src/words/loading';
import { loadAll } from '../tools/games';
import { backupOf, botRun, playerRecord } from '../tools/runs';
import { expect, expectPhase, openGame, test, unfoldAll } from './arcade';
import { controlFrames } from './frames';

// The test language has no plain letter, so any word made of them came from outside the catalogues.

const games = await loadAll();
const [egg] = games;
const [ANN, BO] = ['Аня', 'Боря'];
const PLAYERS = [playerRecord('1', ANN), playerRecord('2', BO)];

/** The same in every language: names, what is printed on a pad or a key, a seed, and an address. */
const NAMES = ['Highwater Arcade', 'Highwater', 'Arcade', ...catalog.map(({ title }) => title)];
const UNTRANSLATED = new RegExp(`${NAMES.join('|')}|\\b([LR][BTS]|Esc|s[\\da-z]{10})\\b|http\\S+`, 'g');

test.use({ locale: TEST_LANGUAGE, reducedMotion: 'reduce' });

/** Notes all that the page ever shows, announces or paints. Returns a way to list the English in it. */
async function listen(page) {
  await page.addInitScript(() => {
    const texts = (window.texts = new Set());
    const ATTRIBUTES = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    function note(node) {
      if (node.nodeType === Node.TEXT_NODE) return texts.add(node.data);
      for (const name of ATTRIBUTES) texts.add(node.getAttribute?.(name) ?? '');
      return node.childNodes.forEach(note);
    }
    addEventListener('DOMContentLoaded', () => {
      const observer = new MutationObserver((changes) =>
        changes.forEach(({ type, target, addedNodes }) => (type === 'childList' ? addedNodes : [target]).forEach(note)),
      );
      for (const root of document.querySelectorAll('#root, title'))
        observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
    });
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      for (const name of ['fillText', 'strokeText']) prototype[name] = (text) => void texts.add(`canvas: ${text}`);
      // Painting is most of a frame's cost.
      for (const name of ['drawImage', 'fill', 'fillRect', 'stroke']) prototype[name] = () => {};
    }
    // The browser's own dates and lists have no test language.
    for (const name of ['ListFormat', 'DateTimeFormat'])
      Intl[name] = new Proxy(Intl[name], { construct: (Format, [, options]) => new Format('ru', options) });
    for (const name of ['toLocaleString', 'toLocaleDateString'])
      // oxlint-disable-next-line no-extend-native -- Only in this test's page.
      Date.prototype[name] = new Proxy(Date.prototype[name], {
        apply: (format, date, [, options]) => format.call(date, 'ru', options),
      });
  });
  return async () =>
    (await page.evaluate(() => [...window.texts])).filter((text) =>
      /(?<!\p{L})[a-z]{2,}(?!\p{L})/iu.test(text.replace(/^canvas: /, '').replace(UNTRANSLATED, '')),
    );
}

const click = (page, name, role = 'button') =>
  page
    .getByRole(role, { name: said(name) })
    .first()
    .click();

async function importRuns(page, runs) {
  await page.goto('#/backup');
  const buffer = Buffer.from(JSON.stringify(backupOf(runs, { players: PLAYERS })));
  await page.locator('input[type=file]').setInputFiles({ name: '1', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: said('Undo import') }).waitFor();
}

/** Opens each route, waits for something that shows only once its content has come, and opens every fold. */
async function walk(page, routes) {
  for (const [route, sign] of routes.filter(Boolean)) {
    await page.goto(route);
    await page.locator(sign).first().waitFor();
    await unfoldAll(page);
    await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 100)));
  }
}

const runOf = (loaded, more = {}) => botRun(loaded, { id: '11', seed: '7', playerId: '1', playerName: ANN, ...more });

test.describe('in English', () => {
  test.use({ locale: 'en' });

  test('the walk finds words in text, in labels, in the title and on a canvas', async ({ page }) => {
    const english = await listen(page);
    await openGame(page, 'uncharted');
    await walk(page, [['#/games/crack-the-egg/how-to-play', '.legend']]);
    await expect
      .poll(english)
      .toEqual(
        expect.arrayContaining([
          'Other controls',
          'Mute',
          'How to play · Crack the Egg · Highwater Arcade',
          expect.stringMatching(/^canvas: /),
        ]),
      );
  });
});

test('the pier’s screens have no plain English', async ({ page, baseURL }) => {
  const english = await listen(page);
  const runs = [runOf(egg), runOf(egg, { id: '12', playerId: '2', playerName: BO }), runOf(egg, { id: '13' })];
  runs[2].replay = undefined;
  await importRuns(page, [...runs, { row: { id: '14' } }]);
  await walk(page, [
    ['#/', 'a.ticket'],
    ['#/leaderboards', 'tr[data-player]'],
    ['#/daily', '.daily-special'],
    ['#/trail', '.stretch-sign'],
    ['#/players', '.badge-shelf .chip'],
    ['#/players/1', 'h1'],
    ['#/settings', '.settings'],
    ['#/runs/13/replay', '[role=alert]'],
    ['#/games/crack-the-egg/play?speed=1', '[role=alert]'],
    ...['#/1', '#/games/1', '#/runs/1', '#/cup/1', '#/challenge/1', '#/bests/1', '#/marks/1/1'].flatMap((route) => [
      ['#/backup', '[type=file]'],
      [route, '[role=alert]'],
    ]),
    [linkTo(packRun(egg.game, runs[0], 'Вера'), baseURL, LONG_LINK).link, `text=${said('Accept challenge')}`],
    ['#/games/crack-the-egg/side-by-side', '.switch'],
  ]);
  for (const name of [ANN, BO]) await page.getByLabel(name).check();
  await page.getByLabel(said('Guest')).uncheck();
  await click(page, 'Take seats');
  await page.getByText(said('Press now…')).waitFor();
  for (const key of ['w', 'ArrowUp']) await page.keyboard.press(key);
  await expectPhase(page, 'playing');
  await page.keyboard.press('Escape');
  await click(page, 'Quit');
  await page.locator('.records a').first().waitFor();

  await walk(page, [['#/cup', '.fixtures']]);
  await page.getByRole('button', { name: ANN }).click();
  await click(page, 'Start the cup');
  await click(page, 'Next turn');
  await expectPhase(page, 'ready');
  await page.locator('[data-back]').click();
  for (const name of ['Skip', 'End the cup', 'End it']) await click(page, name);
  await page.locator('.hand-over canvas[data-painted]').waitFor();
  expect(await english()).toEqual([]);
});

for (const loaded of games) {
  const { id, name, game, info, encore } = loaded;
  const mode = info.modes[0].id;
  test(`${name} has no plain English on its screens, or anywhere in a run`, async ({ page }) => {
    const english = await listen(page);
    const clock = await controlFrames(page);
    await importRuns(page, [runOf(loaded, { bot: 'expert', difficulty: 'easy', maxTicks: encore ? 30_000 : 6000 })]);
    await walk(page, [
      !encore && [`#/games/${id}`, '.menu-panel'],
      !encore && [`#/games/${id}/options`, '.options fieldset small'],
      !encore && game.menu.levelSelect && [`#/games/${id}/levels`, '.level'],
      !encore && [`#/games/${id}/look`, '.outfits[aria-busy=false]'],
      !encore && game.workshop?.loadEditor && [`#/workshop/${id}?tab=levels`, '.editor-field'],
      [`#/games/${id}/how-to-play?mode=${mode}`, '.legend'],
      [`#/workshop/${id}?mode=${mode}`, '.dial'],
      [`#/games/${id}/practice?mode=${mode}&run=11`, 'main .row.fill a'],
      [`#/leaderboards/${id}?mode=${mode}&difficulty=easy`, 'tr[data-run]'],
      ['#/runs/11', '.result canvas[data-painted]'],
      ['#/runs/11/replay', '.game-canvas[data-painted]'],
    ]);
    await page.locator('.transport select').selectOption('4');
    await clock.hold();
    await page.evaluate(async () => {
      while (!document.querySelector('[data-phase=over]')) await window.runFrames(1, 100);
      for (let i = 0; i < 10; i++) await window.runFrames(1, 100);
    });
    await clock.release();

    await openGame(page, id, { mode });
    await page.locator('.ready-setup').waitFor();
    await page.keyboard.press('Space');
    await expectPhase(page, 'playing');
    await page.keyboard.press('Escape');
    await click(page, 'Quit');
    await page.locator('.result canvas[data-painted]').waitFor();
    expect(await english()).toEqual([]);
  });
}
