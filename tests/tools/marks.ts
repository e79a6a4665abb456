// npm run marks -- [game or encore…]            Measures the presets that have no marks yet, and never changes one that has.
// npm run marks -- --games 101 […]               The same, from that many games by the novice and by the expert, and not 41.
// npm run marks -- --check [game or encore…]    Writes to docs/marks.md how often the bots take bronze and the tide mark on fresh seeds: 50, or `--games`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { orderOf, presetBoard } from '../../src/formats/board-key';
import { playBot } from '../../src/sim/bots';
import { resultOf } from '../../src/sim/run';
import { TRIAL_TICKS } from '../../src/sim/trial';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { loadAll, median, presetsOf, setupFor } from './games';
import { tableOf, writeSection } from './pages';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' }, games: { type: 'string' } },
  allowPositionals: true,
});
const games = Number(values.games ?? (values.check ? 50 : 41));
if (!Number.isInteger(games) || games < 5) throw new Error('The number of games must be a whole number from 5.');
const SEEDS = { beginner: 21, novice: games, casual: 15, expert: games };

/** The worst first. A run that does not rank has an `order` of Infinity. */
function play(game, { id, rankBy }, difficulty, bot, count, prefix = 'mark') {
  return Array.from({ length: count }, (_, i) => {
    const seed = `${prefix} ${i}`;
    const result = resultOf(playBot(game, setupFor(game, id, difficulty, seed), bot, TRIAL_TICKS).run);
    const counts = rankBy === 'time' || result.score > 0;
    return { ...result, bot, seed, order: (counts ? orderOf({ ...result, rankBy }) : undefined) ?? Infinity };
  }).toSorted((a, b) => (a.order === b.order ? 0 : b.order - a.order));
}

const at = (runs, share) => runs[Math.round((runs.length - 1) * share)];
const within = (value, least, most) => Math.min(most, Math.max(least, value));

/** Bronze is the novice's median, silver the casual's, gold the expert's, and the tide mark the expert's best tenth. */
function placeMarks({ novice, casual, expert }, ladder) {
  const rung = ({ order }) =>
    Math.max(
      0,
      ladder.findIndex((run) => run.order === order),
    );
  const finished = novice.filter(({ order }) => order < Infinity);
  const lowest = at(novice, 0.5).order < Infinity ? at(novice, 0.5) : (finished[0] ?? ladder[0]);
  const tide = within(rung(at(expert, 0.9)), 3, ladder.length - 1);
  const bronze = Math.min(rung(lowest), tide - 3);
  // Where luck or a cap bunches the bots together, the two between are spread out.
  const spread = (run, least, most) =>
    within(rung(run), Math.round(bronze + (tide - bronze) * least), Math.round(bronze + (tide - bronze) * most));
  const silver = within(spread(at(casual, 0.5), 0.25, 0.6), bronze + 1, tide - 2);
  const gold = within(spread(at(expert, 0.5), 0.55, 0.9), silver + 1, tide - 1);
  return [bronze, silver, gold, tide].map((index) => ladder[index].order);
}

function measure(game, mode, difficulty) {
  const runs = Object.fromEntries(
    Object.entries(SEEDS).map(([bot, count]) => [bot, play(game, mode, difficulty, bot, count)]),
  );
  const ranked = Object.values(runs)
    .flat()
    .filter(({ order }) => order < Infinity);
  const ladder = [...new Map(ranked.map((run) => [run.order, run])).values()].toSorted((a, b) => b.order - a.order);
  const sign = mode.rankBy === 'time' ? 1 : -1;
  const own = game.medals?.(mode.id)?.map((value) => value * sign) ?? [];
  const orders = own.length > 0 ? own : placeMarks(runs, ladder);
  // A mode with three medals of its own gets a tide mark that is at least a twentieth beyond its gold.
  if (orders.length === 3)
    orders.push(Math.min(at(runs.expert, 0.9).order, Math.floor(orders[2] - Math.abs(orders[2]) / 20)));
  const marks = orders.map((order) => {
    const [{ bot, seed, order: made }] = ladder.toSorted(
      (a, b) => Math.abs(a.order - order) - Math.abs(b.order - order),
    );
    return { value: order * sign, bot, seed, ...(made !== order && { makes: made * sign }) };
  });
  const winShare = runs.beginner.filter(({ outcome }) => outcome === 'won').length / SEEDS.beginner;
  return {
    marks,
    beginner: {
      winShare: Number(winShare.toFixed(2)),
      seconds: Math.round(median(runs.beginner.map(({ ticks }) => ticks)) / 60),
    },
  };
}

function check(game, mode, difficulty, { marks }) {
  const share = (bot, { value }) => {
    const runs = play(game, mode, difficulty, bot, games, 'fresh');
    return Math.round(
      (100 * runs.filter(({ order }) => order <= (mode.rankBy === 'time' ? value : -value)).length) / games,
    );
  };
  const [bronze, tide] = [share('novice', marks[0]), share('expert', marks[3])];
  const said = (percent, least, most) => (percent < least || percent > most ? `**${percent}%**` : `${percent}%`);
  return `${said(bronze, 30, 70)}, ${said(tide, 2, 20)}`;
}

for (const { id, name, encore, info, game } of await loadAll(positionals)) {
  const file = `src/games/${id}/${encore ? `${name}/` : ''}marks.json`;
  const boards = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  if (values.check) {
    const rows = info.modes.map((mode) => [
      mode.id,
      ...DIFFICULTIES.map((difficulty) =>
        check(game, mode, difficulty, boards[presetBoard(id, game, mode.id, difficulty)]),
      ),
    ]);
    const table = tableOf(['Mode', 'Gentle', 'Easy', 'Normal', 'Hard'], rows);
    writeSection('docs/marks.md', { info, encore }, `Over ${games} fresh games.\n\n${table}`);
    continue;
  }
  for (const { mode: modeId, difficulty } of presetsOf(info)) {
    const [mode, key] = [info.modes.find((each) => each.id === modeId), presetBoard(id, game, modeId, difficulty)];
    if (boards[key]) continue;
    boards[key] = measure(game, mode, difficulty);
    console.log(
      `${key}: ${boards[key].marks.map(({ value }) => value).join(', ')}; beginner ${JSON.stringify(boards[key].beginner)}`,
    );
    const lines = Object.entries(boards).map(([board, measured]) => `  "${board}": ${JSON.stringify(measured)}`);
    writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`);
  }
}
