// What each preset is for, as docs/balance.md states it.
import { createBot, LIMITS } from '../../src/sim/bots';
import { resultOf, startRun, stepRun } from '../../src/sim/run';
import { TRIAL_TICKS } from '../../src/sim/trial';
import { median, setupFor } from '../tools/games';

export const MEANT_FOR = { gentle: 'beginner', easy: 'novice', normal: 'casual', hard: 'expert' };
const MINUTE = 3600;

export const playSeeds = (game, mode, difficulty, who, seeds, maxTicks, prefix = 'trial') =>
  Array.from({ length: seeds }, (_, i) => {
    const seed = `${prefix} ${i}`;
    const [run, bot] = [startRun(game, setupFor(game, mode, difficulty, seed)), createBot(game, who, seed)];
    while (!run.state.outcome && run.ticks < maxTicks) stepRun(run, bot(run.state));
    return { ...resultOf(run), seed };
  });

export const isWon = ({ outcome }) => outcome === 'won';
export const shareOf = (runs, holds) => runs.filter(holds).length / runs.length;
export const lasts = (runs) => shareOf(runs, (run) => isWon(run) || run.ticks >= MINUTE);
export const medianOf = (runs, key) => median(runs.map((run) => run[key]));

/** How many standard errors `runs` lie below `others`, by the Mann–Whitney test. A greater `worth` is better. */
export function deficit(runs, others, worth) {
  const values = others.map(worth);
  const pairs = runs.length * others.length;
  const beaten = runs
    .map(worth)
    .reduce((sum, own) => sum + values.reduce((all, other) => all + Math.sign(other - own), 0), 0);
  return beaten / 2 / Math.sqrt((pairs * (runs.length + others.length + 1)) / 12);
}

/** Of some 400 comparisons, chance takes none this far in most runs of the whole. */
export const BEYOND_CHANCE = 3;

/** Each halves one limit. */
export const GIFTS = { 'steadier timing': 'timingMs', 'quicker reaction': 'reactionMs', 'better aim': 'aimPx' };

/** The gifts that make a preset's own bot do worse, in score or in wins. */
export function harmfulGifts(game, mode, difficulty, seeds, maxTicks) {
  const like = MEANT_FOR[difficulty];
  const plain = playSeeds(game, mode, difficulty, like, seeds, maxTicks);
  return Object.keys(GIFTS).filter((gift) => {
    const gifted = playSeeds(
      game,
      mode,
      difficulty,
      { like, [GIFTS[gift]]: LIMITS[like][GIFTS[gift]] / 2 },
      seeds,
      maxTicks,
    );
    return [({ score }) => score, (run) => Number(isWon(run))].some(
      (worth) => deficit(gifted, plain, worth) > BEYOND_CHANCE,
    );
  });
}

const percent = (share) => `${Math.round(share * 100)}%`;
const seconds = (runs) => `${Math.round(medianOf(runs, 'ticks') / 60)}s`;

/** A mode's figure for each target, and whether that is met. */
export function judgePresets(game, mode, seeds) {
  const play = (difficulty, maxTicks = TRIAL_TICKS, bot = MEANT_FOR[difficulty]) =>
    playSeeds(game, mode, difficulty, bot, seeds, maxTicks);
  const [normal, hard] = [play('normal', TRIAL_TICKS, 'expert'), play('hard')];
  const timed = [...normal, ...hard].every((run) => isWon(run) && run.ticks === hard[0].ticks);
  const winnable = !timed && normal.some(isWon);
  const [gentle, easy] = ['gentle', 'easy'].map((difficulty) => play(difficulty, winnable ? TRIAL_TICKS : 3 * MINUTE));
  const [normalWins, hardWins, gentleWins] = [normal, hard, gentle].map((runs) => shareOf(runs, isWon));
  const key = timed ? 'score' : 'ticks';
  const figureOf = (runs) => (timed ? medianOf(runs, key) : seconds(runs));
  return {
    gentle: winnable
      ? { figure: percent(gentleWins), met: gentleWins >= 0.5 }
      : { figure: percent(lasts(gentle)), met: lasts(gentle) > 0.5 },
    easy: { figure: percent(lasts(easy)), met: lasts(easy) > 0.5 },
    hard: winnable
      ? { figure: `${percent(normalWins)}→${percent(hardWins)}`, met: hardWins < normalWins && hardWins > 0 }
      : { figure: `${figureOf(normal)}→${figureOf(hard)}`, met: medianOf(hard, key) < medianOf(normal, key) },
  };
}
