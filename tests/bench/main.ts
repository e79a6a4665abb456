// The built app beside its baselines, in one run: npm run bench -- [part…] [game…]
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/find-browser';
import { loadGames } from '../tools/games';
import { startHost } from '../tools/static-host';
import { writeBaselines } from './baselines';
import { benchBoards } from './boards';
import { benchFrames } from './frames';
import { benchHour } from './hour';
import { benchLoading } from './loading';
import { benchMemory } from './memory';
import { benchReplays } from './replays';
import { benchRest } from './rest';

const PARTS = {
  loading: benchLoading,
  frames: benchFrames,
  replays: benchReplays,
  boards: benchBoards,
  rest: benchRest,
  memory: benchMemory,
  hour: benchHour,
};

const words = process.argv.slice(2);
const asked = words.filter((word) => word in PARTS);
const games = await loadGames(words.filter((word) => !(word in PARTS)));

writeBaselines('.output/baselines');
const [app, baselines] = await Promise.all([startHost(), startHost('.output/baselines')]);
const browser = await chromium.launch(launchOptions());
console.log(
  `Chromium ${browser.version()} without a GPU, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`,
);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const rows = await PARTS[name]({ browser, app: app.url, baselines: baselines.url, games });
  const heads = Object.keys(rows[0]);
  console.log(`\n## ${name}\n`);
  for (const cells of [heads, heads.map(() => '---'), ...rows.map((row) => Object.values(row))])
    console.log(`| ${cells.join(' | ')} |`);
}
await Promise.all([browser.close(), app.stop(), baselines.stop()]);
