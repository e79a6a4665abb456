import { BOT_LEVELS } from '../../src/sim/bots';
import { POSITIONS, tuningAt } from '../../src/sim/dials';
import { measureOf, runTrial } from '../../src/sim/trial';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { setupFor } from '../tools/games';

const TEN_MINUTES = 36_000;

/** `table[bot][difficulty]` is a trial. */
export const measureMode = (game, mode, seeds, bots = ['beginner', ...BOT_LEVELS]) =>
  Object.fromEntries(
    bots.map((bot) => [
      bot,
      Object.fromEntries(DIFFICULTIES.map((level) => [level, runTrial(game, setupFor(game, mode, level), bot, seeds)])),
    ]),
  );

const measureIn = (table) => measureOf(Object.values(table).flatMap((row) => Object.values(row)));

/** Adds the one slider's last position, `beyond`, to a table. Its first four are the presets. */
export function withBeyond(table, game, mode, seeds) {
  const setup = { mode, tuning: tuningAt(game.tuning, mode, POSITIONS.at(-1)) };
  return Object.fromEntries(
    Object.entries(table).map(([bot, row]) => [bot, { ...row, beyond: runTrial(game, setup, bot, seeds) }]),
  );
}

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

export function faultsOf(table, encore = false) {
  const faults = orderFaults(table);
  const { winShare, minuteShare } = table.beginner.gentle;
  // Only the released modes are held to a share of wins: an encore's finale is meant to be earned.
  if ((measureIn(table) === 'winShare' && !encore ? winShare : minuteShare) < 0.8)
    faults.push('gentle is too hard for the beginner');
  if (table.novice.easy.realGameShare <= 0.5) faults.push('the novice gets no real game on easy');
  if (measureIn(table) === 'ticks' && table.expert.hard.longestTicks >= TEN_MINUTES)
    faults.push('the expert can last ten minutes on hard');
  return faults;
}
