import { orderOf } from '../../formats/board-key';
import type { RunRow } from '../../formats/rows';
import { playerBests } from '../../storage/boards';
import { formatMark, formatNumber, formatTime } from './format';
import { nameOf, usePlayers } from './players';

/** Something on a board to beat. */
export interface Goal extends Pick<RunRow, 'rankBy' | 'score' | 'ticks'> {
  /** Such as "your best" or "Mira". */
  name: string;
  /** What is said as it is passed. */
  cheer: string;
  /** See `orderOf`. */
  order: number;
}

export interface Goals {
  /** The player's own. */
  best: RunRow | undefined;
  /** The easiest first. */
  all: Goal[];
}

/** What a player has to beat on a board. */
export async function goalsOn(board: string, playerId: string): Promise<Goals> {
  const bests = await playerBests(board, {});
  const all = bests.flatMap((run): Goal[] => {
    const { rankBy, score, ticks, order = 0 } = run;
    const name = nameOf(usePlayers.getState(), run);
    const words =
      run.playerId === playerId ? { name: 'your best', cheer: 'New best!' } : { name, cheer: `Passed ${name}!` };
    return rankBy === 'score' && score <= 0 ? [] : [{ rankBy, score, ticks, order, ...words }];
  });
  return { best: bests.find((run) => run.playerId === playerId), all: all.toSorted((a, b) => b.order - a.order) };
}

/** The nearest goal beyond a run, with the distance to it, as one sentence. */
export function describeGoal({ all }: Goals, from: RunRow | undefined): string {
  const order = from && orderOf(from);
  const goal = all.find((each) => each.order < (order ?? Infinity));
  if (!goal)
    return order === undefined || all.length === 0
      ? 'Set the first mark on this board.'
      : 'Nothing stands above that. Raise it again.';
  const target = `${goal.name} (${formatMark(goal)})`;
  if (order === undefined) return `Next goal: ${target}.`;
  const gap = order - goal.order;
  return `Next goal: ${target}, ${goal.rankBy === 'time' ? `${formatTime(gap)} faster` : `${formatNumber(gap)} more`}.`;
}
