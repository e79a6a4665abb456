import { median } from '../tools/games';
import { openScene, playScene, withRunId } from './live';
import { against, atLeast, byRelease, openPage, PHONE, quitRun, SLOWDOWN, titleOf, until } from './pages';
import { BARE_FEED, timeTouches } from './touches';

const ROUNDS = 3;
const COLD_ROUNDS = 5;
const TOUCH_ROUNDS = 2;
const SETTLE_MS = 700;
const SCREENS = { Hall: '', Trail: 'trail', Daily: 'daily', Leaderboards: 'leaderboards', Settings: 'settings' };

const FREEZES = `window.longest = 0;
new PerformanceObserver((list) => (longest = Math.max(longest, ...list.getEntries().map((task) => task.duration)))).observe({ type: 'longtask' })`;

/** `freeze` gives the longest task during some work, in ms. A browser reports none under 50. */
async function openPhone(browser, baseURL) {
  const { page, session } = await openPage(browser, { ...PHONE, baseURL }, SLOWDOWN);
  await page.addInitScript(FREEZES);
  async function freeze(work) {
    await page.evaluate('longest = 0');
    await work();
    return page.evaluate('new Promise((resolve) => setTimeout(() => resolve(longest), 50))');
  }
  /** The slowdown keeps a core busy, so a page that waits for its turn goes without it. */
  async function* wait() {
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    yield;
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  }
  return { page, freeze, wait };
}

const settled = (page) => until(page, 'h1, canvas').then(() => page.waitForTimeout(SETTLE_MS));

/** For each address, the median of a few cold visits' longest tasks, scrolling down the page. */
async function coldFreezes(browser, urls) {
  const tasks = urls.map(() => []);
  for (let round = 0; round < COLD_ROUNDS; round++)
    for (const [i, url] of urls.entries()) {
      const { page, freeze } = await openPhone(browser);
      const visit = async () => {
        await page.goto(url).then(() => settled(page));
        for (let step = 0; step < 6; step++)
          await page.evaluate('scrollBy(0, 400)').then(() => page.waitForTimeout(200));
      };
      tasks[i].push(await freeze(visit));
      await page.close();
    }
  return tasks.map(median);
}

/** A shared machine's speed drifts within a minute, so visits that are compared take their steps in turn. */
async function inTurn(visits) {
  for (;;) {
    const steps = [];
    for (const each of visits) steps.push(await each.next());
    if (steps.every(({ done }) => done)) return steps.map(({ value }) => value);
  }
}

/** A first visit to a game: its menu (an encore's is its how-to-play), a run's start, its busiest scene, and its result. */
async function* visit(browser, release, loaded) {
  const { first, busiest } = release.scenesOf(loaded);
  const { page, freeze, wait } = await openPhone(browser, await release.fed());
  const menu = `#/games/${loaded.id}${loaded.encore ? `/how-to-play?mode=${loaded.name}` : ''}`;
  const screens = [await freeze(() => page.goto(menu).then(() => settled(page)))];
  screens.push(await freeze(() => openScene(page, first)));
  const plays = [await freeze(() => playScene(page, first))];
  screens.push(await freeze(() => openScene(page, busiest)));
  const shares = [];
  plays.push(await freeze(async () => shares.push(await playScene(page, busiest))));
  async function* reopen(scene) {
    await page.evaluate(`void (location.hash = '#/settings')`).then(() => until(page, 'body:not(:has([data-phase]))'));
    yield* wait();
    await openScene(page, scene);
  }
  const ratio = await page.evaluate(
    `(({ width, clientWidth }) => width / clientWidth)(document.querySelector('[data-phase] > [data-painted]'))`,
  );
  screens.push(await freeze(() => quitRun(page).then(() => settled(page))));
  // Two seconds on a shared machine can be out by a fifth.
  for (let round = 1; round < ROUNDS; round++) {
    const again = withRunId(busiest, `again-${round}`);
    yield* reopen(again);
    shares.push(await playScene(page, again));
  }
  const touches = [];
  for (let round = 0; round < TOUCH_ROUNDS; round++) {
    yield* reopen(first);
    await playScene(page, { from: 0, to: 20 });
    touches.push(...(await timeTouches(page)));
  }
  await page.close();
  return { share: median(shares), ratio, touches, playMs: Math.max(...plays), screenMs: Math.max(...screens) };
}

/** The share of 60 frames a second that the bare canvas draws, and how soon it answers touches. */
async function visitBare(browser, url) {
  const { page } = await openPhone(browser);
  await page.goto(url).then(() => settled(page));
  const frames = await page.evaluate(`new Promise((resolve) => {
    let frames = 0;
    requestAnimationFrame(function count() { frames++; requestAnimationFrame(count); });
    setTimeout(() => resolve(frames), 2000);
  })`);
  await page.evaluate(BARE_FEED);
  const touches = await timeTouches(page);
  await page.close();
  return { share: Math.min(1, frames / 120), touches };
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

export async function benchPhone({ browser, releases, baselines, games }) {
  // Before any scene is looked for, since that leaves a false `document`, which would mislead the build.
  for (const { fed } of releases) await fed();
  const [p5] = await coldFreezes(browser, [`${baselines}p5.html`]);
  const screens = [];
  for (const [Screen, path] of Object.entries(SCREENS)) {
    const freezes = await coldFreezes(
      browser,
      releases.map(({ url }) => `${url}#/${path}`),
    );
    screens.push({ Screen, 'Freeze, × p5 (≤ 0.5)': byRelease(freezes, (ms) => against(ms / p5, 0.5)) });
  }
  const [bare, visits] = [[], []];
  for (const [i, { name }] of games.entries()) {
    if (i % 2 === 0) bare.push(await visitBare(browser, `${baselines}bare.html`));
    const named = (each) => each.name === name;
    visits.push(await inTurn(releases.map((release) => visit(browser, release, release.games.find(named)))));
  }
  const bareShare = median(bare.map(({ share }) => share));
  const [usual, worst] = [0.5, 0.95].map((share) =>
    percentile(
      bare.flatMap(({ touches }) => touches),
      share,
    ),
  );
  return [
    `p5 starts with a freeze of ${p5.toFixed(0)} ms. The bare canvas draws ${Math.round(100 * bareShare)}% of its frames, and answers a touch in ${usual.toFixed(0)} ms, or ${worst.toFixed(0)} at the 95th percentile.`,
    screens,
    visits.map((each, i) => ({
      Game: titleOf(games[i]),
      'Frames, × bare (≥ 0.95)': byRelease(each, ({ share }) => atLeast(share / bareShare, 0.95)),
      'Pixel ratio': byRelease(each, ({ ratio }) => ratio.toFixed(1)),
      'Touch, × bare (≤ 1.25)': byRelease(each, ({ touches }) => against(percentile(touches, 0.5) / usual, 1.25)),
      '95th percentile': byRelease(each, ({ touches }) => against(percentile(touches, 0.95) / worst, 1.25)),
      'Freeze in play, × p5 (≤ 0.2)': byRelease(each, ({ playMs }) => against(playMs / p5, 0.2)),
      'Menu, ready, resume, result (≤ 0.5)': byRelease(each, ({ screenMs }) => against(screenMs / p5, 0.5)),
    })),
  ];
}
