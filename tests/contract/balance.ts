import { measureOf, runTrial } from '../../src/sim/trial';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { setupFor } from '../tools/games';

/** `table[bot][difficulty]` is a trial. */
export const measureMode = (game, mode, seeds, bots) =>
  Object.fromEntries(
    bots.map((bot) => [
      bot,
      Object.fromEntries(DIFFICULTIES.map((level) => [level, runTrial(game, setupFor(game, mode, level), bot, seeds)])),
    ]),
  );

const measureIn = (table) => measureOf(Object.values(table).flatMap((row) => Object.values(row)));

export function orderFaults(table) {
  const measure = measureIn(table);
  const levels = Object.keys(Object.values(table)[0]);
  return levels.slice(1).flatMap((harder, i) => {
    const easier = levels[i];
    const gaps = Object.entries(table).map(([bot, row]) => ({ bot, gap: row[easier][measure] - row[harder][measure] }));
    const faults = gaps
      .filter(({ gap }) => gap < 0)
      .map(({ bot }) => `the ${bot} finds ${easier} harder than ${harder}`);
    const winsSooner = Object.values(table).some(
      (row) => row[harder].winShare === 1 && row[easier].ticks < row[harder].ticks,
    );
    return winsSooner || gaps.some(({ gap }) => gap > 0)
      ? faults
      : [...faults, `no bot tells ${easier} from ${harder}`];
  });
}
