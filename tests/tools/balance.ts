// npm run balance -- [game or encore…] [seeds]
// Plays every mode and preset with each bot, and checks the presets' order. For an encore it prints its measures too.
import { parseArgs } from 'node:util';
import { BOT_LEVELS } from '../../src/sim/bots';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { faultsOf, measureMode } from '../contract/balance';
import { loadAll, loadStrategies } from './games';
import { measureEncore } from './measures';

const { values, positionals } = parseArgs({
  options: { seeds: { type: 'string', default: '200' }, 'no-presets': { type: 'boolean' } },
  allowPositionals: true,
});
const isCount = (word) => /^\d+$/.test(word);
const seeds = Number(positionals.find(isCount) ?? values.seeds);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error('The number of seeds must be a whole number from 1.');
const parts = await loadAll(positionals.filter((word) => !isCount(word)));

const cell = ({ winShare, score, ticks }) =>
  `${winShare > 0 ? `${Math.round(winShare * 100)}%, ` : ''}${score}, ${Math.round(ticks / 60)} s`;
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function printTable(heads, rows = []) {
  console.log();
  for (const cells of [heads, heads.map(() => '---'), ...rows]) printRow(cells);
}

function checkPresets() {
  const faults = [];
  console.log(`\nEach cell: win rate (where any run is won), median score, median length, over ${seeds} seeds.`);
  printTable(['Game', 'Mode', 'Bot', 'Easy', 'Normal', 'Hard']);
  for (const { info, game } of parts) {
    for (const mode of info.modes) {
      const table = measureMode(game, mode.id, seeds);
      for (const bot of BOT_LEVELS)
        printRow([info.title, mode.id, bot, ...DIFFICULTIES.map((level) => cell(table[bot][level]))]);
      faults.push(...faultsOf(table).map((fault) => `${info.id} ${mode.id}: ${fault}`));
    }
  }
  console.log(faults.length > 0 ? `\n${faults.join('\n')}` : '\nEvery condition on the presets holds.');
  process.exitCode = faults.length > 0 ? 1 : 0;
}

// A missed measure is marked and does not fail the command, since a game's page may give a reason for it.
for (const part of parts.filter(({ encore }) => encore)) {
  const { players, measures, offers } = measureEncore(part.game, part.name, await loadStrategies(part), seeds);
  const marked = ({ cells, met }) => [...cells, met ? 'Met' : '**Missed**'];
  console.log(`\n${part.name}, on Normal, over ${seeds} seeds.`);
  printTable(['Player', 'Wins', 'Median score', 'Median length'], players);
  printTable(['Measure', 'Target', 'Figure', 'Result'], measures.map(marked));
  printTable(['Offer', 'Among the first three picks of the best tenth (3 to 60%)', 'Result'], offers.map(marked));
}
if (!values['no-presets']) checkPresets();
