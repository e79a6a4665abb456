import { orderOf } from '../../formats/board-key';
import type { RunRow } from '../../formats/rows';
import type { Medal } from '../../games/medals';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { playerBests } from '../../storage/boards';
import { canBeBest } from '../boards/best';
import { targetOn } from '../boards/daily';
import { formatResult } from '../base/format';
import { marksOn, medalsFor } from '../boards/medals';
import { taggedName } from '../players/Who';
import { words } from './goals.words';

/** Something on a board to beat. */
export interface Goal extends Pick<RunRow, 'rankBy' | 'score' | 'ticks'> {
  /** Such as "your best" or "Mira". */
  name: string;
  /** What is said as it is passed. */
  cheer: string;
  /** A run passes it with an order below this: see `orderOf`. A mark or a target need only be reached. */
  order: number;
  medal?: Medal;
}

export interface Goals {
  /** The player's own. */
  best: RunRow | undefined;
  /** The easiest first. */
  all: Goal[];
}

/** What a player has to beat on a board. A mark or a target that they have reached is no goal. */
export async function goalsOn(board: string, playerId: string): Promise<Goals> {
  const [runs, target] = await Promise.all([playerBests(board, {}), targetOn(board).catch(() => undefined)]);
  const bests = runs.filter(canBeBest);
  const best = bests.find((run) => run.playerId === playerId);
  const all = bests.map((run): Goal => {
    const { rankBy, score, ticks, order = 0 } = run;
    const name = run === best ? words.names[run.check === 'unchecked' ? 'uncheckedBest' : 'best']() : taggedName(run);
    return {
      rankBy,
      score,
      ticks,
      order,
      name,
      cheer: run === best ? words.cheers.best() : words.cheers.passed({ name }),
    };
  });
  const marks = [
    ...marksOn(board).slice(best ? medalsFor(best).length : 0),
    ...(target ? [{ ...target, medal: 'target' as const }] : []),
  ];
  for (const { rankBy, score, ticks, order, medal } of marks.filter((mark) => mark.order < (best?.order ?? Infinity)))
    all.push({
      rankBy,
      score,
      ticks,
      order: order + 0.5,
      name: words.names[medal](),
      cheer: words.cheers[medal](),
      ...(medal !== 'target' && { medal }),
    });
  return { best, all: all.toSorted((a, b) => b.order - a.order) };
}

export const goalBeyond = ({ all }: Goals, from: RunRow | undefined): Goal | undefined =>
  all.find(({ order }) => order < ((from && orderOf(from)) ?? Infinity));

/** The nearest goal beyond a run, as one sentence. The distance to it is given where it is not the goal over again. */
export function describeGoal(goals: Goals, from: RunRow | undefined, { withGap = true } = {}): string {
  const order = from && orderOf(from);
  const goal = goalBeyond(goals, from);
  if (!goal)
    return !from || order === undefined || goals.all.length === 0
      ? words.first()
      : words.unbeaten({ figure: formatResult(from) });
  const named = { name: goal.name, figure: formatResult(goal) };
  if (!withGap || order === undefined || (order >= 0 && goal.rankBy === 'score')) return words.next(named);
  const gap = Math.ceil(order - goal.order);
  return goal.rankBy === 'time'
    ? words.faster({ ...named, seconds: Math.round((gap * 100) / TICKS_PER_SECOND) / 100 })
    : words.more({ ...named, points: gap });
}
