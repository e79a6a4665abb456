import { playBot, type BotLevel, type Playable } from './bots';
import type { Result, Setup } from './rules';
import { resultOf } from './run';
import { median } from './trial';

const SEEDS = 9;

/** What a bot usually makes of a mode within a time: its median score, and its median winning time or else that time. */
export function parOf(
  game: Playable,
  setup: Omit<Setup, 'seed'>,
  level: BotLevel,
  maxTicks: number,
): Pick<Result, 'score' | 'ticks'> {
  const results = Array.from({ length: SEEDS }, (_, i) =>
    resultOf(playBot(game, { ...setup, seed: `par ${i}` }, level, maxTicks).run),
  );
  return {
    score: median(results.map(({ score }) => score)),
    ticks: median(results.filter(({ outcome }) => outcome === 'won').map(({ ticks }) => ticks)) || maxTicks,
  };
}
