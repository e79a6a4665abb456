// Bundled, and run in each engine.
import { canonicalJson, hashContent } from '../../src/sim/hash';
import { replayRun, resultOf } from '../../src/sim/run';

const logics = import.meta.glob('../../src/games/*/**/logic.ts', { eager: true, import: 'logic' });
const stops = import.meta.glob('../../src/trail/stops/*/logic.ts', { eager: true, import: 'stops' });

/** A line for each run: its name, a hash of its whole last state, and whether its result is the released one. */
export function replayAll(runs) {
  return runs.map(({ game, stop, name, setup, replay, result }) => {
    const logic =
      stops[`../../src/trail/stops/${game}/logic.ts`]?.[stop] ??
      logics[`../../src/games/${game}/${setup.mode}/logic.ts`] ??
      logics[`../../src/games/${game}/logic.ts`];
    const run = replayRun(logic, setup, Uint8Array.from(replay));
    const got = resultOf(run);
    const released = canonicalJson(got) === canonicalJson({ ...result, stats: { ...got.stats, ...result.stats } });
    return `${game} ${name}: ${hashContent(run.state)} ${released ? 'as released' : JSON.stringify(got)}`;
  });
}
