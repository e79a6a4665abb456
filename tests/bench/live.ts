import { toBase64 } from '../../src/formats/base64';
import { setupOf } from '../../src/formats/rows';
import { decodeReplay } from '../../src/sim/replay';
import { questionOf, startRun, stepRun } from '../../src/sim/run';
import { createRenderer } from '../../src/runtime/renderer';
import { localKey } from '../../src/storage/local';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { botRun } from '../tools/runs';
import { until } from './pages';

// Live play by the expert bot, in a release's fed build.

const FIRST_TICKS = 90;
const BUSY_TICKS = 120;
/** A resumed run has none of its sprites painted and no sparks in the air, so it plays this long before it is timed. */
const LEAD_TICKS = 60;
/** Play goes on for this long after a scene, so that there is a run to quit. */
const TAIL_TICKS = 120;
/** As long as the quickest player looks at a new field. */
const READY_MS = 300;
const SAMPLE_TICKS = 30;

/** A bot's run, with the drawing calls of every 30th tick and the ticks that wait on a choice. */
function survey(loaded, options) {
  const record = botRun(loaded, options);
  const inputs = decodeReplay(record.replay);
  const run = startRun(loaded.game, setupOf(record));
  const preferences = () => ({ calm: false, shake: true, vibrate: false, options: {} });
  const renderer = createRenderer(loaded.game, { look: {}, preferences });
  const [calls, choices] = [[], []];
  for (const input of inputs) {
    if (questionOf(run.state)) choices.push(run.ticks);
    if (run.ticks % SAMPLE_TICKS === 0) {
      const ctx = fakeContext();
      renderer.draw(ctx, { state: run.state, blend: 1, pointer: null, device: 'mouse' });
      calls.push(Object.values(ctx.calls).reduce((sum, count) => sum + count, 0));
    }
    renderer.tick(run.state);
    stepRun(run, input, renderer.emit);
  }
  return { options, inputs, calls, choices };
}

function sceneOf(loaded, { options, inputs }, start, from, to) {
  const { row, replay } = botRun(loaded, { ...options, maxTicks: start });
  const { mode, difficulty, seed } = options;
  const query = new URLSearchParams({ mode, difficulty, seed, ...(start > 0 && { resume: row.id }) });
  return {
    mode,
    address: `#/games/${loaded.id}/play?${query}`,
    note: start > 0 && [localKey(`journal:${row.id}`), { row, stage: 'left', from: 0, replay: toBase64(replay) }],
    inputs: inputs.slice(start, to + TAIL_TICKS),
    start,
    from,
    to,
  };
}

/** The start of a game's first mode, and the two seconds that make the most drawing calls in any, on Normal or Hard. */
function findScenes(loaded) {
  installFakeCanvas();
  const maxTicks = (loaded.encore ? 15 : 4) * 3600;
  const runs = loaded.info.modes.flatMap(({ id: mode }) =>
    ['normal', 'hard'].map((difficulty) =>
      survey(loaded, { mode, difficulty, seed: `bench-${difficulty}`, bot: 'expert', maxTicks }),
    ),
  );
  const windows = runs.flatMap((run) =>
    run.calls.flatMap((_, i) => {
      const from = i * SAMPLE_TICKS;
      const [start, end] = [from - LEAD_TICKS, from + BUSY_TICKS + TAIL_TICKS];
      if (start <= 0 || end >= run.inputs.length || run.choices.some((tick) => tick >= start && tick <= end)) return [];
      return { run, from, calls: run.calls.slice(i, i + BUSY_TICKS / SAMPLE_TICKS).reduce((sum, each) => sum + each) };
    }),
  );
  const { run, from } = windows.reduce((most, each) => (each.calls > most.calls ? each : most));
  return {
    first: sceneOf(loaded, runs[0], 0, 0, FIRST_TICKS),
    busiest: sceneOf(loaded, run, from - LEAD_TICKS, from, from + BUSY_TICKS),
  };
}

const found = new Map();

export function scenesOf(loaded) {
  if (!found.has(loaded)) found.set(loaded, findScenes(loaded));
  return found.get(loaded);
}

/** The same resumed scene as another run, since one that has been saved cannot be resumed. */
export const withRunId = (scene, id) => JSON.parse(JSON.stringify(scene).replaceAll(scene.note[1].row.id, id));

// `reached` resolves at a tick. Frames are counted apart from ticks, since hit-stop and slow motion draw frames with none.
const feeder = ({ inputs, start }) => `{
  const inputs = ${JSON.stringify(inputs)}, waiting = new Map();
  let frames = 0;
  window.countFrames = function count() {
    frames++;
    if (waiting.size > 0) requestAnimationFrame(count);
  };
  window.reached = (tick) => new Promise((resolve, reject) => {
    waiting.set(tick, resolve);
    setTimeout(reject, 60000, new Error('The run did not reach tick ' + tick));
  });
  window.feed = (tick) => {
    waiting.get(tick)?.({ frames, ms: document.timeline.currentTime });
    waiting.delete(tick);
    return inputs[tick - ${start}];
  };
}`;

/** Opens a scene in the fed build, up to the press that would start it. */
export async function openScene(page, scene) {
  if (page.url() === 'about:blank') await page.goto('#/settings');
  if (scene.note) await page.evaluate(([key, note]) => localStorage.setItem(key, JSON.stringify(note)), scene.note);
  await page.evaluate(feeder(scene));
  await page.evaluate((address) => void (location.hash = address), scene.address);
  await until(page, scene.note ? '[data-phase=paused]' : '[data-phase=ready]');
  await until(page, '[data-phase] > [data-painted]');
  await until(page, '.backdrop[style], .surround');
  await page.waitForTimeout(READY_MS);
}

/** Plays an open scene, and gives the share of 60 frames a second that it drew. */
export async function playScene(page, { from, to }) {
  await page.evaluate(`window.marks = Promise.all([reached(${from}), reached(${to})]); countFrames()`);
  await page.keyboard.press('Space');
  const [first, last] = await page.evaluate('marks');
  return Math.min(1, (last.frames - first.frames) / Math.round((last.ms - first.ms) * 0.06));
}
