import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createBot } from '../../src/sim/bots';
import { startRun, stepRun } from '../../src/sim/run';
import { median, setupFor } from '../tools/games';

const MINUTE = 3600;
const PASSES = 3;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** An hour of the expert bot on Normal, starting again after each ending, minute by minute. */
function playHour(game, mode) {
  let run, bot;
  return Array.from({ length: 60 }, (_, minute) => {
    const start = performance.now();
    for (let i = 0; i < MINUTE; i++) {
      if (!run || run.state.outcome) {
        run = startRun(game, setupFor(game, mode, 'normal', `${minute} ${i}`));
        bot = createBot(game, 'expert', `${minute} ${i}`);
      }
      stepRun(run, bot(run.state));
    }
    const ms = performance.now() - start;
    collectGarbage();
    return { ms, state: JSON.stringify(run.state).length, heap: process.memoryUsage().heapUsed };
  });
}

/** Each figure's last third over its first. The hour is seeded, so a minute's least over several passes sheds the noise. */
function drift(game, mode) {
  const passes = Array.from({ length: PASSES }, () => playHour(game, mode));
  const third = (from, key) =>
    median(Array.from({ length: 20 }, (_, i) => Math.min(...passes.map((minutes) => minutes[from + i][key]))));
  return (key) => third(40, key) / third(0, key);
}

/** Every mode that ranks by score, which takes in the endless ones. A game is given by its worst. */
export function benchHour({ games }) {
  return games.map(({ id, info, game }) => {
    const hours = info.modes.filter(({ rankBy }) => rankBy === 'score').map((mode) => drift(game, mode.id));
    const worst = (key) => Math.max(...hours.map((ratio) => ratio(key))).toFixed(2);
    return { Game: id, 'Tick cost': worst('ms'), 'State size': worst('state'), Heap: worst('heap') };
  });
}
