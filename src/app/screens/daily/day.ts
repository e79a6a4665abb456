import { useCallback, useState } from 'react';
import { parseBoardKey, placeRun } from '../../../formats/board-key';
import type { Player, RunRow } from '../../../formats/rows';
import { catalog } from '../../../games/catalog';
import { clamp } from '../../../sim/maths';
import { allTallies, bestRun } from '../../../storage/boards';
import { speedOf } from '../../players/choices';
import { dailyOf, specialOf, targetOf, type Target, type Special } from '../../boards/daily';
import { countOf, formatMark } from '../../base/format';
import type { OpenRun } from '../../runs/open-run';
import { useTask } from '../../base/task';

/** One of a day's games, and how it has gone. */
export interface DayEntry {
  daily: OpenRun & { twist?: Special['twist'] };
  board: string;
  played: boolean;
  own: RunRow | undefined;
  best: RunRow | undefined;
}

/** The special first. */
export async function loadGames(day: string): Promise<DayEntry['daily'][]> {
  const games = await Promise.all([specialOf(day), ...catalog.map((info) => dailyOf(info, day))]);
  return games.filter((daily) => daily !== undefined);
}

/** A game that the player has played at some speed keeps that board. */
export async function loadEntries(
  games: readonly DayEntry['daily'][],
  day: string,
  player: Player,
): Promise<DayEntry[]> {
  const own = (await allTallies()).filter(({ playerId }) => playerId === player.id).map(({ board }) => board);
  return Promise.all(
    games.map(async (daily) => {
      const boardAt = (speed: number): string => placeRun(daily.info.id, daily.game, daily.setup, speed, day).board;
      const played = own.find((key) => key.endsWith(day) && key === boardAt(parseBoardKey(key)?.speed ?? 100));
      const board = played ?? boardAt(speedOf(player, daily.info.id));
      return {
        daily,
        board,
        played: !!played,
        own: await bestRun(board, { playerId: player.id }),
        best: await bestRun(board),
      };
    }),
  );
}

/** By mode and game, filled in one at a time so that the page stays smooth. */
export function useTargets(
  games: readonly DayEntry['daily'][] | undefined,
): ReadonlyMap<DayEntry['daily'], Target | undefined> {
  const [targets, setTargets] = useState(new Map<DayEntry['daily'], Target | undefined>());
  useTask(
    useCallback(
      async (signal: AbortSignal) => {
        for (const daily of games ?? []) {
          const target = await targetOf(daily, signal);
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
  twist ? `${mode.title()}: ${twist.title}` : info.title;

/** The day's total, and a few lines to paste into a chat. */
export function summarise(
  day: string,
  entries: readonly DayEntry[],
  targets: ReturnType<typeof useTargets>,
): { total: number; text: string } {
  const played = entries.flatMap(({ daily, own }) =>
    own ? { daily, own, points: pointsOf(own, targets.get(daily)) } : [],
  );
  const total = played.reduce((sum, { points }) => sum + points, 0);
  const lines = played.map(
    ({ daily, own, points }) => `${points >= 100 ? '✓' : '·'} ${titleOf(daily)} ${formatMark(own)} (${points}%)`,
  );
  return { total, text: [`Highwater Arcade ${day}: ${countOf(total, 'point')}`, ...lines].join('\n') };
}
