import { orderOf } from '../../formats/board-key';
import type { RunRow } from '../../formats/rows';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { playerBests } from '../../storage/boards';
import { canBeBest } from '../boards/best';
import { targetOn } from '../boards/daily';
import { capitalise, formatMark, formatNumber } from '../base/format';
import { marksOn } from '../boards/medals';
import { nameOf, usePlayers } from '../players/players';

/** Something on a board to beat. */
export interface Goal extends Pick<RunRow, 'rankBy' | 'score' | 'ticks'> {
  /** Such as "your best" or "Mira". */
  name: string;
  /** What is said as it is passed. */
  cheer: string;
  /** A run passes it with an order below this: see `orderOf`. A mark or a target need only be reached. */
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
  const [runs, target] = await Promise.all([playerBests(board, {}), targetOn(board).catch(() => undefined)]);
  const bests = runs.filter(canBeBest);
  const all = bests.map((run): Goal => {
    const { rankBy, score, ticks, order = 0 } = run;
    const name = nameOf(usePlayers.getState(), run);
    const words =
      run.playerId === playerId ? { name: 'your best', cheer: 'New best!' } : { name, cheer: `Passed ${name}!` };
    return { rankBy, score, ticks, order, ...words };
  });
  const toReach = ({ rankBy, score, ticks, order }: Omit<Goal, 'name' | 'cheer'>, name: string, cheer: string) =>
    all.push({ rankBy, score, ticks, order: order + 0.5, name, cheer });
  for (const mark of marksOn(board))
    toReach(
      mark,
      mark.medal === 'tide' ? 'the tide mark, above gold' : `the ${mark.medal} mark`,
      `${capitalise(mark.medal)} medal!`,
    );
  if (target) toReach(target, 'the day’s target', 'Target met!');
  return { best: bests.find((run) => run.playerId === playerId), all: all.toSorted((a, b) => b.order - a.order) };
}

/** The nearest goal beyond a run, as one sentence. The distance to it is given where it is not the goal over again. */
export function describeGoal({ all }: Goals, from: RunRow | undefined, { withGap = true } = {}): string {
  const order = from && orderOf(from);
  const goal = all.find((each) => each.order < (order ?? Infinity));
  if (!goal)
    return !from || order === undefined || all.length === 0
      ? 'Set the first mark on this board.'
      : `Nothing here beats ${formatMark(from)}. Raise it again.`;
  const target = `${goal.name} (${formatMark(goal)})`;
  if (!withGap || order === undefined || (order >= 0 && goal.rankBy === 'score')) return `Next goal: ${target}.`;
  const gap = Math.ceil(order - goal.order);
  return `Next goal: ${target}, ${goal.rankBy === 'time' ? `${formatNumber(Math.round((gap * 100) / TICKS_PER_SECOND) / 100)} s faster` : `${formatNumber(gap)} more`}.`;
}
