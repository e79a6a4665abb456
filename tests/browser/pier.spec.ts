import { AxeBuilder } from '@axe-core/playwright';
import { Pad } from '../../src/runtime/input/controls';
import { outfitsOf } from '../../src/games/outfits';
import { backupOf, importFile, playerRecord } from '../tools/runs';
import { loadStops } from '../tools/stops';
import { starRun } from '../tools/trail-runs';
import { expect, expectApart, expectPhase, fingers, PHONE, plugPad, test } from './arcade';

const stops = await loadStops();
const token = (page, { id }) => page.locator(`[data-stop="${id}"]`);
const walked = (count, row?) => stops.slice(0, count).map((stop) => starRun(stop, row));
/** Each game’s last stop, the pier’s last among them. */
const ENDED = [...new Set([...new Map(stops.map((stop) => [stop.game, stop])).values(), stops.at(-1)])].map((stop) =>
  starRun(stop),
);

async function openPier(page, runs, rest?) {
  await importFile(page, backupOf(runs, rest));
  await page.goto('#/trail');
  await expect(page.locator('[data-stop]')).toHaveCount(stops.length);
}

/** In forced colours the system chooses the ink, and axe reads the one that it replaced. */
async function axeFaults(page, forcedColors) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { 'target-size': { enabled: true }, 'color-contrast': { enabled: !forcedColors } } })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join()}: ${node.failureSummary}`),
  );
}

test('the pier opens on the next stop at every size, with nothing over it, and loads no game', async ({ page }) => {
  const count = Math.floor(stops.length * 0.7);
  await openPier(page, walked(count));
  const next = token(page, stops[count]);
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [844, 390],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await page.reload();
    await expect(next).toBeFocused();
    await expect(next).toBeInViewport({ ratio: 1 });
    expect((await next.boundingBox()).width).toBeGreaterThanOrEqual(44);
    for (const other of ['.nav', '.onward', 'h1']) await expectApart(next, page.locator(other), `at ${width}`);
    for (const other of ['.nav', '.onward', '.top-bar .star-count'])
      await expectApart(page.locator('h1'), page.locator(other), `at ${width}`);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
  }
  const scripts = await page.evaluate(() =>
    Promise.all(
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .map(async ({ name }) => (await fetch(name)).text()),
    ),
  );
  expect(scripts.filter((script) => script.includes('sign-rail'))).toHaveLength(1);
  // Only a game has a demonstration's seed.
  expect(scripts.filter((script) => /seed:.hall./.test(script))).toHaveLength(0);
});

test('keys, a pad and a wheel walk the path, and Enter plays', async ({ page }) => {
  const pad = await plugPad(page);
  await openPier(page, walked(1));
  await expect(token(page, stops[1])).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(token(page, stops[2])).toBeFocused();
  await page.keyboard.press('End');
  await expect(page.getByRole('button', { name: /The fireworks start/ })).toBeInViewport();
  await page.keyboard.press('Home');
  await expect(token(page, stops[0])).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  for (const stop of stops.slice(1, 14)) {
    await pad.press(Pad.right);
    await expect(token(page, stop)).toBeFocused();
  }
  await page.keyboard.press('Home');
  await expect.poll(() => page.locator('.pier').evaluate((pier) => pier.scrollLeft)).toBe(0);
  await page.mouse.move(400, 200);
  await page.mouse.wheel(0, 900);
  await expect(token(page, stops[0])).not.toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`#/trail/${stops[0].id}$`));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('stars that fly in leave the page as wide as the phone, and the nav in sight', async ({ page }) => {
    const run = starRun(stops[0]);
    await openPier(page, [run]);
    await page.goto(`#/runs/${run.row.id}`);
    const widest = await page.locator('[data-stars="3"].stop-result').evaluate((result) => {
      for (const star of result.querySelectorAll('.won')) {
        star.style.animationName = 'none';
        star.getAnimations();
        Object.assign(star.style, { animationName: '', animationPlayState: 'paused' });
      }
      return document.documentElement.scrollWidth;
    });
    expect(widest).toBe(PHONE.viewport.width);
    await expect(page.locator('nav')).toBeInViewport({ ratio: 1 });
  });

  test('a thumb scrolls the pier, and plays nothing that it crosses', async ({ page }) => {
    await page.goto('#/trail');
    const { x, y } = await token(page, stops[0]).boundingBox();
    const thumb = await fingers(page);
    await thumb.down({ x: x + 60, y: y + 30 });
    for (const left of [40, 10, -20]) await thumb.move({ x: x + left, y: y + 30 });
    await thumb.up();
    await expect.poll(() => page.locator('.pier').evaluate((pier) => pier.scrollLeft)).toBeGreaterThan(30);
    await expect(page).toHaveURL(/#\/trail$/);
  });
});

test('what is lit moves, unless motion is reduced', async ({ page }) => {
  await openPier(page, walked(4));
  const moving = () =>
    page.evaluate(() =>
      document
        .getAnimations()
        .filter(({ effect }) => effect.target.closest('.scenery'))
        .map(({ effect }) => 'lit' in effect.target.parentElement.dataset),
    );
  await expect.poll(async () => new Set(await moving())).toEqual(new Set([true]));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moving).toEqual([]);
});

for (const { name, forcedColors, fontSize = '' } of [
  { name: 'as it is' },
  { name: 'in forced colours', forcedColors: 'active' },
  { name: 'with text at 200%', fontSize: '200%' },
]) {
  test(`the pier, the fireworks and the looks pass axe ${name}, and fit 320 px`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce', forcedColors });
    await page.setViewportSize({ width: 320, height: 640 });
    await openPier(page, [...ENDED.map((run) => ({ ...run, row: { ...run.row, playerId: 'w' } })), ...walked(1)], {
      players: [playerRecord('w', 'W'.repeat(24))],
    });
    await page.evaluate((size) => void (document.documentElement.style.fontSize = size), fontSize);
    for (const [route, sign] of [
      ['#/trail', '.walkers bdi'],
      ['#/trail?fireworks', '.ending-clip [data-painted]'],
      ['#/games/flappy/look', '.outfits[aria-busy=false]'],
    ]) {
      await page.goto(route);
      await page.locator(sign).first().waitFor();
      expect(await axeFaults(page, forcedColors), route).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(320);
    }
  });
}

test('the fireworks play over the player’s own moments, one after another, and lead to the hunt', async ({ page }) => {
  await openPier(page, ENDED);
  await page.getByRole('link', { name: 'Watch the fireworks' }).click();
  const clip = page.locator('.ending-clip [data-painted]');
  const first = await clip.elementHandle();
  const pixels = () => first.evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await expect.poll(pixels).not.toBe(before);
  await expect.poll(() => first.evaluate((canvas) => canvas.isConnected), { timeout: 60_000 }).toBe(false);
  await expect(clip).toBeVisible();
  await page.getByRole('link', { name: `Hunt the last ${3 * (stops.length - ENDED.length)} stars` }).click();
  await expect(page.locator('[aria-current=step]')).toHaveAttribute('data-stars', '0');
});

test('an outfit is fetched only when it is worn, and then shows in play', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => /outfits-/.test(request.url()) && fetched.push(request.url()));
  const toucanPixels = () =>
    page.locator('[data-phase] canvas').evaluate((canvas) => {
      const pixels = new Uint32Array(
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      return pixels.filter((pixel) => pixel === 0xff4a2a2b).length;
    });
  await page.goto('#/games/flappy/play');
  await expectPhase(page, 'ready');
  expect([await toucanPixels(), fetched]).toEqual([0, []]);
  await openPier(
    page,
    stops
      .filter(({ game }) => game === 'flappy')
      .slice(0, 3)
      .map((stop) => starRun(stop)),
  );
  await page.goto('#/games/flappy/look');
  await page.getByRole('radio', { name: outfitsOf('flappy')[0].title(), exact: true }).check();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.reload();
  await expect.poll(toucanPixels).toBeGreaterThan(20);
});
