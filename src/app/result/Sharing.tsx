import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Picture } from '../../stage/art';
import { packRun } from '../challenge/challenge';
import { ShareButtons } from '../challenge/ShareButtons';
import { formatMark, formatSetup } from '../format';
import { paths } from '../paths';
import { displayName, everyone, switchPlayer, useNames, usePlayers } from '../session/players';
import { download } from '../shell/download';
import { Link } from '../shell/Link';
import { drawCard } from './card-picture';
import type { RunProps } from './WithRun';

/** The ways to take a run further: watch it, race it, hand it to the next player, send it. */
export function Sharing({ card, game, mode, finished: { run }, picture }: RunProps & { picture: Picture }) {
  const { row } = run;
  const navigate = useNavigate();
  const element = useRef<HTMLDivElement>(null);
  const name = useNames()(row);
  const players = everyone(usePlayers());
  const named = players.filter((player) => player.name && player.id !== row.playerId);
  // With nobody else named, the next player is a guest, who can sign their own result.
  const others = named.length > 0 ? named : players.slice(0, 1);
  const race = paths.play(card.id, { rival: row.id });

  async function saveCard(): Promise<void> {
    const blob =
      element.current &&
      (await drawCard({
        row,
        picture,
        title: card.title,
        subtitle: formatSetup(mode, row),
        name,
        themed: element.current,
      }));
    if (blob) download(blob, `highwater-${card.id}-${row.score}.png`);
  }

  return (
    <div ref={element} className="stack tight">
      <div className="row fill">
        {run.replay && (
          <Link className="button quiet" to={paths.replay(row.id)}>
            Watch replay
          </Link>
        )}
        <Link className="button quiet" to={race}>
          Race this run
        </Link>
        {others.map((player) => (
          <button
            key={player.id}
            className="button quiet"
            onClick={() => {
              switchPlayer(player);
              void navigate(race);
            }}
          >
            <span>
              Your turn{player.name && ', '}
              {player.name && <bdi>{displayName(player.name)}</bdi>}
            </span>
          </button>
        ))}
      </div>
      <ShareButtons
        pack={() => packRun(game, run, name)}
        copyLabel="Copy challenge link"
        text={`${name}: ${formatMark(row)} in ${card.title}. Can you beat it?`}
        fileName={`${card.id}-challenge`}
      >
        <button className="button quiet" onClick={() => void saveCard()}>
          Save picture
        </button>
      </ShareButtons>
    </div>
  );
}
