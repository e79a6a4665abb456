import { householdYear } from '../tools/household';
import { importFile } from '../tools/runs';
import { expect, expectPhase, PHONE, test } from './arcade';

const year = await householdYear();

test.use({ reducedMotion: 'reduce' });

/** Runs a check of the hall as a newcomer finds it, and again with a household's year in it. */
async function emptyAndFull(page, check) {
  for (const sign of ['.disc.unwon', '.tide-mark.wet']) {
    await page.goto('#/');
    if (sign.includes('wet')) await page.getByRole('button', { name: 'Mira' }).click();
    await page.locator(sign).first().waitFor();
    await page.locator('a.ticket').waitFor();
    await page.evaluate(() => document.fonts.ready);
    await check();
    if (!sign.includes('wet')) await importFile(page, year);
  }
}

test('a laptop shows all seven cabinets with no scrolling', async ({ page }) => {
  await emptyAndFull(page, async () => {
    for (const size of [
      { width: 1280, height: 800 },
      { width: 1366, height: 768 },
    ]) {
      await page.setViewportSize(size);
      const needed = await page
        .locator('html')
        .evaluate((html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
      expect.soft(needed).toEqual(size);
      await expect(page.locator('.cabinet')).toHaveCount(7);
    }
  });
});

test.describe('on a phone with its bars showing', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('the thing to do now, the first Play and the nav show at once, and who plays stays in view', async ({
    page,
  }) => {
    await emptyAndFull(page, async () => {
      const links = page.locator('nav a');
      expect(await links.evaluateAll((all) => all.map(({ hash }) => hash))).toEqual([
        '#/',
        '#/trail',
        '#/daily',
        '#/leaderboards',
        '#/cup',
      ]);
      for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
      const nav = await page.locator('nav').boundingBox();
      for (const part of [page.locator('.ticket'), page.getByRole('link', { name: 'Play Crack the Egg' })]) {
        const { y, height } = await part.boundingBox();
        expect([y >= 0, y + height <= nav.y]).toEqual([true, true]);
      }
      await page.locator('.signpost').scrollIntoViewIfNeeded();
      for (const part of [
        page.getByRole('radiogroup', { name: 'Difficulty' }),
        page.getByRole('button', { pressed: true }),
      ])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    });
  });

  test('a difficulty and a game are one tap away, and a board and the daily’s special two', async ({ page }) => {
    const fromHall = async (...links) => {
      await page.goto('#/');
      for (const name of links) await page.getByRole('link', { name }).first().tap();
    };
    await fromHall();
    await page.getByRole('radio', { name: 'Gentle' }).tap();
    for (const links of [['Play Flappy'], ['Daily', 'Play the special']]) {
      await fromHall(...links);
      await expectPhase(page, 'ready');
      await expect(page.locator('.ready')).toContainText('Gentle');
    }
    await fromHall('Scores', /^Flappy$/);
    await expect(page.locator('tr[data-mark]')).toHaveCount(4);
  });

  test('no cabinet is blank while its game loads', async ({ page }) => {
    await page.route(/assets\/(flappy|aha)[^/]*\.js/, () => {});
    await page.goto('#/');
    const screen = page.locator('[data-game=flappy] .cabinet-screen');
    await expect(screen).toHaveCSS('background-image', /conic-gradient/);
    await expect(screen.locator('canvas')).toHaveCount(0);
  });
});
