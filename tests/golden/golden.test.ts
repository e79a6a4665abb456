import { describe, expect, test } from 'vitest';
import { resultOf } from '../../src/sim/run';
import { loadAll } from '../tools/games';
import { presetName, wantedOf, watchReplay } from './coverage';
import { readGolden } from './store';

describe.each(await loadAll())('$name', (part) => {
  const { game } = part;
  const golden = readGolden(part.name);
  const watched = new Map();
  const watch = (run) => watched.get(run) ?? watched.set(run, watchReplay(game, run)).get(run);

  test.each(golden)('$name gives its released result, under its released label and version', (run) => {
    expect(resultOf(watch(run).run)).toMatchObject(run.result);
    expect(run.name.split(',')[0]).toBe(`${presetName(game, run.setup.mode, run.setup.tuning)} rules 1`);
  });

  test('golden runs reach every revision, mode, twist, stage, offer and rank (npm run golden adds them)', () => {
    const reached = new Set(golden.flatMap((run) => [...watch(run).reached.keys()]));
    expect(wantedOf(part).filter((name) => !reached.has(name))).toEqual([]);
  });
});
