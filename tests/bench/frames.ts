import { median } from '../tools/games';
import { BUSY_TICKS, openScene, playScene, scenesOf } from './live';
import { against, metric, openPage, SMALL, titleOf } from './pages';

const ROUNDS = 3;
const BARE_PIXELS = 480 * 800;

/** The main thread's ms a frame, in a page that is drawing. */
export async function frameMs({ page, session }, frames) {
  const before = await metric(session, 'TaskDuration');
  await page.evaluate(`new Promise((resolve) => {
    let left = ${frames};
    requestAnimationFrame(function frame() { --left > 0 ? requestAnimationFrame(frame) : resolve(); });
  })`);
  return (1000 * ((await metric(session, 'TaskDuration')) - before)) / frames;
}

async function baselineMs(browser, url) {
  const opened = await openPage(browser, SMALL);
  await opened.page.goto(url);
  await opened.page.waitForTimeout(300);
  const ms = await frameMs(opened, BUSY_TICKS);
  await opened.page.close();
  return ms;
}

/** Each round of a game is a new profile, so its first frames find nothing compiled or painted. */
export async function benchFrames({ browser, fed, baselines, games }) {
  const baseURL = await fed();
  const [bare, p5] = [[], []];
  const samples = games.map(() => ({ first: [], busiest: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    p5.push(await baselineMs(browser, `${baselines}p5.html`));
    for (const [i, loaded] of games.entries()) {
      if (i % 5 === 0) bare.push(await baselineMs(browser, `${baselines}bare.html`));
      const opened = await openPage(browser, { ...SMALL, baseURL });
      for (const [name, scene] of Object.entries(scenesOf(loaded))) {
        await openScene(opened.page, scene);
        samples[i][name].push(await playScene(opened, scene));
      }
      await opened.page.close();
    }
  }
  const ratio = (each) => median(each.map(({ ms }) => ms)) / median(bare);
  return [
    `The bare canvas takes ${median(bare).toFixed(2)} ms a frame, and p5 ${median(p5).toFixed(2)}.`,
    games.map((loaded, i) => ({
      Game: titleOf(loaded),
      'Area painted, × bare': (samples[i].first[0].pixels / BARE_PIXELS).toFixed(2),
      'First 90 frames, × bare (≤ 0.75)': against(ratio(samples[i].first), 0.75),
      'Busiest scene, × bare (≤ 0.75; an encore ≤ 1)': against(ratio(samples[i].busiest), loaded.encore ? 1 : 0.75),
      'Its mode': scenesOf(loaded).busiest.mode,
    })),
  ];
}
