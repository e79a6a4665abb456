import type { CSSProperties } from 'react';
import { Link } from 'react-router-dom';
import { BOT_LEVELS } from '../../../sim/bot-levels';
import { formatResult } from '../../base/format';
import { words as common } from '../../base/words';
import type { Target } from '../../boards/daily';
import { CabinetScreen, GameTile } from '../../field/GameTile';
import { paths } from '../../pages/paths';
import { Tag, UncheckedTag, Who } from '../../players/Who';
import { Icon, IconLink } from '../../ui/Icon';
import { rich } from '../../ui/rich';
import { playQuery, pointsOf, titleOf, type DayEntry } from './day';
import { words } from './words';

interface Props {
  entry: DayEntry;
  target: Target | undefined;
  isToday: boolean;
}

/** The target, or the player's best and how far it has come towards it. */
function Gauge({ entry: { own, daily }, target }: Pick<Props, 'entry' | 'target'>) {
  const points = pointsOf(own, target);
  const hasRoom = !own || daily.twist;
  const isMet = own && target && points >= 100;
  return (
    <span className="tide-mark" style={{ '--tide': target ? points / 100 : 0 } as CSSProperties}>
      {own && <span>{formatResult(own)}</span>}
      {(isMet || hasRoom) && <Icon name={isMet ? 'tick' : 'flag'} />}
      {!isMet && hasRoom && <span>{target ? formatResult(target) : '…'}</span>}
    </span>
  );
}

export function Special({ entry, target, isToday }: Props) {
  const { info, mode, twist } = entry.daily;
  const verb = words.game[isToday ? 'play' : 'practise'];
  return (
    <section className="daily-special" data-game={info.id}>
      <h2 className="marquee game-title">{mode.title()}</h2>
      <CabinetScreen info={info} mode={mode} />
      <p>
        <strong>{twist?.title}</strong> <small>{twist?.blurb}</small>
      </p>
      <Gauge entry={entry} target={target} />
      <Link className="button large" to={paths.play(info.id, playQuery(entry.daily))} aria-label={verb.special()}>
        <Icon name="play" />
        <span>{verb.button()}</span>
      </Link>
    </section>
  );
}

export function DailyTile({ entry, target, isToday }: Props) {
  const { info } = entry.daily;
  return (
    <GameTile
      info={info}
      to={paths.play(info.id, playQuery(entry.daily))}
      aria-label={words.game[isToday ? 'play' : 'practise'].game({ game: info.title })}
    >
      <Gauge entry={entry} target={target} />
    </GameTile>
  );
}

function Slowed({ speed }: { speed: number }) {
  return speed < 100 && <Tag>{common.setup.speed({ percent: speed })}</Tag>;
}

/** How a game has gone, in words, with the ways to its board and to a race with the bot that set its target. */
export function DailyRow({ entry: { daily, board, played, own, best }, target }: Omit<Props, 'isToday'>) {
  const game = titleOf(daily);
  const bot = BOT_LEVELS.find((level) => level === target?.bot);
  return (
    <li>
      <div>
        <Link to={paths.board(daily.info.id, { board: own?.board ?? board })}>
          <span>{game}</span>
          {target && <small>{words.game.target({ figure: formatResult(target) })}</small>}
          {own ? (
            <small>
              <span>
                {target
                  ? words.game.own({ figure: formatResult(own), percent: pointsOf(own, target) })
                  : formatResult(own)}
              </span>
              <Slowed speed={own.speed} />
              <UncheckedTag run={own} />
            </small>
          ) : (
            played && <small>{words.game.unwon()}</small>
          )}
          {best && best.id !== own?.id && (
            <small>
              {rich(words.game.leader, { figure: formatResult(best), name: <Who run={best} /> })}
              <Slowed speed={best.speed} />
            </small>
          )}
        </Link>
        {bot && (
          <IconLink
            name="flag"
            label={words.game.race({ game })}
            to={paths.play(daily.info.id, { ...playQuery(daily), bot })}
          />
        )}
      </div>
    </li>
  );
}
