import { expect, fingers, PHONE, test } from './arcade';

const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 844, height: 390 },
];

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('no preview stays on the level once the finger has lifted', async ({ page, context }) => {
  const open = (tab) => tab.goto('#/workshop/cloud-breaker?tab=levels');
  const canvasOf = (tab) => tab.locator('.editor-field canvas[data-painted]');
  const picture = (tab) => canvasOf(tab).evaluate((element: HTMLCanvasElement) => element.toDataURL());
  await open(page);
  await page.waitForSelector('aside[aria-label=Notices]', { state: 'attached' });
  const box = await canvasOf(page).boundingBox();
  const touch = await fingers(page);
  await touch.down({ x: box.x + box.width * 0.3, y: box.y + box.height * 0.4 });
  await touch.up();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
  // A second tab shows the same draft, untouched. Either is painted again when a font arrives, so both are asked anew.
  const untouched = await context.newPage();
  await open(untouched);
  await expect.poll(async () => (await picture(page)) === (await picture(untouched))).toBe(true);
});

for (const size of SIZES) {
  test(`at ${size.width}×${size.height} the editors are large, and the wardrobe’s form is clear`, async ({ page }) => {
    await page.setViewportSize(size);
    for (const game of ['cloud-breaker', 'electric-rod']) {
      await page.goto(`#/workshop/${game}?tab=levels`);
      const { width, height } = await page.locator(`[data-game=${game}] .editor-field`).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThan(200);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
    }
    await page.goto('#/games/uncharted/look');
    await page.getByRole('radio').last().scrollIntoViewIfNeeded();
    const preview = await page.locator('.wardrobe-preview').boundingBox();
    if (size.width < size.height) expect(preview.y + preview.height).toBeLessThan(size.height * 0.4);
    else {
      expect(preview.x + preview.width).toBeLessThan(size.width / 2);
      expect(preview.height).toBeLessThan(size.height);
    }
  });
}
