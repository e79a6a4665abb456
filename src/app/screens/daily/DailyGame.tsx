import { Link } from 'react-router-dom';
import { parseBoardKey } from '../../../formats/board-key';
import type { Target } from '../../boards/daily';
import { formatResult } from '../../base/format';
import { dayQuery, paths } from '../../pages/paths';
import { Tag, UncheckedTag, Who } from '../../players/Who';
import { Plate } from '../../players/Plate';
import { pointsOf, type DayEntry } from './day';
import { rich } from '../../ui/rich';
import { words as common } from '../../base/words';
import { words } from './words';

interface Props {
  entry: DayEntry;
  target: Target | undefined;
  isToday: boolean;
}

export function DailyGame({ entry: { daily, board, played, own, best }, target, isToday }: Props) {
  const { info, mode, twist } = daily;
  const parsed = parseBoardKey(board);
  const query = parsed ? dayQuery(parsed) : {};
  const verb = words.game[isToday ? 'play' : 'practise'];
  const figure = own && (
    <Link to={paths.board(info.id, { board: own.board })}>
      <strong>{formatResult(own)}</strong>
    </Link>
  );
  return (
    <li className={twist ? 'daily-game special' : 'daily-game'}>
      {twist && (
        <p className="twist">
          <span>
            <strong>{words.game.special(twist)}</strong> <span>{twist.blurb}</span>
          </span>
        </p>
      )}
      <Plate info={info}>{twist ? mode.title() : info.title}</Plate>
      <p>
        {own ? (
          <span>
            <span>{target ? rich(words.game.own, { figure, percent: pointsOf(own, target) }) : figure}</span>
            {own.speed < 100 && <Tag>{common.setup.speed({ percent: own.speed })}</Tag>}
            <UncheckedTag run={own} />
          </span>
        ) : (
          <span>{played ? words.game.unwon() : words.game.unplayed()}</span>
        )}
        <small>
          {target && (
            <Link to={paths.play(info.id, { ...query, bot: target.bot })} title={words.game.race()}>
              {words.game.target({ figure: formatResult(target) })}
            </Link>
          )}
        </small>
      </p>
      <Link
        className={isToday ? 'button' : 'button quiet'}
        to={paths.play(info.id, query)}
        aria-label={twist ? verb.special() : verb.game({ game: info.title })}
      >
        {verb.button()}
      </Link>
      {best && best.id !== own?.id && (
        <small className="leader">
          <Link to={paths.board(info.id, { board })}>
            {rich(words.game.leader, { figure: formatResult(best), name: <Who run={best} /> })}
          </Link>
          {best.speed < 100 && <Tag>{common.setup.speed({ percent: best.speed })}</Tag>}
        </small>
      )}
    </li>
  );
}
