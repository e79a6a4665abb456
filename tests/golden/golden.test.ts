import { describe, expect, test } from 'vitest';
import { fromBase64 } from '../../src/formats/base64';
import { replayRun, resultOf } from '../../src/sim/run';
import { labelTuning } from '../../src/sim/tuning';
import { loadAll, presetsOf } from '../tools/games';
import { goldenName, readGolden } from './store';

describe.each(await loadAll())('$name', ({ name: file, info, game }) => {
  const golden = readGolden(file);

  test('every mode and preset has a golden run (npm run golden adds them)', () => {
    const wanted = presetsOf(info).map(({ mode, difficulty }) => goldenName(game, mode, difficulty));
    expect(golden.map((run) => run.name)).toEqual(expect.arrayContaining(wanted));
  });

  test.each(golden)('$name gives its released result, under its released label', ({ name, setup, replay, result }) => {
    expect(resultOf(replayRun(game, setup, fromBase64(replay)))).toMatchObject(result);
    expect(name).toContain(` ${labelTuning(game.tuning, setup.mode, setup.tuning).difficulty}.`);
  });
});
