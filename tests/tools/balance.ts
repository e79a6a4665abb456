// Plays every mode and preset with each bot, and checks the presets' order: npm run balance -- [--seeds 200] [game…]
import { parseArgs } from 'node:util';
import { BOT_LEVELS } from '../../src/sim/bots';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { faultsOf, measureMode } from '../contract/balance';
import { loadAll } from './games';

const { values, positionals } = parseArgs({
  options: { seeds: { type: 'string', default: '200' } },
  allowPositionals: true,
});
const cell = ({ winShare, score, ticks }) =>
  `${winShare > 0 ? `${Math.round(winShare * 100)}%, ` : ''}${score}, ${Math.round(ticks / 60)} s`;
const faults = [];

console.log(`Each cell: win rate (where any run is won), median score, median length, over ${values.seeds} seeds.\n`);
console.log('| Game | Mode | Bot | Easy | Normal | Hard |\n| --- | --- | --- | --- | --- | --- |');
for (const { info, game } of await loadAll(positionals)) {
  for (const mode of info.modes) {
    const table = measureMode(game, mode.id, Number(values.seeds));
    for (const bot of BOT_LEVELS)
      console.log(
        `| ${info.title} | ${mode.id} | ${bot} | ${DIFFICULTIES.map((level) => cell(table[bot][level])).join(' | ')} |`,
      );
    faults.push(...faultsOf(table).map((fault) => `${info.id} ${mode.id}: ${fault}`));
  }
}
console.log(faults.length > 0 ? `\n${faults.join('\n')}` : '\nEvery condition holds.');
process.exitCode = faults.length > 0 ? 1 : 0;
