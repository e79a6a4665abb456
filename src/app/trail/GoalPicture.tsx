import type { Difficulty } from '../../sim/tuning';
import { forbidden } from '../../trail/view/icons';
import type { Brief } from '../../trail/view/stop-game';
import { formatNumber } from '../base/format';
import { SpriteIcon } from '../field/SpriteIcon';
import { Stars } from '../ui/Stars';
import { words } from './words';

interface Props {
  brief: Extract<Brief, { kind: 'challenge' }>;
  difficulty: Difficulty;
  /** How many stars are won already. */
  stars: number;
}

/** What to do, what to avoid, and what each star asks, with the next one to win marked. */
export function GoalPicture({ brief: { icons, goalAt }, difficulty, stars }: Props) {
  const goal = goalAt(difficulty);
  return (
    <div className="goal-picture">
      <div className="goal-things">
        <span className={icons.how === icons.count ? undefined : 'goal-scene'}>
          <SpriteIcon picture={icons.how} />
        </span>
        {goal.kind === 'reach' && !goal.isWhole && <b dir="ltr">{words.times({ count: goal.count })}</b>}
        {goal.avoid && (
          <span className="goal-avoid" role="img" aria-label={words.avoid()}>
            <SpriteIcon picture={icons.avoid} />
            <SpriteIcon picture={forbidden} />
          </span>
        )}
      </div>
      <ol className="goal-tiers">
        {goal.stars.map((count, i) => (
          <li key={count} aria-current={i === stars} data-next-goal={i === stars ? '' : undefined}>
            <Stars count={i + 1} of={i + 1} />
            <span dir="ltr">
              <SpriteIcon picture={goal.kind === 'reach' ? icons.cost : icons.count} />
              <b>{goal.kind === 'reach' && count > 0 ? words.atMost({ count }) : formatNumber(count)}</b>
            </span>
            {i === stars && <span className="unseen">{words.nextStar()}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
