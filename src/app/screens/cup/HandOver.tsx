import { Link, useNavigate } from 'react-router-dom';
import type { Cup, CupEvent, Entrant, Turn } from '../../../formats/cup';
import { turnId } from '../../../formats/turn-id';
import { useActivity } from '../../base/activity';
import { formatResult, formatSetup } from '../../base/format';
import { useGame } from '../../base/loading';
import { findRunMode } from '../../runs/open-run';
import { paths } from '../../pages/paths';
import { ControlsList } from '../../settings/ControlsList';
import { Plate } from '../../players/Plate';
import { useEntrantNames } from './entrants';
import { speedOf } from '../../players/choices';
import { rich } from '../../ui/rich';
import { words } from './words';
import type { Player } from '../../../formats/rows';

interface Props {
  cup: Cup;
  event: CupEvent;
  entrant: Entrant;
  turn: Turn;
  /** Others have still to play this event. */
  hasCompany: boolean;
  player: Player;
  onSkip: () => void;
}

/** Says who is next, at what, and how it is played. */
export function HandOver({ cup, event, entrant, turn, hasCompany, player, onSkip }: Props) {
  const navigate = useNavigate();
  const nameOf = useEntrantNames();
  const device = useActivity((activity) => activity.device);
  const index = cup.events.indexOf(event);
  const seat = cup.entrants.indexOf(entrant);
  const id = turnId({ cup: cup.id, event: index, seat });
  const { info, mode } = findRunMode(event);
  const { difficulty, par } = turn;
  const game = useGame(info);
  const name = <bdi translate="no">{nameOf(entrant)}</bdi>;
  const count = cup.events.length;
  return (
    <section className="stack hand-over">
      <small>{index === count - 1 ? words.lastEvent({ count }) : words.event({ number: index + 1, count })}</small>
      <Plate info={info} />
      <h1>{rich(words.isNext, { name })}</h1>
      <p>
        <span>{`${formatSetup(mode, { difficulty, speed: speedOf(player, info.id), levelHash: null, daily: null })} ·`}</span>{' '}
        <strong>
          {words.par({ mark: par ? formatResult({ ...par, score: par.score || 1, rankBy: event.rankBy }) : '…' })}
        </strong>
      </p>
      {game && <small>{words.aMinute({ goal: game.words.goal() })}</small>}
      {game && <ControlsList game={info.id} controls={game.controls(mode.id)} device={device} brief />}
      <button
        className="button large"
        data-primary
        disabled={!par}
        onClick={() => void navigate(paths.play(info.id, { turn: id }), { replace: true })}
      >
        {words.nextTurn()}
      </button>
      <div className="row fill">
        {/* It has its place while the par is worked out, or it would come under a press that was meant to skip. */}
        {hasCompany && (
          <Link
            className="button quiet wide-only"
            style={{ visibility: par ? undefined : 'hidden' }}
            to={paths.sideBySide(info.id, { cup: cup.id })}
            replace
          >
            {words.sideBySide()}
          </Link>
        )}
        <button className="button quiet" onClick={(click) => click.detail < 2 && onSkip()}>
          {rich(words.skip, { name })}
        </button>
      </div>
    </section>
  );
}
