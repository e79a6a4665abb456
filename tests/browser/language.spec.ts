import { linkTo, LONG_LINK, packRun } from '../../src/app/exchange/links';
import { readEnglish, readTranslation } from '../../src/build/messages';
import { catalog } from '../../src/games/catalog';
import { WALK } from '../../src/trail/walk';
import { loadAll } from '../tools/games';
import { backupOf, botRun, playerRecord } from '../tools/runs';
import { expect, expectPhase, openGame, test, unfoldAll } from './arcade';
import { controlFrames } from './frames';
import { listen } from './reading';

// Every screen and game on a small phone: in the longest words, in a script without spaces, and from right to left.

const games = await loadAll();
const [egg] = games;
const english = readEnglish();
const [ANN, BO] = ['Аня', 'Боря'];
const PLAYERS = [playerRecord('1', ANN), playerRecord('2', BO)];

/** The same in every language: names, what is printed on a pad or a key, formats, a seed, and an address. */
const NAMES = ['Highwater Arcade', 'Highwater', 'Arcade', ...catalog.map(({ title }) => title)];
const CREDITED = 'p5\\.js|moeez-tariq|ceciliabarudi|Alex|Allegro|Flash';
const UNTRANSLATED = new RegExp(
  `${NAMES.join('|')}|${CREDITED}|\\b([LR][BTS]|Esc|Enter|Shift|Safari|CSV|JSON|HTTPS|QR|ZIP|MB|s[\\da-z]{10})\\b|http\\S+`,
  'g',
);

/** How to name a control in a language, and to tell English from it. */
function readerOf(id) {
  const translation = readTranslation(id);
  const said = (text) => {
    const { catalogue, key } = english.find((message) => message.text === text);
    const translated = translation.find((message) => message.catalogue === catalogue && message.key === key);
    return translated.text.replace(/\s*{name}\s*/, '');
  };
  const englishOnly = new Set(english.map(({ text }) => text));
  for (const { text } of translation) englishOnly.delete(text);
  // German shares English's letters, so only the other two can show up words from outside the catalogues.
  const isEnglish = (text) => {
    const rest = text.replace(UNTRANSLATED, '');
    return id === 'de' ? englishOnly.has(rest) : /[a-z]{2}/i.test(rest);
  };
  return { said, isEnglish };
}

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.addInitScript(listen));

async function look(page) {
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 50));
    await document.fonts.ready;
    window.noteOverflow();
  });
}

/** Opens each route, waits for something that shows only once its content has come, and opens every fold. */
async function walk(page, routes) {
  for (const [route, sign] of routes.filter(Boolean)) {
    await page.goto(route);
    await page.locator(sign).first().waitFor();
    await unfoldAll(page);
    await look(page);
  }
}

async function faultsOn(page, isEnglish) {
  const { texts, misfits } = await page.evaluate(() => ({ texts: [...window.texts], misfits: [...window.misfits] }));
  return [...texts.filter(isEnglish), ...misfits];
}

const runOf = (loaded, more = {}) => botRun(loaded, { id: '11', seed: '7', playerId: '1', playerName: ANN, ...more });

/** Each game's is played once, for all the languages. */
const wholeRuns = {};

test('the walk finds English in text, labels, the title and on a canvas, and text that does not fit', async ({
  page,
}) => {
  await openGame(page, 'uncharted');
  await walk(page, [['#/games/crack-the-egg/how-to-play', '.legend']]);
  await page.evaluate(() => {
    const button = document.querySelector('main').appendChild(document.createElement('button'));
    button.textContent = 'Overlong';
    button.style.cssText = 'width: 20px; white-space: nowrap';
    new OffscreenCanvas(20, 20).getContext('2d').fillText('Overlong', 10, 10);
  });
  await look(page);
  const faults = (await faultsOn(page, readerOf('ar').isEnglish)).join('\n');
  const expected = [
    'Other controls',
    'Mute',
    ' · Highwater Arcade',
    'The Sea of',
    'canvas: Overlong',
    '“Overlong” leaves',
  ];
  expect(expected.filter((text) => !faults.includes(text))).toEqual([]);
});

for (const locale of ['de', 'zh-Hans', 'ar'])
  test.describe(locale, () => {
    const { said, isEnglish } = readerOf(locale);
    test.use({ locale });

    async function click(page, name) {
      await look(page);
      await page
        .getByRole('button', { name: said(name) })
        .last()
        .click();
    }

    async function importRuns(page, runs) {
      await page.goto('#/backup');
      const buffer = Buffer.from(JSON.stringify(backupOf(runs, { players: PLAYERS })));
      await page.locator('input[type=file]').setInputFiles({ name: '1', mimeType: 'application/json', buffer });
      await page.getByRole('button', { name: said('Undo import') }).waitFor();
      await look(page);
    }

    async function playAndQuit(page, result) {
      await look(page);
      await page.keyboard.press('Space');
      await expectPhase(page, 'playing');
      await look(page);
      await page.keyboard.press('Escape');
      await look(page);
      await page.getByRole('button', { name: said('Quit') }).press('Enter');
      await page.locator(result).waitFor();
      await look(page);
    }

    test('the pier’s screens fit, with no English', async ({ page, baseURL }) => {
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
      await look(page);
      for (const key of ['w', 'ArrowUp']) await page.keyboard.press(key);
      await expectPhase(page, 'playing');
      await page.keyboard.press('Escape');
      await click(page, 'Quit');
      await page.locator('.records a').first().waitFor();
      await look(page);

      await walk(page, [['#/cup', '.fixtures']]);
      await page.getByRole('button', { name: ANN }).click();
      await click(page, 'Start the cup');
      await click(page, 'Next turn');
      await expectPhase(page, 'ready');
      await page.locator('[data-back]').click();
      for (const name of ['Skip {name}', 'End the cup', 'End it']) await click(page, name);
      await page.locator('.hand-over canvas[data-painted]').waitFor();
      await look(page);

      await walk(page, [[`#/trail/${WALK[0].id}`, '[data-phase=ready]']]);
      await playAndQuit(page, '[data-save=saved]');
      expect(await faultsOn(page, isEnglish)).toEqual([]);
    });

    for (const loaded of games) {
      const { id, name, game, info, encore } = loaded;
      const mode = info.modes[0].id;
      test(`${name} fits, with no English, on its screens and throughout a run`, async ({ page }) => {
        const clock = await controlFrames(page);
        // A link to the game is playable without the words of any other screen.
        const held = page.waitForRequest('**/screens.json');
        const ready = page.locator('.ready-setup').waitFor();
        await page.route('**/screens.json', (route) => ready.then(() => route.continue()));
        await openGame(page, id, { mode });
        await Promise.all([held, ready]);
        await playAndQuit(page, '.result canvas[data-painted]');

        wholeRuns[name] ??= runOf(loaded, { bot: 'expert', difficulty: 'easy', maxTicks: encore ? 30_000 : 6000 });
        await importRuns(page, [wholeRuns[name]]);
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
          for (let frame = 0; !document.querySelector('[data-phase=over]'); frame++) {
            await window.runFrames(1, 100);
            if (frame % 50 === 0 || document.querySelector('.shown-offer')) window.noteOverflow();
          }
          for (let i = 0; i < 10; i++) await window.runFrames(1, 100);
        });
        expect(await faultsOn(page, isEnglish)).toEqual([]);
      });
    }
  });
