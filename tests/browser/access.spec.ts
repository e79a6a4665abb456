import { AxeBuilder } from '@axe-core/playwright';
import { linkTo, LONG_LINK, packRun } from '../../src/app/exchange/links';
import { encodeBests } from '../../src/formats/bests-code';
import { loadAll } from '../tools/games';
import { householdYear } from '../tools/household';
import { backupOf, botRun, importFile, runToOffer } from '../tools/runs';
import { expect, expectPhase, openOffer, test, unfold, unfoldAll } from './arcade';

const parts = await loadAll();
const games = parts.filter(({ encore }) => !encore);
const NAME = 'W'.repeat(24);
const PLAYERS = [{ v: 1, id: 'w', name: NAME, speed: 100, games: {}, updated: 1 }];

// Reduced motion holds the scenes still, which also keeps this quick.
test.use({ reducedMotion: 'reduce', viewport: { width: 320, height: 640 } });

const runsOf = (loaded) => {
  const mode = loaded.info.modes.find(({ rankBy }) => rankBy === 'score').id;
  return ['a', 'b'].map((seed) => botRun(loaded, { mode, seed, playerId: 'w', playerName: NAME, maxTicks: 400 }));
};

async function faultsOn(page, name) {
  // Most routes are one page, which need not parse axe again.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'void 0' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${name}: ${id} at ${node.target.join()}: ${node.failureSummary}`),
  );
  const overflowPx = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  return overflowPx > 0 ? [...faults, `${name}: scrolls sideways by ${overflowPx} px`] : faults;
}

/** Each route is given with something that shows only once its content has come, and any fold to open. */
async function faultsAlong(page, routes) {
  const faults = [];
  for (const [route, sign, fold] of routes) {
    await page.goto(route);
    await page.locator(sign).first().waitFor();
    if (fold) await unfold(page, fold);
    faults.push(...(await faultsOn(page, route.slice(-60))));
  }
  return faults;
}

test('the pier’s screens pass axe, and fit 320 px', async ({ page }) => {
  const runs = parts.flatMap(runsOf);
  await importFile(page, backupOf(runs, { players: PLAYERS }));
  const packed = packRun(parts[0].game, runs[0], NAME);
  const { link } = linkTo(packed, page.url(), LONG_LINK);
  const routes = [
    ['#/', '.tide-mark.wet'],
    ['#/leaderboards', 'tr[data-player]'],
    ['#/cup', '.fixtures', 'Change the games'],
    ['#/daily', '.daily-special', 'More'],
    ['#/players', '.badge-shelf .chip'],
    ['#/settings', '.settings', 'Keys'],
    ['#/backup', '[type=file]'],
    ['#/lost', '[role=alert]'],
    ['#/players/w', 'h1'],
    [`#/bests/${encodeBests([packed])}`, 'text=Add to my boards'],
    [`#/marks/${runs[0].row.board}/bronze`, '.transport'],
    ['#/games/flappy/side-by-side', '.switch'],
    [link.replace(/challenge\/[^?]+/, '$&/replay'), '.transport'],
    ['#/cup', '.fixtures'],
  ];
  const faults = await faultsAlong(page, routes);
  for (const [name, sign] of [
    [NAME, '.entry'],
    ['Start the cup', '.hand-over .controls-list'],
    ['Skip', '.message'],
  ]) {
    await page.getByRole('button', { name }).click();
    await page.locator(sign).first().waitFor();
    faults.push(...(await faultsOn(page, name)));
  }
  expect(faults).toEqual([]);
});

test('with text twice as large and every fold open, the screens pass axe and fit a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%')),
  );
  const routes = [
    ['#/', 'a.ticket'],
    ['#/daily', '.daily-special'],
    ['#/leaderboards', '.aim'],
    ['#/cup', '.fixtures'],
    ['#/settings', '.settings'],
    ['#/games/uncharted', '.menu-panel'],
    ['#/players', '.badge-shelf .chip'],
    ['#/leaderboards/flappy', 'tr[data-mark]'],
  ];
  const lesser = [
    ['#/backup', '[type=file]'],
    ['#/players/guest', 'h1'],
    ['#/games/flappy/how-to-play', '.legend'],
    ['#/games/flappy/options', '.options fieldset small'],
    ['#/games/flappy/look', '.outfits[aria-busy=false]'],
    ['#/games/flappy/practice', 'text=From the start'],
    ['#/games/flappy/side-by-side', '.switch'],
    ['#/games/cloud-breaker/levels', '.level'],
    ['#/workshop/flappy', '.dial'],
    ['#/lost', '[role=alert]'],
  ];
  const faults = [];
  async function walk(...more) {
    for (const [route, sign] of [...routes, ...more]) {
      await page.goto(route);
      await page.locator(sign).first().waitFor();
      await unfoldAll(page);
      faults.push(...(await faultsOn(page, route)));
    }
  }
  await walk(...lesser);
  await importFile(page, await householdYear());
  await page.goto('#/');
  await page.getByRole('button', { name: 'Ann' }).click();
  await walk(['#/runs/armada-2-0', '[data-next-goal]'], ['#/runs/aha-0-0', '[data-next-goal]']);
  expect(faults).toEqual([]);
});

for (const loaded of parts) {
  const { id, name, game, encore } = loaded;
  test(`${name}: every screen passes axe in its theme, and fits 320 px`, async ({ page, baseURL }) => {
    const runs = runsOf(loaded);
    const [{ row }] = runs;
    const asked = encore ? [runToOffer(loaded)] : [];
    await importFile(page, backupOf([...runs, ...asked], { players: PLAYERS }));
    const own = encore ? `?mode=${name}` : '';
    const shared = [
      [`#/games/${id}`, '.menu-panel'],
      [`#/games/${id}/options`, '.options fieldset small'],
      game.menu.levelSelect && [`#/games/${id}/levels`, '.level'],
      [`#/games/${id}/look`, '.outfits[aria-busy=false]'],
      game.workshop?.loadEditor && [`#/workshop/${id}?tab=levels`, '.editor-field'],
    ];
    const routes = [
      ...(encore ? [] : shared),
      [`#/games/${id}/how-to-play${own}`, '.legend'],
      [`#/games/${id}/practice${own}`, 'text=From the start'],
      [`#/workshop/${id}${own}`, '.dial', 'Every number'],
      [`#/leaderboards/${id}?mode=${row.mode}`, '.history'],
      [`#/runs/${row.id}`, '[data-next-goal]', 'More'],
      [`#/runs/${row.id}/replay?tick=400`, '.transport'],
      [linkTo(packRun(game, runs[0], NAME), baseURL, LONG_LINK).link, 'text=Accept challenge'],
      [`#/games/${id}/play?rival=${row.id}`, '.ready'],
    ];
    const faults = await faultsAlong(page, routes.filter(Boolean));
    await page.keyboard.press('Space');
    await expectPhase(page, 'playing');
    await page.keyboard.press('Escape');
    await expectPhase(page, 'paused');
    faults.push(...(await faultsOn(page, 'paused')));
    for (const run of asked) {
      await openOffer(page, run);
      faults.push(...(await faultsOn(page, 'offer')));
    }
    expect(faults).toEqual([]);
  });
}

const coloursOf = (locator) =>
  locator.evaluateAll((all) =>
    all.map((each) => [getComputedStyle(each).color, getComputedStyle(each).backgroundColor]),
  );

test('a drop-down list brings its own background in every theme', async ({ page }) => {
  for (const { id } of games) {
    await page.goto(`#/leaderboards/${id}?device=mouse`);
    await page.locator(`[data-game=${id}]`).getByRole('button', { name: 'Filters' }).click();
    await page.getByLabel('Device').waitFor();
    for (const [ink, paper] of await coloursOf(page.locator('option')))
      expect(paper).not.toMatch(new RegExp(`rgba|${ink.replace(/[()]/g, '.')}`));
  }
});
