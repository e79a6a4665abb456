import { median } from '../tools/games';
import { against, metric, openPage, PHONE, quitRun, rendererScale, until } from './pages';

const RUNS = 200;
const RUN_MS = 200;

const FRAMES_TO_READY = `new Promise((resolve) => {
  let frames = 0;
  document.querySelector('.again').click();
  (function look() { document.querySelector('[data-phase=ready] > [data-painted]') ? resolve(frames) : (frames++, requestAnimationFrame(look)); })();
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

async function settle(page, session) {
  await page.goto('#/settings');
  await page.waitForTimeout(3000);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  await page.waitForTimeout(1000);
}

async function census(page, session) {
  await settle(page, session);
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
    'Heap without compiled code, kB (≤ 1.1)': Math.round(data / 1000),
    'Compiled code, kB': Math.round(code / 1000),
    Listeners: await metric(session, 'JSEventListeners'),
    'Audio nodes': await count('AudioNode'),
    Canvases: await count('HTMLCanvasElement'),
  };
}

/** A short run, "Play again", and a change of route. It gives the frames that "Play again" took. */
async function playOnce(page, { id, info }, i, step) {
  await page.goto(`#/games/${id}/play?mode=${info.modes[0].id}&seed=run${i}`);
  await until(page, '[data-phase=ready] > [data-painted]');
  await page.keyboard.press('Space');
  await until(page, '[data-phase=playing]');
  await page.waitForTimeout(RUN_MS);
  await quitRun(page);
  const frames = await page.evaluate(FRAMES_TO_READY);
  await page.goto([`#/games/${id}`, `#/leaderboards/${id}`, '#/'][step % 3]);
  await until(page, 'body:not(:has([data-phase])) h1');
  return frames;
}

/** The page's heap after 10 runs and route changes, and after 200, going round the originals. */
export async function benchHeap({ browser, app, games: all }) {
  const games = all.filter(({ encore }) => !encore);
  const { page, session } = await openPage(browser, { viewport: { width: 300, height: 500 }, baseURL: app });
  const [censuses, waits] = [[], []];
  for (let i = 1; i <= RUNS; i++) {
    // Both counts are taken after the same ten games and screens.
    const step = i > RUNS - 10 ? i - RUNS + 10 : i;
    waits.push(await playOnce(page, games[step % games.length], i, step));
    if (i === 10 || i === RUNS) censuses.push(await census(page, session));
  }
  await page.close();
  const [early, late] = censuses;
  return [
    `“Play again” gives a painted field in a median of ${median(waits)} frames, and at most ${Math.max(...waits)} (≤ 6).`,
    Object.keys(early).map((name, i) => ({
      Count: name,
      'After 10 runs': early[name].toLocaleString('en'),
      'After 200': late[name].toLocaleString('en'),
      Ratio: against(late[name] / early[name], i === 0 ? 1.1 : Infinity),
    })),
  ];
}

/** The renderer's memory at a phone's size. A round plays each of the seven: the originals, then the encores, by turns. */
export async function benchMemory({ browser, app, games }) {
  const { page, session } = await openPage(browser, { ...PHONE, baseURL: app });
  await page.goto('');
  const residentMb = await rendererScale(page);
  const rounds = [];
  for (let round = 1; round <= 10; round++) {
    const readings = [];
    for (const [i, loaded] of games.filter(({ encore = false }) => encore === (round % 2 === 0)).entries()) {
      await playOnce(page, loaded, round, i);
      readings.push(residentMb());
    }
    if (round !== 2 && round !== 10) continue;
    await settle(page, session);
    rounds.push({ 'The most during the round': Math.max(...readings), 'At rest after it (≤ 1.15)': residentMb() });
  }
  await page.close();
  const [early, late] = rounds;
  return [
    Object.keys(early).map((name, i) => ({
      'Renderer memory': name,
      'Round 2, MB': early[name].toFixed(0),
      'Round 10, MB': late[name].toFixed(0),
      Ratio: against(late[name] / early[name], i === 1 ? 1.15 : Infinity),
    })),
  ];
}
