import { translatedLocales } from '../../src/build/messages';
import { backupOf, playerRecord } from '../tools/runs';
import { expect, openGame, PHONE, test } from './arcade';

// Where a small phone has least room for words, in every language.

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

/** The box of each element's text, beside its own. */
const measure = (locator) =>
  locator.evaluateAll(async (elements) => {
    await document.fonts.ready;
    return elements.map((element) => {
      const range = document.createRange();
      range.selectNodeContents(element.querySelector('span, bdi') ?? element);
      const [text, box] = [range, element].map((each) => each.getBoundingClientRect().toJSON());
      return { words: element.textContent, text, box };
    });
  });

for (const locale of translatedLocales())
  test.describe(locale, () => {
    test.use({ locale });

    test('the tabs of modes keep apart, and the guest’s name is whole', async ({ page }) => {
      await page.goto('#/backup');
      const buffer = Buffer.from(JSON.stringify(backupOf([], { players: [playerRecord('1', 'Ann')] })));
      await page.locator('[type=file]').setInputFiles({ name: '1', mimeType: 'application/json', buffer });
      await page.getByRole('status').first().waitFor();
      await openGame(page, 'electric-rod');
      await page.locator('.player-picker .guest').waitFor();
      const places = await measure(page.locator('.tabs label:not(:has(.emblem)), .player-picker .guest'));
      expect(places.length).toBeGreaterThan(3);
      const isCramped = ({ text, box }) => text.left - box.left < 2 || box.right - text.right < 2;
      expect(places.filter(isCramped).map(({ words }) => words)).toEqual([]);
    });

    test('the way out of a lesson hides neither its field nor its gauge', async ({ page }) => {
      await page.goto('#/trail/rush-hour-lesson');
      await page.locator('.lesson-skip').waitFor();
      const [skip] = await measure(page.locator('.lesson-skip'));
      const [field, gauge] = await Promise.all(
        ['[data-phase]', '.gauge'].map((css) => page.locator(css).boundingBox()),
      );
      expect(skip.box.bottom).toBeLessThanOrEqual(field.y);
      expect(skip.box.left).toBeGreaterThanOrEqual(gauge.x + gauge.width);
      expect(gauge.width).toBeGreaterThan(70);
    });
  });

test.describe('from right to left', () => {
  test.use({ locale: 'ar' });

  test('a game’s title lines up with the rest of the leaderboards’ top card', async ({ page }) => {
    await page.goto('#/leaderboards');
    await page.locator('.aim').waitFor();
    const [title, setup] = await measure(page.locator('.aim p > :not(strong)'));
    expect(title.text.right).toBeCloseTo(setup.text.right, 0);
  });
});
