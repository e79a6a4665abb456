import { useCallback } from 'react';
import { experienceOf, levelOf } from '../../../formats/experience';
import type { RunRow, RunWithBadges } from '../../../formats/rows';
import type { Game } from '../../../games/contract';
import { namedBadges } from '../../../games/naming';
import { allTallies } from '../../../storage/boards';
import { medalsFor } from '../../boards/medals';
import { progressOf, titleAt } from '../../runs/progress';
import { useQuery } from '../../base/query';
import { MedalDisc } from '../../boards/Medals';
import { words } from './words';
import { words as medalWords } from '../../boards/medals.words';

/** What the run just played has earned: experience, a level, and a medal or badges that are new. */
export function Rewards({
  game,
  run: { row, badges },
  bestBefore,
}: {
  game: Game;
  run: RunWithBadges;
  bestBefore: RunRow | undefined;
}) {
  const { playerId } = row;
  const { latest: progress } = useQuery(useCallback(async () => progressOf(await allTallies(), playerId), [playerId]));
  const gained = experienceOf(row);
  if (!progress || gained === 0) return null;
  const { level } = levelOf(progress.experience);
  const rose = levelOf(progress.experience - gained).level < level;
  const fresh = namedBadges(game).filter(
    ({ id }) => badges.includes(id) && progress.badges.get(`${row.game}/${id}`) === 1,
  );
  const many = fresh.length > 1;
  const medal = medalsFor(row)
    .slice(bestBefore ? medalsFor(bestBefore).length : 0)
    .at(-1);
  return (
    <ul className="row rewards" aria-label={words.rewards.title()}>
      <li>{words.rewards.experience({ points: gained })}</li>
      {medal && (
        <li className="won">
          <MedalDisc medal={medal} /> <span>{medalWords.medals[medal]()}</span>
        </li>
      )}
      {rose && <li className="won">{words.rewards.level({ level, title: titleAt(level) })}</li>}
      {fresh.map(({ id, title, task }) => (
        <li key={id} className={many ? 'won one-of-many' : 'won'} title={task}>
          {words.rewards.badge({ title })}
        </li>
      ))}
      {many && (
        <li className="won badge-count" aria-hidden>
          {words.rewards.badges({ count: fresh.length })}
        </li>
      )}
    </ul>
  );
}
