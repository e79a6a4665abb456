import { median } from '../tools/games';

const RUN_MS = 500;

/** Waits without a locator: Playwright would run its own large script for one, in the heap that is being weighed. */
const until = (page, selector, then = '') =>
  page.evaluate(`new Promise((resolve, reject) => {
    const deadline = performance.now() + 30000;
    (function look() {
      const found = document.querySelector(${JSON.stringify(selector)});
      if (found) resolve(void found${then});
      else if (performance.now() > deadline) reject(new Error(${JSON.stringify(`Nothing matched ${selector}`)}));
      else setTimeout(look, 20);
    })();
  })`);

const FRAMES_TO_READY = `new Promise((resolve) => {
  let frames = 0;
  document.querySelector('.again').click();
  (function look() { document.querySelector('[data-phase=ready] canvas') ? resolve(frames) : (frames++, requestAnimationFrame(look)); })();
})`;

/** The heap's bytes in compiled code, which grows as the engine warms up, and in the page's own data. */
async function heapParts(session) {
  let text = '';
  const add = ({ chunk }) => (text += chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', add);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { snapshot, nodes } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const parts = { code: 0, data: 0 };
  for (let i = 0; i < nodes.length; i += fields.length) {
    const type = types[nodes[i + fields.indexOf('type')]];
    if (type !== 'native') parts[type === 'code' ? 'code' : 'data'] += nodes[i + fields.indexOf('self_size')];
  }
  return parts;
}

async function census(page, session) {
  await page.goto('#/settings');
  await page.waitForTimeout(4000);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { metrics } = await session.send('Performance.getMetrics');
  const metric = (name) => metrics.find((each) => each.name === name).value;
  async function count(type) {
    const { result } = await session.send('Runtime.evaluate', {
      expression: `${type}.prototype`,
      objectGroup: 'census',
    });
    const { objects } = await session.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup: 'census',
    });
    // The prototypes of subclasses are found too.
    const instances = await session.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration: 'function () { return this.filter((each) => each !== each.constructor.prototype).length }',
    });
    await session.send('Runtime.releaseObjectGroup', { objectGroup: 'census' });
    return instances.result.value;
  }
  const { code, data } = await heapParts(session);
  return {
    'Heap, kB (≤ 1.2)': Math.round(metric('JSHeapUsedSize') / 1000),
    'Of which compiled code': Math.round(code / 1000),
    'Of which data': Math.round(data / 1000),
    Listeners: metric('JSEventListeners'),
    'Audio nodes': await count('AudioNode'),
    Canvases: await count('HTMLCanvasElement'),
  };
}

/** The app after 10 runs and route changes, and after 200, going round every game. */
export async function benchMemory({ browser, app, games }) {
  const page = await browser.newPage({ viewport: { width: 480, height: 800 }, baseURL: app, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const censuses = [];
  const waits = [];
  for (let i = 1; i <= 200; i++) {
    // Both counts are taken after the same ten games and screens.
    const step = i > 190 ? i - 190 : i;
    const { id } = games[step % games.length];
    await page.goto(`#/games/${id}/play?seed=run${i}`);
    await until(page, '[data-phase=ready]');
    await page.keyboard.press('Space');
    await until(page, '[data-phase=playing]');
    await page.waitForTimeout(RUN_MS);
    await page.keyboard.press('Escape');
    await until(page, '[data-restart] + button', '.click()');
    await until(page, '[data-save=saved]');
    waits.push(await page.evaluate(FRAMES_TO_READY));
    await page.goto([`#/games/${id}`, `#/leaderboards/${id}`, '#/'][step % 3]);
    await until(page, 'body:not(:has([data-phase])) h1');
    if (i === 10 || i === 200) censuses.push(await census(page, session));
  }
  await page.close();
  console.log(
    `\n“Play again” to a playable field: a median of ${median(waits)} frames, and at most ${Math.max(...waits)} (≤ 6).`,
  );
  const [early, late] = censuses;
  return Object.keys(early).map((name) => ({
    Count: name,
    'After 10': early[name],
    'After 200': late[name],
    Ratio: (late[name] / early[name]).toFixed(2),
  }));
}
