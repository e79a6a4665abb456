import { Link, useNavigate } from 'react-router-dom';
import type { Cup, CupEvent, Entrant, Turn } from '../../../formats/cup';
import { turnId } from '../../../formats/turn-id';
import { changeCup } from '../../../storage/cups';
import type { Act } from '../../base/action';
import { useActivity } from '../../base/activity';
import { capitalise, formatMark } from '../../base/format';
import { useGame } from '../../base/loading';
import { findRunMode } from '../../runs/open-run';
import { paths } from '../../pages/paths';
import { ControlsList } from '../../settings/ControlsList';
import { Plate } from '../../players/Plate';
import { useEntrantNames } from './entrants';

interface Props {
  cup: Cup;
  event: CupEvent;
  entrant: Entrant;
  turn: Turn;
  /** Others have still to play this event. */
  hasCompany: boolean;
  act: Act;
}

/** Says who is next, at what, and how it is played. */
export function HandOver({ cup, event, entrant, turn, hasCompany, act }: Props) {
  const navigate = useNavigate();
  const nameOf = useEntrantNames();
  const device = useActivity((activity) => activity.device);
  const index = cup.events.indexOf(event);
  const seat = cup.entrants.indexOf(entrant);
  const id = turnId({ cup: cup.id, event: index, seat });
  const { info, mode } = findRunMode(event);
  const { difficulty, par } = turn;
  const game = useGame(info);
  async function skip(): Promise<undefined> {
    await changeCup(cup.id, ({ events }) => {
      const stored = events[index]?.turns[seat];
      if (stored) stored.result ??= null;
    });
  }
  return (
    <section className="stack hand-over">
      <small>
        Event {index + 1} of {cup.events.length}
        {index === cup.events.length - 1 && ', for double points'}
      </small>
      <Plate info={info} />
      <h1>
        <bdi translate="no">{nameOf(entrant)}</bdi> is next
      </h1>
      <p>
        {mode.title()} · {capitalise(difficulty)} ·{' '}
        <strong>Par {par ? formatMark({ ...par, score: Math.max(1, par.score), rankBy: event.rankBy }) : '…'}</strong>
      </p>
      {game && <small>{game.words.goal()} You have a minute.</small>}
      {game && <ControlsList game={info.id} controls={game.controls(mode.id)} device={device} brief />}
      <button
        className="button large"
        data-primary
        disabled={!par}
        onClick={() => void navigate(paths.play(info.id, { turn: id }), { replace: true })}
      >
        Next turn
      </button>
      <div className="row fill">
        {par && hasCompany && (
          <Link className="button quiet wide-only" to={paths.sideBySide(info.id, { cup: cup.id })} replace>
            Side by side
          </Link>
        )}
        <button className="button quiet" onClick={(click) => click.detail < 2 && act(skip)}>
          Skip <bdi translate="no">{nameOf(entrant)}</bdi>
        </button>
      </div>
    </section>
  );
}
