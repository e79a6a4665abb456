import { expect, fingers, PHONE, test } from './arcade';

const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 844, height: 390 },
];

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('no preview stays on the level once the finger has lifted', async ({ page }) => {
  await page.goto('#/workshop/cloud-breaker?tab=levels');
  await page.waitForSelector('aside[aria-label=Notices]', { state: 'attached' });
  const canvas = page.locator('.editor-field canvas');
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const box = await canvas.boundingBox();
  const touch = await fingers(page);
  await touch.down({ x: box.x + box.width * 0.3, y: box.y + box.height * 0.4 });
  await touch.up();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
  const lifted = await picture();
  await page.reload();
  await expect.poll(async () => (await picture()) === lifted).toBe(true);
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
