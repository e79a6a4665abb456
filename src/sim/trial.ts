import { createBot, type Playable, type Who } from './bots';
import type { Setup } from './rules';
import { startRun, stepRun } from './run';
import { TICKS_PER_SECOND } from './ticks';

/** A bot that lasts this long is stopped, and counts as not having won. */
export const TRIAL_TICKS = 15 * 60 * TICKS_PER_SECOND;

/** Thirty seconds, or a win, is a real game. */
const REAL_GAME_TICKS = 30 * TICKS_PER_SECOND;

/** How one bot fares over many seeds. Score and ticks are medians. */
export interface Trial {
  winShare: number;
  realGameShare: number;
  /** Of runs that are won, or last a minute. */
  minuteShare: number;
  score: number;
  ticks: number;
  longestTicks: number;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

export function runTrial(game: Playable, setup: Omit<Setup, 'seed'>, level: Who, seeds: number): Trial {
  const runs = Array.from({ length: seeds }, (_, i) => {
    const seed = `trial ${i}`;
    const run = startRun(game, { ...setup, seed });
    const bot = createBot(game, level, seed);
    while (!run.state.outcome && run.ticks < TRIAL_TICKS) stepRun(run, bot(run.state));
    return { won: run.state.outcome === 'won', score: run.state.score, ticks: run.ticks };
  });
  return {
    winShare: runs.filter((run) => run.won).length / seeds,
    realGameShare: runs.filter((run) => run.won || run.ticks >= REAL_GAME_TICKS).length / seeds,
    minuteShare: runs.filter((run) => run.won || run.ticks >= 60 * TICKS_PER_SECOND).length / seeds,
    score: median(runs.map((run) => run.score)),
    ticks: median(runs.map((run) => run.ticks)),
    longestTicks: Math.max(...runs.map((run) => run.ticks)),
  };
}

/** What tells difficulties apart: wins where there are any to lose, else how long runs last, else (on a fixed clock) the score. */
export function measureOf(trials: readonly Trial[]): 'winShare' | 'ticks' | 'score' {
  if (trials.every((trial) => trial.ticks === trials[0]?.longestTicks)) return 'score';
  return trials.some((trial) => trial.winShare > 0) ? 'winShare' : 'ticks';
}
