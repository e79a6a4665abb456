import { median } from '../tools/games';
import { openScene, playScene, scenesOf } from './live';
import { against, longestTask, openPage, PHONE, quitRun, SLOWDOWN, titleOf, until } from './pages';

const ROUNDS = 3;
const SETTLE_MS = 700;

async function settled(page) {
  await until(page, '.backdrop[style]');
  await page.waitForTimeout(SETTLE_MS);
}

/** The median of a few cold loads' longest tasks. */
async function coldFreeze(browser, url, use) {
  const tasks = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { page } = await openPage(browser, PHONE, SLOWDOWN);
    tasks.push(await longestTask(page, () => page.goto(url).then(() => use(page))));
    await page.close();
  }
  return median(tasks);
}

async function walkHall(page) {
  await settled(page);
  for (let step = 0; step < 6; step++) {
    await page.evaluate('scrollBy(0, innerHeight / 2)');
    await page.waitForTimeout(300);
  }
}

/** A first visit to a game: its menu (an encore's is its how-to-play), a run's start, its result, and its busiest scene. */
async function visit(browser, baseURL, loaded) {
  const { first, busiest } = scenesOf(loaded);
  const opened = await openPage(browser, { ...PHONE, baseURL }, SLOWDOWN);
  const { page } = opened;
  const freeze = (work) => longestTask(page, work);
  const shares = [];
  const play = async (scene) => shares.push((await playScene(opened, scene)).share);
  const menu = `#/games/${loaded.id}${loaded.encore ? `/how-to-play?mode=${loaded.name}` : ''}`;
  const menuMs = await freeze(() => page.goto(menu).then(() => settled(page)));
  const startMs = await freeze(() => openScene(page, first).then(() => play(first)));
  await openScene(page, busiest);
  const busyMs = await freeze(() => play(busiest));
  const ratio = await page.evaluate(
    `(({ width, clientWidth }) => width / clientWidth)(document.querySelector('[data-painted]'))`,
  );
  const resultMs = await freeze(() => quitRun(page).then(() => settled(page)));
  await page.close();
  return { menuMs, playMs: Math.max(startMs, busyMs), resultMs, shares, ratio };
}

/** The share of 60 frames a second that the bare canvas draws on this profile. */
async function bareShare(browser, url) {
  const { page } = await openPage(browser, PHONE, SLOWDOWN);
  await page.goto(url);
  await page.waitForTimeout(SETTLE_MS);
  const frames = await page.evaluate(`new Promise((resolve) => {
    let frames = 0;
    requestAnimationFrame(function count() { frames++; requestAnimationFrame(count); });
    setTimeout(() => resolve(frames), 2000);
  })`);
  await page.close();
  return Math.min(1, frames / 120);
}

export async function benchPhone({ browser, fed, baselines, games }) {
  const baseURL = await fed();
  const p5 = await coldFreeze(browser, `${baselines}p5.html`, (page) => until(page, 'canvas'));
  const hall = await coldFreeze(browser, baseURL, walkHall);
  const bare = await bareShare(browser, `${baselines}bare.html`);
  const frozen = (ms) => against(ms / p5, 0.5);
  const drawn = (share) => (share < 0.965 ? `**${Math.round(100 * share)}%**` : `${Math.round(100 * share)}%`);
  const rows = [];
  for (const loaded of games) {
    const { menuMs, playMs, resultMs, shares, ratio } = await visit(browser, baseURL, loaded);
    rows.push({
      Game: titleOf(loaded),
      'Menu (≤ 0.5)': frozen(menuMs),
      'Play (≤ 0.5)': frozen(playMs),
      'Result (≤ 0.5)': frozen(resultMs),
      'Frames drawn at the start (≥ 97%)': drawn(shares[0]),
      'At the busiest (≥ 97%)': drawn(shares[1]),
      'Pixel ratio by then': ratio.toFixed(1),
    });
  }
  return [
    `p5’s start-up task takes ${p5.toFixed(0)} ms. The hall’s longest freeze is ${frozen(hall)} times that (≤ 0.5). The bare canvas draws ${Math.round(100 * bare)}% of its frames.`,
    rows,
  ];
}
