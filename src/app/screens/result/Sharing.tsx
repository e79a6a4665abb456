import { useRef } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import type { Picture } from '../../../stage/art';
import { packRun } from '../../model/challenge';
import { download } from '../../model/files';
import { formatMark, formatSetup } from '../../model/format';
import { paths } from '../../model/paths';
import { switchPlayer, useNames, usePlayers } from '../../model/players';
import type { RunProps } from '../../model/runs';
import { ShareButtons } from '../../widgets/ShareButtons';
import { drawCard } from './card-picture';

/** The ways to take a run further: watch it, race it, hand it to the next player, send it. */
export function Sharing({ info, game, mode, finished: { run }, picture }: RunProps & { picture: Picture }) {
  const { row } = run;
  const navigate = useNavigate();
  const element = useRef<HTMLDivElement>(null);
  const name = useNames()(row);
  const players = usePlayers().all;
  const named = players.filter((player) => player.name && player.id !== row.playerId);
  // With nobody else named, the next player is a guest, who can sign their own result.
  const others = named.length > 0 ? named : players.slice(0, 1);
  const race = paths.play(info.id, { rival: row.id });

  async function saveCard(): Promise<void> {
    const blob =
      element.current &&
      (await drawCard({
        row,
        picture,
        title: info.title,
        subtitle: formatSetup(mode, row),
        name,
        themed: element.current,
      }));
    if (blob) download(blob, `highwater-${info.id}-${row.score}.png`);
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
        text={`${name}: ${formatMark(row)} in ${info.title}. Can you beat it?`}
        fileName={`${info.id}-challenge`}
      >
        <button className="button quiet" onClick={() => void saveCard()}>
          Save picture
        </button>
      </ShareButtons>
    </div>
  );
}
