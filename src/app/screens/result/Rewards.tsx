import { useCallback } from 'react';
import { experienceOf, levelOf } from '../../../formats/experience';
import type { RunWithBadges } from '../../../formats/rows';
import type { Game } from '../../../games/contract';
import { allTallies } from '../../../storage/boards';
import { progressOf, titleAt } from '../../model/progress';
import { useQuery } from '../../model/query';

/** What the run just played has earned: experience, a level, badges that are new. */
export function Rewards({ game, run: { row, badges } }: { game: Game; run: RunWithBadges }) {
  const { playerId } = row;
  const { latest: progress } = useQuery(useCallback(async () => progressOf(await allTallies(), playerId), [playerId]));
  const gained = experienceOf(row);
  if (!progress || gained === 0) return null;
  const { level } = levelOf(progress.experience);
  const rose = levelOf(progress.experience - gained).level < level;
  const fresh = game.badges.filter(({ id }) => badges.includes(id) && progress.badges.get(`${row.game}/${id}`) === 1);
  return (
    <ul className="row rewards" aria-label="Rewards">
      <li>+{gained} XP</li>
      {rose && (
        <li className="won">
          Level {level}: {titleAt(level)}
        </li>
      )}
      {fresh.map(({ id, title, task }) => (
        <li key={id} className="won" title={task}>
          Badge: {title}
        </li>
      ))}
    </ul>
  );
}
