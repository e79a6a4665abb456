import { orderOf, parseBoardKey } from '../../formats/board-key';
import { dayNumber } from '../../formats/days';
import type { RunRow } from '../../formats/rows';
import { dailySetup, encoreOf, specialTurn } from '../../games/catalog';
import type { GameInfo } from '../../games/contract';
import { twisted } from '../../games/logic';
import { nameTwist } from '../../games/naming';
import type { BotLevel } from '../../sim/bot-levels';
import type { Setup } from '../../sim/rules';
import { currentPreset, type Difficulty } from '../../sim/tuning';
import { presetOn } from '../pages/paths';
import { findRunMode, loadGameOf, type OpenRun } from '../runs/open-run';
import { withSimulator } from '../runs/simulator/client';

export interface Special extends OpenRun {
  twist: { title: string; blurb: string };
}

/** The day's encore, with its twist. */
export async function specialOf(day: string, difficulty: Difficulty = 'normal'): Promise<Special | undefined> {
  const { info, twist: turn } = specialTurn(dayNumber(day));
  const mode = encoreOf(info);
  if (!mode) return undefined;
  const game = await loadGameOf({ game: info.id, mode: mode.id });
  const twist = game.twists?.[turn];
  return (
    twist && {
      info,
      game,
      mode,
      twist: nameTwist(game, twist.id),
      setup: { mode: mode.id, seed: dailySetup(info, day).seed, tuning: twisted(game, twist, day, difficulty) },
    }
  );
}

export async function dailyOf(info: GameInfo, day: string, difficulty: Difficulty = 'normal'): Promise<OpenRun> {
  const setup = dailySetup(info, day);
  const row = { game: info.id, mode: setup.mode };
  const game = await loadGameOf(row);
  return { ...findRunMode(row), game, setup: { ...setup, tuning: currentPreset(game.tuning, difficulty, day) } };
}

/** Whether a run from outside may stand on that day's boards. */
export function isDailySetup(info: GameInfo, { mode, seed }: Setup, day: string): boolean {
  const daily = dailySetup(info, day);
  return seed === daily.seed && (mode === daily.mode || mode === encoreOf(info)?.id);
}

export interface Target extends Pick<RunRow, 'rankBy' | 'score' | 'ticks'> {
  order: number;
  bot: BotLevel;
}

/** The bot whom each preset is meant for, and then those that stand in where it does not finish. */
const TARGET_BOTS: Readonly<Record<Difficulty, readonly BotLevel[]>> = {
  gentle: ['beginner', 'novice', 'casual'],
  easy: ['novice', 'casual', 'expert'],
  normal: ['casual', 'expert'],
  hard: ['casual', 'expert'],
};

/** What a bot makes of the day's game. */
export async function targetOf(
  { info, mode: { rankBy }, setup }: OpenRun,
  difficulty: Difficulty,
  signal?: AbortSignal,
): Promise<Target | undefined> {
  return withSimulator(async (simulator) => {
    for (const bot of TARGET_BOTS[difficulty]) {
      const { result } = await simulator.playBot(info.id, setup, bot);
      const order = orderOf({ ...result, rankBy });
      if (order) return { ...result, rankBy, order, bot };
    }
    return undefined;
  }, signal);
}

export async function targetOn(key: string): Promise<Target | undefined> {
  const board = parseBoardKey(key);
  if (!board?.daily) return undefined;
  const difficulty = presetOn(await loadGameOf(board), board);
  const daily = await (board.tuningHash
    ? specialOf(board.daily, difficulty)
    : dailyOf(findRunMode(board).info, board.daily, difficulty));
  return daily && difficulty && targetOf(daily, difficulty);
}
