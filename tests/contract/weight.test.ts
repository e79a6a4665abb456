import { expect, test } from 'vitest';
import { fromBase64 } from '../../src/formats/base64';
import { reactionsTo } from '../../src/runtime/reactions';
import { readReplay } from '../../src/sim/replay';
import { startRun, stepRecorded } from '../../src/sim/run';
import { readGolden } from '../golden/store';
import { loadAll } from '../tools/games';

/** Flappy's first hit is its last. */
const expected = (name) => (name === 'flappy' ? ['last'] : ['hit', 'last']);

test.each(await loadAll())('$name: its big moments have weight, and they are few', ({ name, game }) => {
  const blows = { hit: 0, last: 0 };
  let ticks = 0;
  for (const { setup, replay } of readGolden(name)) {
    const [run, reader] = [startRun(game, setup), readReplay(fromBase64(replay))];
    function count(cue) {
      for (const { blow } of reactionsTo(game.reactions, cue, run.state)) if (blow) blows[blow]++;
    }
    while (stepRecorded(run, reader, count)) ticks++;
    if (ticks > 10_000 && expected(name).every((blow) => blows[blow] > 0)) break;
  }
  expect(Object.keys(blows).filter((blow) => blows[blow] > 0)).toEqual(expected(name));
  expect(ticks / blows.last).toBeGreaterThan(5 * 60);
  expect(ticks / (blows.hit + blows.last)).toBeGreaterThan(2 * 60);
});
