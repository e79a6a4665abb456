import { fileURLToPath } from 'node:url';
import { runInThisContext } from 'node:vm';
import { build } from 'vite';
import { fromBase64 } from '../../src/formats/base64';
import { loadAll } from '../tools/games';
import { loadStops, stopSetup } from '../tools/stops';
import { readStopRuns } from './stops';
import { readGolden } from './store';

/** One expression that holds the rules and every golden run, and gives a line for each run in any engine. */
export async function bundleGolden() {
  const entry = fileURLToPath(new URL('./runner.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { write: false, lib: { entry, formats: ['iife'], name: 'golden' } },
  });
  const ofGames = (await loadAll()).flatMap(({ id, name }) => readGolden(name).map((run) => ({ ...run, game: id })));
  const ofStops = (await loadStops()).map((stop) => ({
    ...readStopRuns(stop).normal,
    ...{ game: stop.game, stop: stop.id, name: stop.id, setup: stopSetup(stop, 'normal') },
  }));
  const runs = [...ofGames, ...ofStops].map((run) => ({ ...run, replay: [...fromBase64(run.replay)] }));
  return `(() => { ${output[0].code}; return golden.replayAll(JSON.parse(${JSON.stringify(JSON.stringify(runs))})); })()`;
}

export const inNode = async (script) => runInThisContext(script);
