import { useCallback } from 'react';
import { experienceOf, levelOf } from '../../../formats/experience';
import type { RunRow, RunWithBadges } from '../../../formats/rows';
import type { Game } from '../../../games/contract';
import { namedBadges } from '../../../games/naming';
import { allTallies } from '../../../storage/boards';
import { useQuery } from '../../base/query';
import { medalsFor } from '../../boards/medals';
import { words as medalWords } from '../../boards/medals.words';
import { progressOf, titleAt } from '../../runs/progress';
import { Emblem } from '../../ui/Emblem';
import { Icon } from '../../ui/Icon';
import { words } from './words';

/** The best medal that a run has reached, if its player's earlier best had not. */
export function NewMedal({ row, bestBefore }: { row: RunRow; bestBefore: RunRow | undefined }) {
  const medal = medalsFor(row)
    .slice(bestBefore ? medalsFor(bestBefore).length : 0)
    .at(-1);
  const label = medal && medalWords.medals[medal]();
  return (
    medal && (
      <span className="new-medal" role="img" aria-label={label} title={label}>
        <i className={`disc ${medal}`}>
          <Icon name="star" />
        </i>
      </span>
    )
  );
}

/** A level that the run just played has gained, and its new badges. Several show as their pictures alone. */
export function Rewards({ game, run: { row, badges } }: { game: Game; run: RunWithBadges }) {
  const { playerId } = row;
  const { latest: progress } = useQuery(useCallback(async () => progressOf(await allTallies(), playerId), [playerId]));
  if (!progress) return null;
  const { level } = levelOf(progress.experience);
  const rose = levelOf(progress.experience - experienceOf(row)).level < level;
  const fresh = namedBadges(game).filter(
    ({ id }) => badges.includes(id) && !game.freeBadges?.includes(id) && progress.badges.get(`${row.game}/${id}`) === 1,
  );
  return (
    (rose || fresh.length > 0) && (
      <ul className="rewards" aria-label={words.rewards.title()}>
        {rose && <li title={titleAt(level)}>{words.rewards.level({ level })}</li>}
        {fresh.map(({ id, title, task }) => (
          <li key={id} title={task} aria-label={words.rewards.badge({ title })}>
            <Emblem name="badge" />
            {fresh.length === 1 && !rose && <span>{title}</span>}
          </li>
        ))}
      </ul>
    )
  );
}
