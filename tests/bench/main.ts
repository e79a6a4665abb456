// The built app beside its baselines, in one run: npm run bench -- [part…] [game…] [--beside FOLDER]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/find-browser';
import { startHost } from '../tools/static-host';
import { benchBackups } from './backups';
import { writeBaselines } from './baselines';
import { benchBoards } from './boards';
import { benchFields } from './fields';
import { benchLoading } from './loading';
import { benchMemory } from './memory';
import { benchPhone } from './phone';
import { openRelease } from './releases';
import { benchRest } from './rest';

/** Each gives a list of sentences and tables. */
const PARTS = {
  loading: benchLoading,
  phone: benchPhone,
  fields: benchFields,
  rest: benchRest,
  boards: benchBoards,
  backups: benchBackups,
  memory: benchMemory,
};

function markdown(rows) {
  const heads = Object.keys(rows[0] ?? {});
  const lines = [heads, heads.map(() => '---'), ...rows.map((row) => Object.values(row))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const { values, positionals: words } = parseArgs({ options: { beside: { type: 'string' } }, allowPositionals: true });
const asked = words.filter((word) => word in PARTS);
const names = words.filter((word) => !(word in PARTS));
const releases = await Promise.all(
  ['.', values.beside].flatMap((folder) => (folder ? openRelease(folder, names) : [])),
);
const [{ url: app, games }] = releases;

writeBaselines('.output/baselines');
const baselines = await startHost('.output/baselines');
const browser = await chromium.launch(launchOptions());
console.log(
  `Chromium ${browser.version()} without a GPU, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`,
);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const start = performance.now();
  try {
    const pieces = await PARTS[name]({ browser, app, releases, baselines: baselines.url, games });
    console.log(`\n## ${name}, in ${Math.round((performance.now() - start) / 1000)} s`);
    for (const piece of pieces) console.log(`\n${typeof piece === 'string' ? piece : markdown(piece)}`);
  } catch (error) {
    console.error(`\n## ${name} failed\n`, error);
    process.exitCode = 1;
    for (const context of browser.contexts()) await context.close();
  }
}
await browser.close();
// The hosts are still open.
process.exit();
