import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { startHost } from '../tools/static-host';

const LINE = 'recorder.record(input), emit';

// Events would miss their ticks whenever a frame is dropped, and a bot's run would go another way. So live play is
// timed in a build that differs in one line: each tick asks `window.feed` for its input.
const feed = {
  name: 'feed',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/play/recording.ts')) return undefined;
    assert(code.includes(LINE), `${id} no longer has ${LINE}.`);
    return code.replace(LINE, 'recorder.record(window.feed(run.ticks, input) ?? input), emit');
  },
};

async function hostFed(root) {
  const outDir = join(root, '.output/bench-fed');
  await build({ root, logLevel: 'warn', plugins: [feed], build: { outDir, emptyOutDir: true } });
  return (await startHost(outDir)).url;
}

/** A built checkout of the arcade, with its own games, and its own bots to find their busiest scenes. */
export async function openRelease(folder, names) {
  const root = resolve(folder);
  const own = (path) => import(pathToFileURL(join(root, 'tests', path)).href);
  const [{ loadAll }, { scenesOf }] = await Promise.all([own('tools/games.ts'), own('bench/live.ts')]);
  const dist = join(root, 'dist');
  let fed;
  return {
    dist,
    url: (await startHost(dist)).url,
    fed: () => (fed ??= hostFed(root)),
    games: await loadAll(names),
    scenesOf,
  };
}
