import { test as base, expect } from '@playwright/test';
import { startHost } from '../tools/static-host';

export { expect };

/** Every test gets the built app from a sub-folder, and fails on an uncaught error or a request to anywhere else. */
export const test = base.extend({
  host: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const host = await startHost();
      await provide(host);
      await host.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ host }, provide) => provide(host.url),
  // A page makes its game's whole soundtrack anew, so only the tests that are to hear it have sound.
  sound: [false, { option: true }],
  context: async ({ context, host, sound }, provide) => {
    if (!sound) await context.addInitScript('delete window.AudioBuffer; delete window.AudioContext');
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(host.url))
        faults.push(`request to ${request.url()}`);
    });
    await provide(context);
    expect(faults).toEqual([]);
  },
});

export const testWithSound = test.extend({ sound: true });

/** Has the host say that it is on a home network, as the command does. Links then lead there, and show a QR code. */
export const joinNetwork = (page) =>
  page.context().route('**/network.json', (route) => route.fulfill({ json: { addresses: ['http://arcade.test/'] } }));

/** The route of the link that is on show. */
export const shownRoute = async (page) => new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()).hash;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const expectPhase = (page, phase, timeout?) =>
  expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase, { timeout });

export const stat = async (page, name) => Number(await page.locator(`[data-stat=${name}]`).getAttribute('data-value'));

export async function openGame(page, game, query = {}) {
  await page.goto(`#/games/${game}/play?${new URLSearchParams(query)}`);
  await expectPhase(page, 'ready');
}

/** Practises from the end of a stored `runToOffer`, and waits until its choices can be picked. */
export async function openOffer(page, { row }) {
  await openGame(page, row.game, { practice: row.id, tick: row.ticks });
  await page.keyboard.press('Space');
  await expect(page.locator('[data-offer]').first()).toBeEnabled();
}

/** Waits for a saved result, and returns it. */
export async function savedResult(page, timeout = 90_000) {
  await expect(page.locator('[data-save=saved]')).toBeVisible({ timeout });
  return {
    id: decodeURIComponent(page.url().split('/runs/')[1].split('?')[0]),
    outcome: await page.locator('[data-outcome]').getAttribute('data-outcome'),
    score: await stat(page, 'score'),
    ticks: await stat(page, 'ticks'),
  };
}

export const unfold = (page, name) => page.locator('summary', { hasText: name }).click();

export const unfoldAll = (page) =>
  page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

export async function quit(page) {
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Quit' }).click();
  return savedResult(page);
}

/** Follows the result screen's link to its board, and finds the run there. */
export async function expectOnBoard(page, id) {
  await page.getByRole('link', { name: 'Leaderboard', exact: true }).click();
  await expect(page.locator(`tr[data-run="${id}"]`)).toBeVisible();
}

export async function expectApart(one, other, note = '') {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  expect.soft(Math.min(across, down), `${one} and ${other} ${note}`).toBeLessThanOrEqual(0);
}

/** Every row of a table in the database. */
export const stored = (page, table) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open('highwater-arcade').addEventListener('success', ({ target: { result: db } }) => {
          db.transaction(name)
            .objectStore(name)
            .getAll()
            .addEventListener('success', ({ target }) => resolve(target.result));
          db.close();
        });
      }),
    table,
  );

/** Turns field pixels into page pixels. */
export async function fieldMapper(page, field) {
  const box = await page.locator('[data-phase] > canvas').boundingBox();
  return (x, y) => ({ x: box.x + (x * box.width) / field.width, y: box.y + (y * box.height) / field.height });
}

/** Turns a place in the field into page pixels, through the game's upright view. */
export async function uprightMapper(page, { upright }) {
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-view', 'upright');
  const at = await fieldMapper(page, upright.size);
  return (x, y, state?) => {
    const shown = upright.toView({ x, y }, state);
    return at(shown.x, shown.y);
  };
}

/** Watches the open replay to its end, and returns its last figures. */
export async function watch(page, clock) {
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await page.getByLabel('Speed').selectOption('4');
  while ((await page.locator('[data-phase]').getAttribute('data-phase')) !== 'over') await clock.ticks(50);
  return { score: await stat(page, 'score'), ticks: await stat(page, 'ticks') };
}

/** Watches a saved run in a window of another size, where it must end as it did. */
export async function expectReplayAt(page, clock, result, viewport = { width: 1280, height: 800 }) {
  await page.setViewportSize(viewport);
  await clock.hold();
  await page.goto(`#/runs/${result.id}/replay`);
  expect(result).toMatchObject(await watch(page, clock));
}

/** Real touch input, one finger for each id. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints = [...down.values()]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (at, id = 0) => down.set(id, { ...at, id }) && send('touchStart'),
    async move(at, id = 0) {
      down.set(id, { ...at, id });
      // The browser answers before it hands a move to the page, and holds back a touch's first small ones for good.
      await page.evaluate(`void (window.moved = new Promise((resolve) => {
        addEventListener('pointermove', () => resolve(), { once: true });
        setTimeout(resolve, 500);
      }))`);
      await send('touchMove');
      await page.evaluate('window.moved');
    },
    up(id = 0) {
      const lifted = down.get(id);
      down.delete(id);
      return send('touchEnd', [lifted]);
    },
  };
}

/** Plugs in a standard gamepad, which a browser cannot be given any other way. Call it before opening a page. */
export async function plugPad(page) {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: 'Test pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
  });
  const set = (index, pressed) =>
    page.evaluate(([i, on]) => void (window.pad.buttons[i].pressed = on), [index, pressed]);
  return {
    set,
    tilt: (x, y) => page.evaluate((axes) => void (window.pad.axes = axes), [x, y, 0, 0]),
    // Pressed and released inside the page, so that a slow test cannot hold it long enough to repeat.
    press: (index) =>
      page.evaluate(async (i) => {
        for (const pressed of [true, false]) {
          window.pad.buttons[i].pressed = pressed;
          await new Promise((resolve) =>
            setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(resolve)), 40),
          );
        }
      }, index),
  };
}
