import { orderOf, parseBoardKey } from '../../formats/board-key';
import { dayNumber } from '../../formats/days';
import type { RunRow } from '../../formats/rows';
import { dailySetup, encoreOf, SPECIALS } from '../../games/catalog';
import type { GameInfo } from '../../games/contract';
import { twisted } from '../../games/logic';
import { nameTwist } from '../../games/naming';
import type { BotLevel } from '../../sim/bots';
import type { Setup } from '../../sim/rules';
import { currentPreset } from '../../sim/tuning';
import { findRunMode, loadGameOf, type OpenRun } from '../runs/open-run';
import { withSimulator } from '../runs/simulator/client';

export interface Special extends OpenRun {
  twist: { title: string; blurb: string };
}

/** The day's encore and twist. They take turns by the days since 1970. */
export async function specialOf(day: string): Promise<Special | undefined> {
  const turn = Math.abs(dayNumber(day));
  const info = SPECIALS[turn % SPECIALS.length];
  const mode = info && encoreOf(info);
  if (!mode) return undefined;
  const game = await loadGameOf({ game: info.id, mode: mode.id });
  const twist = game.twists?.[Math.floor(turn / SPECIALS.length) % 2];
  return (
    twist && {
      info,
      game,
      mode,
      twist: nameTwist(game, twist.id),
      setup: { mode: mode.id, seed: dailySetup(info, day).seed, tuning: twisted(game, twist, day) },
    }
  );
}

export async function dailyOf(info: GameInfo, day: string): Promise<OpenRun> {
  const setup = dailySetup(info, day);
  const row = { game: info.id, mode: setup.mode };
  const game = await loadGameOf(row);
  return { ...findRunMode(row), game, setup: { ...setup, tuning: currentPreset(game.tuning, 'normal', day) } };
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

/** What the casual bot makes of the day's game or, where it does not finish, the expert. */
export async function targetOf(
  { info, mode: { rankBy }, setup }: OpenRun,
  signal?: AbortSignal,
): Promise<Target | undefined> {
  return withSimulator(async (simulator) => {
    for (const bot of ['casual', 'expert'] as const) {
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
  const daily = await (board.difficulty === 'custom'
    ? specialOf(board.daily)
    : dailyOf(findRunMode(board).info, board.daily));
  return daily && targetOf(daily);
}
