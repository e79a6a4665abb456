import type { RunRow } from '../../formats/rows';
import { formatResult } from '../base/format';
import { Icon } from '../ui/Icon';
import { describeGoal, goalBeyond, type Goals } from './goals';

const Sign = ({ medal }: { medal: string | undefined }) =>
  medal ? <i className={`disc ${medal}`} /> : <Icon name="flag" />;

/** Before a run: the nearest goal beyond the player's best, as a medal or a flag, and a figure. */
export function GoalAhead({ goals }: { goals: Goals }) {
  const goal = goalBeyond(goals, goals.best);
  const aim = goal ?? goals.best;
  return (
    <span className="next-goal" data-next-goal>
      {aim && (
        <span aria-hidden>
          <Sign medal={goal?.medal} />
          <span>{formatResult(aim)}</span>
        </span>
      )}
      <span className="unseen">{describeGoal(goals, goals.best, { withGap: false })}</span>
    </span>
  );
}

/** After a run: the nearest goal beyond it, and how near it came. */
export function NextGoal({ goals, after }: { goals: Goals; after: RunRow }) {
  const goal = goalBeyond(goals, after);
  return (
    <span className="next-goal" data-next-goal>
      <Sign medal={goal?.medal} />
      <span>{describeGoal(goals, after)}</span>
      {goal?.rankBy === 'score' && <progress value={Math.max(0, after.score)} max={goal.score} aria-hidden />}
    </span>
  );
}
