import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { dayNumber, streakOf } from '../../../formats/days';
import { findPlayer } from '../../../formats/roster';
import { encoreOf, findGame, specialTurn } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { formatNumber } from '../../base/format';
import { useToday } from '../../base/today';
import { Streak, usePlayedDays } from '../../boards/Streak';
import { dayQuery, paths } from '../../pages/paths';
import { choicesOf } from '../../players/choices';
import { Face } from '../../players/PlayerPicker';
import { usePlayer, usePlayers } from '../../players/players';
import { useInterrupted, type Interrupted } from '../../runs/recovery';
import { useResuming } from '../../runs/resuming';
import type { Trail } from '../../trail/stars';
import { Emblem } from '../../ui/Emblem';
import { Icon } from '../../ui/Icon';
import { words as uiWords } from '../../ui/words';
import { words } from './hall.words';

interface TicketProps extends Omit<LinkProps, 'title'> {
  info: GameInfo;
  picture: ReactNode;
  kind: string;
  title: string;
}

/** One thing to do, in its game's colours. */
function Ticket({ info, picture, kind, title, children, ...link }: TicketProps) {
  return (
    <Link className="ticket" {...link}>
      {picture}
      <span className="ticket-text">
        <span>{kind}</span>{' '}
        <strong className="marquee" data-game={info.id}>
          <span className="game-title">{title}</span>
        </strong>
      </span>
      {children}
      <i className="arcade-button">
        <Icon name="play" />
      </i>
    </Link>
  );
}

function Waiting({ run }: { run: Interrupted }) {
  const { text, resume, settle } = useResuming(run);
  const { row } = run;
  const info = findGame(row.game);
  const picture = (
    <Face player={findPlayer(usePlayers().all, row.playerId) ?? { id: row.playerId, name: row.playerName }} />
  );
  return (
    <>
      {resume && info && (
        <Ticket
          info={info}
          picture={picture}
          kind={resume.label}
          title={info.title}
          aria-label={resume.label}
          to={resume.to}
          onClick={resume.onClick}
        />
      )}
      <p className={resume ? 'unseen' : 'notice'} role="status">
        {text}
      </p>
      <button className="button quiet" aria-label={settle.label} onClick={settle.onClick}>
        {row.score !== 0 && <strong>{formatNumber(row.score)}</strong>}
        <span>{settle.label}</span>
      </button>
    </>
  );
}

/** The next stop on the Trail, unless a streak would end without today's special, or the Trail has no star left. */
function Suggested({ trail }: { trail: Trail | undefined }) {
  const [player, today] = [usePlayer(), useToday()];
  const { played, failure } = usePlayedDays(player.id);
  if (!trail || !(played || failure)) return <div className="ticket" />;
  const isStreakAtStake = !played?.has(today) && streakOf(new Set(played?.keys()), today) > 0;
  const stopGame = findGame(trail.next?.game);
  if (trail.next && stopGame && !isStreakAtStake) {
    return (
      <Ticket
        info={stopGame}
        picture={<Emblem name="trail" />}
        kind={words.now.stop()}
        title={stopGame.title}
        to={paths.stop(trail.next.id)}
      >
        {trail.stars > 0 && (
          <span className="streak" role="img" aria-label={uiWords.stars({ count: trail.stars })}>
            <Icon name="star" />
            <span>{formatNumber(trail.stars)}</span>
          </span>
        )}
      </Ticket>
    );
  }
  const { info } = specialTurn(dayNumber(today));
  return (
    <Ticket
      info={info}
      picture={<Emblem name="daily" />}
      kind={words.now.special()}
      title={encoreOf(info)?.title() ?? info.title}
      to={paths.play(info.id, dayQuery('special', today, choicesOf(player, info).difficulty))}
    >
      <Streak played={played} today={today} />
    </Ticket>
  );
}

/** The one thing to do now. */
export function Now({ trail }: { trail: Trail | undefined }) {
  const interrupted = useInterrupted((state) => state.runs[0]);
  return (
    <section className="hall-now" aria-label={words.now.title()}>
      {interrupted ? <Waiting run={interrupted} /> : <Suggested trail={trail} />}
    </section>
  );
}
