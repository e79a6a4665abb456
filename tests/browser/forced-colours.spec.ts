import { linkTo, LONG_LINK, packRun } from '../../src/app/exchange/links';
import { localDay } from '../../src/formats/days';
import { loadGames } from '../tools/games';
import { backupOf, botRun, importFile, playerRecord } from '../tools/runs';
import { expect, expectPhase, joinNetwork, shownRoute, test, unfold } from './arcade';

const [egg] = await loadGames(['crack-the-egg']);
const EGG = egg.id;

test.use({ forcedColors: 'active', colorScheme: 'dark', reducedMotion: 'reduce' });

/** Runs in the page, whose forced ground is black, and names what cannot be made out on it. */
function lostParts() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const isLight = (colour) => {
    const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    return Math.max(red, green, blue) * alpha > 128;
  };
  const isFilled = ({ backgroundColor, backgroundImage }) => isLight(backgroundColor) || backgroundImage !== 'none';
  const isSeen = (each) => [null, '::before'].some((part) => isFilled(getComputedStyle(each, part)));
  const lost = {
    'is not filled': shown(
      `label:has([type=radio]:checked), :is(.chip, .player-picker *)[aria-pressed=true], [aria-current=true], [aria-current=page], .played,
       .rosette, .qr, .legend canvas, i:not(.swatch, .unwon, :has(svg), [aria-label="Not yet earned"]), .life:not(.lost)`,
    ).filter((each) => !isSeen(each)),
    'is drawn dark on dark': shown(
      'svg:not(.qr, .emblem, .hall-lamps, .hall-lamps *, .face *, .new-medal *) :is(path, polyline, circle, text):not(.water)',
    ).filter((each) => {
      const { fill, stroke } = getComputedStyle(each);
      return !isLight(fill === 'none' ? stroke : fill);
    }),
    'is blotted by its outline': shown('h1, h2').filter(
      (each) => getComputedStyle(each).webkitTextStrokeWidth !== '0px',
    ),
    'lets the page show through': shown('nav').filter((each) =>
      getComputedStyle(each).backgroundColor.startsWith('rgba'),
    ),
    'lies behind words': shown('.backdrop'),
  };
  return Object.entries(lost).flatMap(([fault, parts]) =>
    parts.map((each) => `${each.cloneNode().outerHTML} ${fault}`),
  );
}

test('in forced colours every screen keeps its choices, marks, charts and lettering', async ({ page, baseURL }) => {
  const by = (name, more) => botRun(egg, { playerId: name, playerName: name, date: Date.now(), ...more });
  const best = by('Ann', { id: 'best', bot: 'expert', maxTicks: 4000 });
  const daily = localDay();
  const runs = [
    best,
    by('Bo', { id: 'short' }),
    by('Ann', { id: 'daily', daily, board: `${best.row.board}~d${daily}` }),
  ];
  await importFile(page, backupOf(runs, { players: ['Ann', 'Bo'].map((name) => playerRecord(name, name)) }));
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function check(sign) {
    await page.locator(sign).first().waitFor();
    expect.soft(await page.evaluate(lostParts), `${page.url().slice(0, 99)} with ${sign}`).toEqual([]);
  }
  for (const [route, sign, fold] of [
    ['#/', '.tide-mark .disc'],
    [`#/games/${EGG}`, '.menu-panel'],
    [`#/games/${EGG}/how-to-play`, '.legend'],
    [`#/games/${EGG}/options`, '.options'],
    [`#/games/${EGG}/practice`, 'text=From the start'],
    [`#/games/${EGG}/side-by-side`, 'text=Take seats'],
    ['#/games/electric-rod/levels', '.level'],
    ['#/games/uncharted/look', '.swatch'],
    [`#/workshop/${EGG}?mode=overtime`, '.ramp', 'Every number'],
    ['#/workshop/electric-rod?tab=levels', '.editor-field'],
    ['#/runs/best', '.rosette', 'More'],
    ['#/runs/best/replay', '.seek i'],
    [`#/marks/${best.row.board}/bronze`, 'text=Bronze mark'],
    ['#/leaderboards', 'tr[data-player]'],
    [`#/leaderboards/${EGG}`, '.history'],
    ['#/daily', '.played', 'More'],
    ['#/players', '.earned'],
    ['#/players/Ann', '.records li'],
    ['#/settings', '.remaps', 'Keys'],
    ['#/backup', '[type=file]'],
    ['#/lost', '[role=alert]'],
    [linkTo(packRun(egg.game, best, 'Ann'), baseURL, LONG_LINK).link, 'text=Accept challenge'],
    ['#/cup', '.fixtures', 'Change the games'],
  ]) {
    await page.goto(route);
    if (fold) await unfold(page, fold);
    await check(sign);
  }
  await press('+ Ann');
  await press('Start the cup');
  await press('End the cup');
  await check('dialog');

  await joinNetwork(page);
  await page.goto('#/runs/short');
  await unfold(page, 'More');
  await press('Copy short link');
  await check('.qr');
  await page.goto('#/leaderboards');
  await press('Send my bests');
  await page.goto(await shownRoute(page));
  await check('text=Add to my boards');

  await page.goto(`#/games/${EGG}/play`);
  await check('.player-picker');
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  await page.keyboard.press('Escape');
  await check('.pause');
});

test('in forced colours the focus shows on what is already chosen', async ({ page }) => {
  await page.goto(`#/games/${EGG}/options`);
  for (const name of ['Classic', 'Normal']) {
    const radio = page.getByRole('radio', { name });
    const { x, y, width, height } = await radio.boundingBox();
    const look = () => page.screenshot({ clip: { x: x - 6, y: y - 6, width: width + 12, height: height + 12 } });
    await page.evaluate(() => document.fonts.ready);
    const before = await look();
    await radio.press('Shift');
    expect((await look()).equals(before), name).toBe(false);
  }
});
