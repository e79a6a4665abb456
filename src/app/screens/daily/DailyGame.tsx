import { Link } from 'react-router-dom';
import { parseBoardKey } from '../../../formats/board-key';
import type { Target } from '../../boards/daily';
import { formatMark } from '../../base/format';
import { dayQuery, paths, speedQuery } from '../../pages/paths';
import { useNames } from '../../players/players';
import { Plate } from '../../players/Plate';
import { pointsOf, type DayEntry } from './day';

interface Props {
  entry: DayEntry;
  target: Target | undefined;
  isToday: boolean;
}

export function DailyGame({ entry: { daily, board, played, own, best }, target, isToday }: Props) {
  const { info, mode, twist } = daily;
  const nameOf = useNames();
  const parsed = parseBoardKey(board);
  const query = parsed ? { ...dayQuery(parsed), speed: speedQuery(info.id, parsed.speed) } : {};
  const verb = isToday ? 'Play' : 'Practise';
  return (
    <li className={twist ? 'daily-game special' : 'daily-game'}>
      {twist && (
        <p className="twist">
          <span>
            <strong>The special: {twist.title}.</strong> {twist.blurb}
          </span>
        </p>
      )}
      <Plate info={info}>{twist ? mode.title() : info.title}</Plate>
      <p>
        {best ? (
          <Link to={paths.board(info.id, { board })}>
            <strong>{formatMark(best)}</strong> <bdi translate="no">{nameOf(best)}</bdi>
          </Link>
        ) : (
          <span>{played ? 'Played, not yet won' : 'Not played'}</span>
        )}
        <small>
          {target && (
            <Link to={paths.play(info.id, { ...query, bot: target.bot })} title="Race the bot that set it">
              Target {formatMark(target)}
            </Link>
          )}
          {target && own && ` · ${pointsOf(own, target)}%`}
        </small>
      </p>
      <Link
        className={isToday ? 'button' : 'button quiet'}
        to={paths.play(info.id, query)}
        aria-label={`${verb} ${twist ? 'the special' : info.title}`}
      >
        {verb}
      </Link>
    </li>
  );
}
