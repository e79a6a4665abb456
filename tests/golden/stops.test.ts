import { describe, expect, test } from 'vitest';
import { fromBase64 } from '../../src/formats/base64';
import { replayRun, resultOf } from '../../src/sim/run';
import { starsFor } from '../../src/sim/stars';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { loadStops, stopSetup } from '../tools/stops';
import { asksOf, readStopRuns } from './stops';

describe.each(await loadStops())('$game, $id', (stop) => {
  test.each(DIFFICULTIES)('a recorded run takes three stars on %s (npm run golden -- trail adds it)', (difficulty) => {
    const { asks, result, replay } = readStopRuns(stop)[difficulty];
    expect(resultOf(replayRun(stop.logic, stopSetup(stop, difficulty), fromBase64(replay)))).toEqual(result);
    expect([result.outcome, starsFor(result.score)]).toEqual(['won', 3]);
    expect(asksOf(stop, difficulty)).toEqual(asks);
  });
});
