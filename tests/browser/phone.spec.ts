import { loadAll } from '../tools/games';
import { backupOf, botRun, importFile, playerRecord, runToOffer } from '../tools/runs';
import { expect, expectPhase, openGame, openOffer, PHONE, savedResult, stat, test } from './arcade';
import { controlFrames } from './frames';

const parts = await loadAll();
const GUARD_MS = 500;

test.use({ ...PHONE, reducedMotion: 'reduce' });

async function crash(page, flap) {
  const clock = await controlFrames(page);
  await openGame(page, 'flappy');
  await clock.hold();
  await flap();
  do await clock.ticks(1);
  while ((await page.locator('[data-phase]').getAttribute('data-phase')) !== 'over');
  return clock;
}

test('after a crash and the guard, one tap flies again, and the run is saved', async ({ page }) => {
  const tap = () => page.touchscreen.tap(195, 800);
  const clock = await crash(page, tap);
  await page.waitForTimeout(GUARD_MS);
  await tap();
  await clock.ticks(1);
  await expectPhase(page, 'ready');
  await clock.ticks(1);
  await expectPhase(page, 'playing');
  expect(await stat(page, 'ticks')).toBe(1);
  await page.goto('#/leaderboards/flappy');
  await expect(page.locator('tr[data-run]')).toHaveCount(1);
});

test('a key that is held through the ending skips nothing', async ({ page }) => {
  const clock = await crash(page, () => page.keyboard.down('Space'));
  await clock.release();
  await savedResult(page);
  await page.waitForTimeout(2 * GUARD_MS);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(page.locator('[data-outcome]')).toBeVisible();
});

test('on every kind of result the score and Play again need no scrolling', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const runs = parts.flatMap((loaded) =>
    [...new Set([loaded.info.modes[0], loaded.info.modes.at(-1)])].map(({ id: mode }) =>
      botRun(loaded, { mode, bot: 'expert', maxTicks: 3000, playerId: 'Ann', playerName: 'Ann' }),
    ),
  );
  await importFile(page, backupOf(runs, { players: ['Ann', 'Bo', 'Cy'].map((name) => playerRecord(name, name)) }));
  for (const { row } of runs) {
    await page.goto(`#/runs/${row.id}`);
    await expect(page.locator(`[data-game=${row.game}] [data-stat=ticks][data-value="${row.ticks}"]`)).toBeVisible();
    await expect(page.locator('[data-next-goal]')).toBeAttached();
    for (const part of [page.locator('[data-stat=score]'), page.getByRole('button', { name: 'Play again' })])
      await expect.soft(part, row.id).toBeInViewport({ ratio: 1 });
  }
});

/** The controls in a part that something else lies over, or that cannot be scrolled to. */
const coveredIn = (part) =>
  part.evaluate((root) =>
    [...root.querySelectorAll('button, a')]
      .filter((control) => {
        control.scrollIntoView({ block: 'center' });
        const { left, top, width, height } = control.getBoundingClientRect();
        const places = [0.15, 0.85].map((share) => document.elementFromPoint(left + width * share, top + height / 2));
        return width > 0 && !places.every((found) => control.contains(found));
      })
      .map((control) => control.textContent),
  );

const SMALL_SCREENS = [
  [375, 553, 100],
  [320, 568, 100],
  [390, 844, 200],
  [568, 320, 100],
];

/** Runs a check of what is open at each size of screen and of text. */
async function onSmallScreens(page, check) {
  for (const [width, height, text] of SMALL_SCREENS) {
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), text);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await check(`${width}×${height} at ${text}% text`);
  }
}

for (const part of parts) {
  test(`${part.name}: on small screens the prompt and the score are whole, and nothing covers the pause panel or a choice`, async ({
    page,
  }) => {
    await openGame(page, part.id, { mode: part.info.modes[0].id });
    await onSmallScreens(page, async (size) => {
      await expect(page.locator('.ready-setup')).toBeVisible();
      for (const shown of ['.ready', '.hud-score'])
        await expect.soft(page.locator(shown), size).toBeInViewport({ ratio: 0.99 });
    });
    await page.keyboard.press('Space');
    await expectPhase(page, 'playing');
    await page.keyboard.press('Escape');
    await onSmallScreens(page, async (size) => expect.soft(await coveredIn(page.locator('.pause')), size).toEqual([]));
    if (!part.encore) return;
    const run = runToOffer(part);
    await importFile(page, backupOf([run]));
    await openOffer(page, run);
    await onSmallScreens(page, async (size) => {
      // Turning the phone pauses.
      if (await page.locator('.pause').isVisible()) await page.keyboard.press('Escape');
      expect.soft(await coveredIn(page.locator('.offers')), size).toEqual([]);
    });
  });
}
