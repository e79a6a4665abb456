// npm run balance -- [game or encore…] [seeds]
// Plays every mode with each bot at the one slider's five whole positions, checks their order, and rewrites those
// games' sections of docs/balance.md. For an encore it prints its measures too.

import { parseArgs } from 'node:util';

import { faultsOf, measureMode, withBeyond } from '../contract/balance';
import { loadAll, loadStrategies } from './games';
import { measureEncore } from './measures';
import { tableOf, writeSection } from './pages';

const { values, positionals } = parseArgs({
  options: {
    seeds: { type: 'string', default: '200' },
    'no-presets': { type: 'boolean' },
    'no-measures': { type: 'boolean' },
  },
  allowPositionals: true,
});
const isCount = (word) => /^\d+$/.test(word);
const seeds = Number(positionals.find(isCount) ?? values.seeds);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error('The number of seeds must be a whole number from 1.');
const parts = await loadAll(positionals.filter((word) => !isCount(word)));

const cell = ({ winShare, score, ticks }) =>
  `${winShare > 0 ? `${Math.round(winShare * 100)}%, ` : ''}${score}, ${Math.round(ticks / 60)} s`;

const printTable = (heads, rows) => console.log(`\n${tableOf(heads, rows)}`);

function checkPresets() {
  for (const { info, game, encore } of parts) {
    const [rows, faults] = [[], []];
    for (const [i, { id }] of info.modes.entries()) {
      const presets = measureMode(game, id, seeds);
      const table = i === 0 ? withBeyond(presets, game, id, seeds) : presets;
      rows.push(...Object.entries(table).map(([bot, row]) => [id, bot, ...Object.values(row).map(cell)]));
      faults.push(...faultsOf(table, encore).map((fault) => `- Missed in ${id}: ${fault}.`));
    }
    const table = tableOf(['Mode', 'Bot', 'Gentle', 'Easy', 'Normal', 'Hard', 'Beyond'], rows);
    const text = [`Over ${seeds} seeds.`, table, faults.join('\n') || 'Every condition holds.'].join('\n\n');
    writeSection('docs/balance.md', { info, encore }, text);
    if (faults.length > 0) process.exitCode = 1;
  }
}

// A missed measure is marked and does not fail the command, since a game's page may give a reason for it.
for (const part of parts.filter(({ encore }) => encore && !values['no-measures'])) {
  const { players, measures, offers } = measureEncore(part.game, part.name, await loadStrategies(part), seeds);
  const marked = ({ cells, met }) => [...cells, met ? 'Met' : '**Missed**'];
  console.log(`\n${part.name}, on Normal, over ${seeds} seeds.`);
  printTable(['Player', 'Wins', 'Median score', 'Median length'], players);
  printTable(['Measure', 'Target', 'Figure', 'Result'], measures.map(marked));
  printTable(['Offer', 'Among the first three picks of the best tenth (3 to 60%)', 'Result'], offers.map(marked));
}
if (!values['no-presets']) checkPresets();
