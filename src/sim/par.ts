import type { BotLevel } from './bot-levels';
import { playBot, type Playable } from './bots';
import { toInput } from './input';
import type { Result, Setup } from './rules';
import { resultOf, startRun, stepRun } from './run';
import { median } from './trial';

const SEEDS = 15;
/** A flawless turn is worth at least this many times its par, so that nobody's best possible is only ordinary. */
const HEADROOM = 1.5;
/** A par is this share of a usual result. At the whole of it, the headroom would ease the pars of the best players alone. */
const EASE = 0.75;
/** Any less of a flawless score, and a few lucky points would be several times par. */
const LEAST_SHARE = 1 / 16;

export function playFlawlessly(game: Playable, setup: Setup, maxTicks: number): Result {
  const run = startRun(game, setup);
  while (!run.state.outcome && run.ticks < maxTicks) stepRun(run, toInput(game.bot(run.state)));
  return resultOf(run);
}

/** A score and a winning time that a bot usually beats within a time, and that flawless play on this seed beats well. */
export function parOf(
  game: Playable,
  setup: Setup,
  level: BotLevel,
  maxTicks: number,
): Pick<Result, 'score' | 'ticks'> {
  const results = Array.from({ length: SEEDS }, (_, i) =>
    resultOf(playBot(game, { ...setup, seed: `par ${i}` }, level, maxTicks).run),
  );
  const flawless = playFlawlessly(game, setup, maxTicks);
  const ticks = median(results.map((result) => (result.outcome === 'won' ? result.ticks : maxTicks)));
  const score = Math.max(EASE * median(results.map((result) => result.score)), LEAST_SHARE * flawless.score);
  return {
    score: Math.max(1, Math.floor(Math.min(score, flawless.score / HEADROOM))),
    ticks: Math.ceil(Math.max(ticks / EASE, flawless.ticks * HEADROOM)),
  };
}
