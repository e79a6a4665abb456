import { expect } from '@playwright/test';
import { test } from './window';

/** Runs in the page. The brightest channel just inside the list's lower edge, where it has no letters. */
async function lightnessOfList(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const { x, width, bottom } = document.querySelector('select').getBoundingClientRect();
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.drawImage(picture, -Math.round(x + width / 2), -Math.round(bottom - 6));
  return Math.max(...context.getImageData(0, 0, 1, 1).data.slice(0, 3));
}

test('a drop-down list is dark under a dark theme’s pale letters', async ({ webkit }) => {
  await webkit.goto('#/games/electric-rod/side-by-side');
  await webkit.waitFor('select');
  expect(await webkit.evaluate(lightnessOfList, await webkit.screenshot())).toBeLessThan(128);
});
