import { expect, test } from '@playwright/test';
import { bundleGolden, inNode } from '../golden/bundle';

test('golden runs give the same results and the same states in Chromium as in Node', async ({ page }) => {
  const script = await bundleGolden();
  const lines = await page.evaluate(script);
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.filter((line) => !line.endsWith(' as released'))).toEqual([]);
  expect(lines).toEqual(await inNode(script));
});
