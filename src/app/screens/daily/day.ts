import { useCallback, useState } from 'react';
import { parseBoardKey, placeRun } from '../../../formats/board-key';
import type { Player, RunRow } from '../../../formats/rows';
import { dayNumber } from '../../../formats/days';
import { catalog, specialTurn } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import type { Difficulty } from '../../../sim/tuning';
import { dayQuery, type Query } from '../../pages/paths';
import { clamp } from '../../../sim/maths';
import { allTallies, bestRun } from '../../../storage/boards';
import { speedOf } from '../../players/choices';
import { dailyOf, specialOf, targetOf, type Target, type Special } from '../../boards/daily';
import { formatDifficulty, formatResult } from '../../base/format';
import type { OpenRun } from '../../runs/open-run';
import { useTask } from '../../base/task';
import { asBest } from '../../boards/best';
import { words } from './words';

/** One of a day's games, and how it has gone. */
export interface DayEntry {
  daily: OpenRun & { twist?: Special['twist']; day: string; difficulty: Difficulty };
  /** At the speed that the player has chosen, which is what Play leads to. */
  board: string;
  played: boolean;
  /** The player's best at the highest speed at which they have one. */
  own: RunRow | undefined;
  best: RunRow | undefined;
}

/** The special first. */
export async function loadGames(day: string, presetIn: (info: GameInfo) => Difficulty): Promise<DayEntry['daily'][]> {
  const games = await Promise.all([
    specialOf(day, presetIn(specialTurn(dayNumber(day)).info)),
    ...catalog.map((info) => dailyOf(info, day, presetIn(info))),
  ]);
  return games.flatMap((daily) => (daily ? { ...daily, day, difficulty: presetIn(daily.info) } : []));
}

export const playQuery = ({ twist, day, difficulty }: DayEntry['daily']): Query =>
  dayQuery(twist ? 'special' : 'daily', day, difficulty);

export async function loadEntries(games: readonly DayEntry['daily'][], player: Player): Promise<DayEntry[]> {
  const own = (await allTallies()).filter(({ playerId }) => playerId === player.id).map(({ board }) => board);
  return Promise.all(
    games.map(async (daily) => {
      const { day } = daily;
      const boardAt = (speed: number): string => placeRun(daily.info.id, daily.game, daily.setup, speed, day).board;
      const played = own
        .filter((key) => key.endsWith(day) && key === boardAt(speedOn(key)))
        .toSorted((a, b) => speedOn(b) - speedOn(a));
      const bests = await Promise.all(played.map((key) => bestRun(key, { playerId: player.id })));
      const board = boardAt(speedOf(player, daily.info.id));
      return { daily, board, played: played.length > 0, own: bests.find(Boolean), best: asBest(await bestRun(board)) };
    }),
  );
}

const speedOn = (key: string): number => parseBoardKey(key)?.speed ?? 100;

/** By mode and game, filled in one at a time so that the page stays smooth. */
export function useTargets(
  games: readonly DayEntry['daily'][] | undefined,
): ReadonlyMap<DayEntry['daily'], Target | undefined> {
  const [targets, setTargets] = useState(new Map<DayEntry['daily'], Target | undefined>());
  useTask(
    useCallback(
      async (signal: AbortSignal) => {
        for (const daily of games ?? []) {
          const target = await targetOf(daily, daily.difficulty, signal);
          signal.throwIfAborted();
          setTargets((known) => new Map(known).set(daily, target));
        }
      },
      [games],
    ),
  );
  return targets;
}

const MOST_POINTS = 200;

/** Meeting the target is 100. */
export function pointsOf(own: RunRow | undefined, target: Target | undefined): number {
  if (!own) return 0;
  const share = !target ? 1 : own.rankBy === 'time' ? target.ticks / own.ticks : own.score / target.score;
  return clamp(Math.floor(100 * share), 0, MOST_POINTS);
}

export const titleOf = ({ info, mode, twist }: DayEntry['daily']): string =>
  twist ? words.game.twisted({ mode: mode.title(), twist: twist.title }) : info.title;

/** The day's total at full speed, that of slowed games, and a few lines to paste into a chat. */
export function summarise(
  day: string,
  entries: readonly DayEntry[],
  targets: ReturnType<typeof useTargets>,
): { total: number; slowed: number; text: string } {
  const played = entries.flatMap(({ daily, own }) =>
    own ? { daily, own, points: pointsOf(own, targets.get(daily)) } : [],
  );
  const sum = (isSlowed: boolean): number =>
    played.reduce((all, { own, points }) => all + (own.speed < 100 === isSlowed ? points : 0), 0);
  const lines = played.map(({ daily, own, points }) => {
    const figure = own.check === 'unchecked' ? words.copy.unchecked({ figure: formatResult(own) }) : formatResult(own);
    const game =
      daily.difficulty === 'normal'
        ? titleOf(daily)
        : words.copy.atPreset({ game: titleOf(daily), difficulty: formatDifficulty(daily) });
    const values = { game, figure, percent: points, speed: own.speed };
    return `${points >= 100 ? '✓' : '·'} ${words.copy[own.speed < 100 ? 'slowed' : 'line'](values)}`;
  });
  const [total, slowed] = [sum(false), sum(true)];
  const foot = slowed > 0 ? [words.slowedTotal({ points: slowed })] : [];
  return { total, slowed, text: [words.copy.head({ day, points: total }), ...lines, ...foot].join('\n') };
}
