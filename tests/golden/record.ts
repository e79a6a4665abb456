// Adds the golden runs that are missing, and never changes one that exists: npm run golden -- [game…]
import { toBase64 } from '../../src/formats/base64';
import { createBot } from '../../src/sim/bots';
import { createRecorder } from '../../src/sim/replay';
import { resultOf, startRun, stepRun } from '../../src/sim/run';
import { createMasher } from '../contract/inputs';
import { loadAll, presetsOf, setupFor } from '../tools/games';
import { goldenName, readGolden, writeGolden } from './store';

// The expert reaches late levels and bosses; the others lose, and on Easy a burst of mashing covers every device.
const PLAYERS = {
  gentle: { level: 'beginner', maxTicks: 2400 },
  easy: { level: 'casual', maxTicks: 2400, mashes: true },
  normal: { level: 'expert', maxTicks: 36_000 },
  hard: { level: 'novice', maxTicks: 3600 },
};

for (const { name: id, info, game } of await loadAll(process.argv.slice(2))) {
  const runs = readGolden(id);
  for (const { mode, difficulty } of presetsOf(info)) {
    const name = goldenName(game, mode, difficulty);
    if (runs.some((run) => run.name === name)) continue;
    const { level, maxTicks, mashes } = PLAYERS[difficulty];
    const setup = setupFor(game, mode, difficulty, `golden ${mode} é海🥚`);
    const [run, recorder, bot, masher] = [
      startRun(game, setup),
      createRecorder(),
      createBot(game, level, name),
      createMasher(name, game.field),
    ];
    while (!run.state.outcome && run.ticks < maxTicks) {
      stepRun(run, recorder.record(mashes && run.ticks % 600 > 540 ? masher() : bot(run.state)));
    }
    runs.push({ name, setup, result: resultOf(run), replay: toBase64(recorder.bytes()) });
    console.log(`${id} ${name}: ${JSON.stringify(resultOf(run))}`);
  }
  writeGolden(id, runs);
}
