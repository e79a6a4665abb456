import { useCallback, useState } from 'react';
import { Link } from 'react-router-dom';
import { findMode } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { canBeBest } from '../../boards/best';
import { useBoardName } from '../../boards/board-name';
import { choicesOf } from '../../players/choices';
import { useChosenBoard } from '../../boards/chosen-board';
import { formatMark } from '../../base/format';
import { useGame } from '../../base/loading';
import { championsOf, loadBests } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { UncheckedTag, Who } from '../../players/Who';
import { useQuery } from '../../base/query';
import { EncoreDoor } from '../../pages/EncoreDoor';
import { Medals } from '../../boards/Medals';
import { DemoCanvas } from '../../field/scenes';

export function Cabinet({ info }: { info: GameInfo }) {
  const player = usePlayer();
  const game = useGame(info);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const chosen = useChosenBoard(info, choicesOf(player, info).mode);
  const { data: bests } = useQuery(useCallback(async () => (await loadBests(info.id)).filter(canBeBest), [info]));
  const own = bests?.filter(({ playerId }) => playerId === player.id).toSorted((a, b) => b.date - a.date) ?? [];
  const best = bests && chosen.board !== undefined ? (chosen.best ?? own[0] ?? null) : undefined;
  const record = bests?.find(({ board }) => board === (best?.board ?? chosen.board)) ?? (best ? undefined : bests?.[0]);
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
        <Link className="button" to={paths.play(info.id)} aria-label={`Play ${info.title}`}>
          Play
        </Link>
        <i className="deck-buttons" />
      </div>
      <EncoreDoor info={info} compact />
      <p className={best ? 'tide-mark wet' : 'tide-mark'}>
        {best ? (
          <>
            <span>
              Best <strong>{formatMark(best)}</strong> <Medals medals={championsOf(own)[0]?.medals ?? []} />
            </span>
            <small>
              {boardName}
              {record?.id !== best.id && <UncheckedTag run={best} />}
            </small>
          </>
        ) : (
          <small>{best === null && 'No best yet'}</small>
        )}
        {record && (
          <small>
            {record.id === best?.id ? 'Record holder:' : `Record ${formatMark(record)},`} <Who run={record} />
          </small>
        )}
      </p>
    </div>
  );
}
