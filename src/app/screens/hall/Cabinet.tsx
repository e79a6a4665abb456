import { useCallback, useState } from 'react';
import { Link } from 'react-router-dom';
import { encoreOf, findMode } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { canBeBest } from '../../boards/best';
import { useBoardName } from '../../boards/board-name';
import { originalMode } from '../../players/choices';
import { useChosenBoard } from '../../boards/chosen-board';
import { formatResult } from '../../base/format';
import { useGame } from '../../base/loading';
import { championsOf, loadBests } from '../../boards/medals';
import { originalPath, paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { UncheckedTag, Who } from '../../players/Who';
import { useQuery } from '../../base/query';
import { EncoreDoor } from '../../pages/EncoreDoor';
import { Medals } from '../../boards/Medals';
import { DemoCanvas } from '../../field/scenes';
import { rich } from '../../ui/rich';
import { words } from './hall.words';

export function Cabinet({ info }: { info: GameInfo }) {
  const player = usePlayer();
  const game = useGame(info);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const original = originalMode(player, info);
  const chosen = useChosenBoard(info, original);
  const { data: bests } = useQuery(useCallback(async () => (await loadBests(info.id)).filter(canBeBest), [info]));
  const own = bests?.filter(({ playerId }) => playerId === player.id).toSorted((a, b) => b.date - a.date) ?? [];
  // The encore has a door of its own, so its runs never stand under Play.
  const isOriginal = ({ mode }: { mode: string }): boolean => mode !== encoreOf(info)?.id;
  const best = bests && chosen.board !== undefined ? (chosen.best ?? own.find(isOriginal) ?? null) : undefined;
  const record =
    bests?.find(({ board }) => board === (best?.board ?? chosen.board)) ?? (best ? undefined : bests?.find(isOriginal));
  const mode = findMode(info, best?.mode) ?? info.modes[0];
  const boardName = useBoardName(useGame(info, mode), mode, best?.board);
  return (
    <div
      className="cabinet"
      data-game={info.id}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <Link className="cabinet-front" to={paths.menu(info.id)} aria-label={info.title}>
        <h2 className="cabinet-marquee game-title">{info.title}</h2>
        <div className="cabinet-screen">
          {game && <DemoCanvas info={info} game={game} running={hovered || focused} closeUp />}
        </div>
      </Link>
      <div className="cabinet-deck">
        <i className="joystick" />
        <Link className="button" to={originalPath(player, info)} aria-label={words.playGame({ game: info.title })}>
          {words.play()}
        </Link>
        <i className="deck-buttons" />
      </div>
      <EncoreDoor info={info} compact />
      <p className={best ? 'tide-mark wet' : 'tide-mark'}>
        {best ? (
          <>
            <span>
              {rich(words.best, { mark: <strong>{formatResult(best)}</strong> })}{' '}
              <Medals medals={championsOf(own)[0]?.medals ?? []} />
            </span>
            <small>
              <span>{boardName}</span>
              {record?.id !== best.id && <UncheckedTag run={best} />}
            </small>
          </>
        ) : (
          <small>{best === null && words.noBest()}</small>
        )}
        {record && (
          <small>
            {rich(words[record.id === best?.id ? 'holder' : 'record'], {
              mark: formatResult(record),
              name: <Who run={record} />,
            })}
          </small>
        )}
      </p>
    </div>
  );
}
