// The built app beside its baselines, in one run: npm run bench -- [part…] [game…]
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/find-browser';
import { loadAll } from '../tools/games';
import { startHost } from '../tools/static-host';
import { benchBackups } from './backups';
import { writeBaselines } from './baselines';
import { benchBoards } from './boards';
import { benchFields } from './fields';
import { benchFrames } from './frames';
import { benchHour } from './hour';
import { benchLatency } from './latency';
import { buildFed, FED } from './live';
import { benchLoading } from './loading';
import { benchHeap, benchMemory } from './memory';
import { benchPhone } from './phone';
import { benchReplays } from './replays';
import { benchRest } from './rest';

/** Each gives a list of sentences and tables. */
const PARTS = {
  loading: benchLoading,
  frames: benchFrames,
  phone: benchPhone,
  latency: benchLatency,
  fields: benchFields,
  rest: benchRest,
  replays: benchReplays,
  boards: benchBoards,
  backups: benchBackups,
  memory: benchMemory,
  heap: benchHeap,
  hour: benchHour,
};

function markdown(rows) {
  const heads = Object.keys(rows[0] ?? {});
  const lines = [heads, heads.map(() => '---'), ...rows.map((row) => Object.values(row))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const words = process.argv.slice(2);
const asked = words.filter((word) => word in PARTS);
const games = await loadAll(words.filter((word) => !(word in PARTS)));

writeBaselines('.output/baselines');
const [app, baselines] = await Promise.all([startHost(), startHost('.output/baselines')]);
const browser = await chromium.launch(launchOptions());
console.log(
  `Chromium ${browser.version()} without a GPU, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`,
);
let fedHost;
const fed = async () => (await (fedHost ??= buildFed().then(() => startHost(FED)))).url;
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const start = performance.now();
  try {
    const pieces = await PARTS[name]({ browser, app: app.url, fed, baselines: baselines.url, games });
    console.log(`\n## ${name}, in ${Math.round((performance.now() - start) / 1000)} s`);
    for (const piece of pieces) console.log(`\n${typeof piece === 'string' ? piece : markdown(piece)}`);
  } catch (error) {
    console.error(`\n## ${name} failed\n`, error);
    process.exitCode = 1;
    for (const context of browser.contexts()) await context.close();
  }
}
await Promise.all([browser.close(), app.stop(), baselines.stop(), fedHost?.then((host) => host.stop())]);
// A part that failed may have left a server or a profile open.
process.exit();
