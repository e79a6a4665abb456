import { setupOf } from '../../src/formats/rows';
import { decodeReplay } from '../../src/sim/replay';
import { startRun, stepRun } from '../../src/sim/run';
import { createRenderer } from '../../src/stage/renderer';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { median } from '../tools/games';
import { backupOf, botRun, importFile } from '../tools/runs';

const WINDOW_TICKS = 180;
/** A player comes to a scene by playing, with its code warm and its sprites painted. Every page gets this run-up. */
const LEAD_TICKS = 360;
const SAMPLE_TICKS = 6;
const ROUNDS = 5;
const SMALL = { width: 480, height: 800 };
const LARGE = { width: 1280, height: 800 };

/** The three seconds, in any mode of the expert's play on Normal or Hard, that make the most drawing calls. */
function busiestScene(loaded) {
  const { info, game } = loaded;
  let busiest = { calls: 0 };
  for (const { id: mode } of info.modes) {
    for (const difficulty of ['normal', 'hard']) {
      const record = botRun(loaded, { mode, difficulty, seed: `bench-${difficulty}`, bot: 'expert', maxTicks: 18_000 });
      const run = startRun(game, setupOf(record));
      const renderer = createRenderer(game, {
        look: {},
        preferences: () => ({ calm: false, shake: true, vibrate: false, options: {} }),
      });
      const ctx = fakeContext();
      const totals = [];
      for (const input of decodeReplay(record.replay)) {
        renderer.tick();
        stepRun(run, input, renderer.emit);
        if (run.ticks % SAMPLE_TICKS !== 0) continue;
        renderer.draw(ctx, { state: run.state, blend: 1, pointer: null, device: 'mouse' });
        totals.push(Object.values(ctx.calls).reduce((sum, count) => sum + count, 0));
        const calls = totals.at(-1) - totals.at(-1 - WINDOW_TICKS / SAMPLE_TICKS);
        const tick = run.ticks - WINDOW_TICKS;
        if (calls > busiest.calls && tick >= LEAD_TICKS) busiest = { calls, record, tick };
      }
    }
  }
  return busiest;
}

/** Main-thread time a frame, and the share of the frames due that were drawn, over 2.5 s of a page. */
async function sample(page, session, url, slowdown = 1) {
  await page.goto('about:blank');
  await page.goto(url);
  await page.waitForSelector('canvas');
  await page.waitForTimeout((1000 * LEAD_TICKS) / 60);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const taskSeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await taskSeconds();
  const frames = await page.evaluate(`new Promise((resolve) => {
    let count = 0, first;
    requestAnimationFrame(function frame(now) { count++; now - (first ??= now) < 2500 ? requestAnimationFrame(frame) : resolve(count); });
  })`);
  const ms = (1000 * ((await taskSeconds()) - before)) / frames;
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { ms, share: Math.min(1, frames / 150) };
}

export async function benchFrames({ browser, app, baselines, games }) {
  installFakeCanvas();
  const page = await browser.newPage({ viewport: SMALL, baseURL: app, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scenes = games.map(busiestScene);
  await importFile(page, backupOf(scenes.map((scene) => scene.record)));
  const pages = [
    { name: 'bare canvas', url: `${baselines}bare.html` },
    { name: 'p5', url: `${baselines}p5.html` },
    ...scenes.map(({ record: { row }, tick }) => ({
      name: `${row.game}, ${row.mode}`,
      url: `#/runs/${row.id}/replay?tick=${tick - LEAD_TICKS}`,
      isGame: true,
    })),
  ].map((entry) => ({ ...entry, small: [], large: [], slowed: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of pages) {
      await page.setViewportSize(SMALL);
      entry.small.push((await sample(page, session, entry.url)).ms);
      entry.slowed.push((await sample(page, session, entry.url, 4)).share);
      if (!entry.isGame) continue;
      await page.setViewportSize(LARGE);
      entry.large.push((await sample(page, session, entry.url)).ms);
    }
  }
  await page.close();
  const bare = median(pages[0].small);
  return pages.map(({ name, small, large, slowed }) => ({
    Scene: name,
    'ms a frame': median(small).toFixed(2),
    '× bare, 480×800 (≤ 0.75)': (median(small) / bare).toFixed(2),
    '× bare, 1280×800 (≤ 1.5)': large.length > 0 ? (median(large) / bare).toFixed(2) : '',
    'Frames drawn at 4× slowdown (≥ 95%)': `${Math.round(median(slowed) * 100)}%`,
  }));
}
