import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createBot } from '../../src/sim/bots';
import { GO_ON, pickInput } from '../../src/sim/offers';
import { copyRun, questionOf, startRun, stepRun } from '../../src/sim/run';
import { median, setupFor } from '../tools/games';
import { titleOf } from './pages';

const MINUTE = 3600;
const LEAST_MINUTES = 10;
const SAVE_TICKS = 300;
const SAVES_KEPT = 12;
/** The bot gives up after losing this often without getting further. */
const MAX_LOSSES = 60;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function inputOf(bot, state) {
  const onward = questionOf(state)?.choices.findIndex(({ id }) => id === GO_ON.id) ?? -1;
  return onward < 0 ? bot(state) : pickInput(onward);
}

/** One run of up to an hour, minute by minute. A loss is taken back, as in practice, and further each time it recurs. */
function playHour(game, mode) {
  let run = startRun(game, setupFor(game, mode, 'gentle', 'hour'));
  let bot = createBot(game, 'expert', 'hour');
  let saves = [copyRun(run)];
  let [losses, furthest, ms, ticks, size] = [0, 0, 0, 0, 0];
  const minutes = [];
  while (minutes.length < 60 && losses < MAX_LOSSES) {
    const [start, from] = [performance.now(), run.ticks];
    while (!run.state.outcome && run.ticks < from + SAVE_TICKS) stepRun(run, inputOf(bot, run.state));
    ms += performance.now() - start;
    ticks += run.ticks - from;
    if (run.state.outcome === 'won' && !run.state.offers) break;
    if (run.state.outcome) {
      saves = saves.slice(0, Math.max(1, saves.length - (++losses % 4)));
      run = copyRun(saves.at(-1));
      bot = createBot(game, 'expert', `${furthest} ${losses}`);
      continue;
    }
    saves = [...saves.slice(-SAVES_KEPT), copyRun(run)];
    if (run.ticks <= furthest) continue;
    [furthest, losses, size] = [run.ticks, 0, Math.max(size, JSON.stringify(run.state).length)];
    if (run.ticks % MINUTE !== 0) continue;
    collectGarbage();
    minutes.push({ cost: ms / ticks, size, heap: process.memoryUsage().heapUsed });
    [ms, ticks, size] = [0, 0, 0];
  }
  return minutes;
}

/** A game's endless mode is its last; one that has none is given by the mode that lasts longest. */
function longestRun({ info, game }) {
  let longest = { mode: '', minutes: [] };
  for (const { id } of info.modes.toReversed()) {
    const minutes = playHour(game, id);
    if (minutes.length > longest.minutes.length) longest = { mode: id, minutes };
    if (minutes.length === 60) break;
  }
  return longest;
}

export function benchHour({ games }) {
  const rows = games.flatMap((loaded) => {
    const { mode, minutes } = longestRun(loaded);
    if (minutes.length < LEAST_MINUTES) return [];
    const third = Math.ceil(minutes.length / 3);
    const typical = (some, key) => median(some.map((minute) => minute[key]));
    const drift = (key) => (typical(minutes.slice(-third), key) / typical(minutes.slice(0, third), key)).toFixed(2);
    return {
      Game: titleOf(loaded),
      Mode: mode,
      Minutes: minutes.length,
      'Tick cost': drift('cost'),
      'State size': drift('size'),
      Heap: drift('heap'),
    };
  });
  return [rows];
}
