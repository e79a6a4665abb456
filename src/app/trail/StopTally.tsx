import type { RunRow } from '../../formats/rows';
import type { Game } from '../../games/contract';
import { presetIn } from '../../trail/scene';
import { describeCount, type StopGame } from '../../trail/view/stop-game';
import { formatNumber } from '../base/format';
import { SpriteIcon } from '../field/SpriteIcon';

/** What a stop's run came to, in the goal's own pictures. Its score only ranks it, and means nothing to a player. */
export function StopTally({ game, run }: { game: Game; run: Pick<RunRow, 'tuning' | 'stats'> }) {
  const { brief } = game as StopGame;
  const { count, cost } = run.stats;
  if (brief.kind === 'lesson' || count === undefined || cost === undefined) return null;
  const goal = brief.goalAt(presetIn(run.tuning));
  return (
    <span className="stop-tally" dir="ltr">
      <SpriteIcon picture={brief.icons.count} />
      <b>{describeCount(goal, count)}</b>
      {goal.kind === 'reach' && <SpriteIcon picture={brief.icons.cost} />}
      {goal.kind === 'reach' && <b>{formatNumber(Math.ceil(cost * 10) / 10)}</b>}
    </span>
  );
}
