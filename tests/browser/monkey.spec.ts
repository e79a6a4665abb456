import { catalog, encoreOf } from '../../src/games/catalog';
import { createRandom, randomInt, randomPick } from '../../src/sim/random';
import { expect, fingers, test } from './arcade';

const ROUNDS = process.env.HIGHWATER_LONG ? 10 : 1;
const ACTS = 12;
const KEYS = [
  'Space',
  'Space',
  'Enter',
  'Escape',
  'Tab',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'KeyP',
  'KeyR',
  'KeyM',
  'KeyA',
];

const SHARED = ['', 'leaderboards', 'daily', 'players', 'settings', 'backup'];
const routesOf = (id) => [
  `games/${id}/play`,
  `games/${id}/play?bot=novice`,
  `games/${id}`,
  `games/${id}/options`,
  `workshop/${id}?tab=levels`,
  `leaderboards/${id}`,
];
const ENCORES = catalog.map((info) => `games/${info.id}/play?mode=${encoreOf(info).id}`);
const ROUTES = process.env.HIGHWATER_LONG
  ? [...SHARED, ...ENCORES, ...catalog.flatMap(({ id }) => routesOf(id))]
  : [...SHARED, ...ENCORES, ...catalog.flatMap(({ id }, i) => [routesOf(id)[0], routesOf(id)[1 + (i % 5)]])];

test.use({ sound: true, hasTouch: true, viewport: { width: 700, height: 500 } });

for (let round = 0; round < ROUNDS; round++) {
  test(`@stress, monkey ${round}: no uncaught error on any route, and no run shown as saved is lost or doubled`, async ({
    page,
    baseURL,
  }) => {
    test.setTimeout(600_000);
    const random = createRandom(`${round}`, 'monkey');
    const touch = await fingers(page);
    const saved = new Set();
    const place = () => ({
      x: randomInt(random, 0, page.viewportSize().width - 1),
      y: randomInt(random, 0, page.viewportSize().height - 1),
    });
    const key = () => page.keyboard.press(randomPick(random, KEYS));
    const click = ({ x, y } = place()) => page.mouse.click(x, y);
    const drag = () =>
      touch
        .down(place())
        .then(() => touch.move(place()))
        .then(() => touch.up());
    const acts = [
      ...[key, key, key, key, click, click, click, drag, drag],
      () => page.setViewportSize({ width: randomInt(random, 320, 900), height: randomInt(random, 320, 700) }),
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      () => randomPick(random, [() => page.goBack(), () => page.goForward(), () => page.reload()])(),
    ];
    async function read() {
      if (!page.url().startsWith(baseURL)) await page.goto('');
      return page.evaluate(() => ({
        fault: /Something went wrong.*|hit a fault.*/.exec(document.body.textContent)?.[0],
        id: document.querySelector('[data-save=saved]') && location.hash.split('/')[2],
      }));
    }
    async function look() {
      // A sideways drag can be the browser's own Back, which may leave the page as it is being read.
      const { fault, id } = await read().catch(() => page.waitForTimeout(500).then(read));
      expect(fault).toBeUndefined();
      if (id) saved.add(id);
    }
    // A window that fills the screen cannot be resized.
    await page.addInitScript(() => void (Element.prototype.requestFullscreen = async () => {}));
    // Deleting is the one act that may rightly take a run away.
    await page.addInitScript(() =>
      addEventListener(
        'click',
        (event) => event.target.closest?.('[aria-label^=Delete]') && event.stopPropagation(),
        true,
      ),
    );

    for (const route of ROUTES) {
      await page.goto(`#/${route}`);
      await page.waitForSelector('h1', { state: 'attached' });
      for (let i = 0; i < ACTS; i++) {
        await randomPick(random, acts)();
        await look();
      }
      if ((await page.locator('[data-phase=playing]').count()) > 0)
        await page.evaluate(() => dispatchEvent(new Event('blur')));
      if ((await page.locator('.pause').count()) === 0) continue;
      await page.getByRole('button', { name: 'Quit' }).click();
      await page.waitForSelector('[data-save=saved]');
      await look();
    }

    await page.goto('#/backup');
    const { ids, counted } = await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('highwater-arcade').onsuccess = ({ target }) => {
            const reading = target.result.transaction(['runs', 'tallies']);
            const [runs, tallies] = [reading.objectStore('runs').getAllKeys(), reading.objectStore('tallies').getAll()];
            reading.oncomplete = () =>
              resolve({ ids: runs.result, counted: tallies.result.reduce((sum, total) => sum + total.runs, 0) });
          };
        }),
    );
    expect(saved.size).toBeGreaterThan(0);
    expect(ids).toEqual(expect.arrayContaining([...saved]));
    expect(counted).toBe(ids.length);
  });
}
