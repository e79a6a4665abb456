import { existsSync, readFileSync, writeFileSync } from 'node:fs';

// A golden run is a setup, a replay and the result that they gave when released. It must give that result for ever.

const fileOf = (game) => new URL(`./runs/${game}.json`, import.meta.url);

export const readGolden = (game) => (existsSync(fileOf(game)) ? JSON.parse(readFileSync(fileOf(game), 'utf8')) : []);

export const writeGolden = (game, runs) =>
  writeFileSync(fileOf(game), `[\n${runs.map((run) => JSON.stringify(run)).join(',\n')}\n]\n`);
