// npm run balance -- [game or encore…] [seeds]
// npm run balance -- trail [game or stop…] [tries]
// Judges every mode's presets by what they are for, and rewrites those modes' rows in docs/balance.md. For an encore it
// prints its measures too. A miss is in bold, and docs/balance.md or the game's page gives the reason for each.
import { parseArgs } from 'node:util';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { harmfulGifts, judgePresets } from '../contract/targets';
import { loadAll, loadStrategies } from './games';
import { measureEncore } from './measures';
import { tableOf, writeRow } from './pages';
import { loadStops } from './stops';
import { reportTrail } from './trail-measures';

/** The gifts are compared on runs stopped here, which is long enough for most to differ. */
const GIFT_TICKS = 2 * 3600;
const TRAIL_TRIES = 50;

const { values, positionals } = parseArgs({
  options: {
    seeds: { type: 'string', default: '200' },
    'no-presets': { type: 'boolean' },
    'no-measures': { type: 'boolean' },
  },
  allowPositionals: true,
});
const isCount = (word) => /^\d+$/.test(word);
const names = positionals.filter((word) => !isCount(word));
const isTrail = names[0] === 'trail';
const seeds = Number(positionals.find(isCount) ?? (isTrail ? TRAIL_TRIES : values.seeds));
if (!Number.isInteger(seeds) || seeds < 1) throw new Error('The number of seeds must be a whole number from 1.');
const parts = isTrail ? [] : await loadAll(names);
if (isTrail) await reportTrail(await loadStops(names.slice(1)), seeds);
else if (names.length === 0) await reportTrail(await loadStops(), TRAIL_TRIES);

const printTable = (heads, rows) => console.log(`\n${tableOf(heads, rows)}`);

for (const part of parts.filter(({ encore }) => encore && !values['no-measures'])) {
  const { players, measures, offers } = measureEncore(part.game, part.name, await loadStrategies(part), seeds);
  const marked = ({ cells, met }) => [...cells, met ? 'Met' : '**Missed**'];
  console.log(`\n${part.name}, on Normal, over ${seeds} seeds.`);
  printTable(['Player', 'Wins', 'Median score', 'Median length'], players);
  printTable(['Measure', 'Target', 'Figure', 'Result'], measures.map(marked));
  printTable(['Offer', 'Among the first three picks of the best tenth (3 to 60%)', 'Result'], offers.map(marked));
}
for (const { id, info, game } of values['no-presets'] ? [] : parts) {
  for (const { id: mode } of info.modes) {
    const cells = Object.values(judgePresets(game, mode, seeds)).map(({ figure, met }) =>
      met ? figure : `**${figure}**`,
    );
    const harms = DIFFICULTIES.flatMap((difficulty) =>
      harmfulGifts(game, mode, difficulty, seeds, GIFT_TICKS).map((gift) => `**${gift} on ${difficulty}**`),
    );
    writeRow('docs/balance.md', [`${id}/${mode}`, ...cells, harms.join(', ') || 'none']);
  }
}
