import { useCallback, useState } from 'react';
import { Link } from 'react-router-dom';
import type { RunRow } from '../../../formats/rows';
import { findMode } from '../../../games/catalog';
import type { Game, GameInfo } from '../../../games/contract';
import { bestRun, playerTallies } from '../../../storage/boards';
import { useBoardName } from '../../model/board-name';
import { choicesOf } from '../../model/choices';
import { ordinaryBoards, useChosenBoard } from '../../model/chosen-board';
import { formatMark } from '../../model/format';
import { useGame } from '../../model/loading';
import { paths } from '../../model/paths';
import { usePlayer } from '../../model/players';
import { useQuery } from '../../model/query';
import { EncoreDoor } from '../../widgets/EncoreDoor';
import { DemoCanvas } from '../../widgets/scenes';

/** The player's best on the ordinary board that they have played most. */
async function bestElsewhere(playerId: string, info: GameInfo, game: Game | undefined): Promise<RunRow | null> {
  const ordinary = game
    ? ordinaryBoards(info.modes.filter((mode) => !mode.load).map((mode) => ({ info, game, mode })))
    : [];
  const totals = (await playerTallies(playerId, info.id)).filter(
    (total) => total.ranked > 0 && ordinary.includes(total.board),
  );
  const board = totals.toSorted((a, b) => b.runs - a.runs)[0]?.board;
  return (board && (await bestRun(board, { playerId }))) || null;
}

export function Cabinet({ info }: { info: GameInfo }) {
  const player = usePlayer();
  const game = useGame(info);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const chosen = useChosenBoard(info, choicesOf(player, info).mode);
  const { data: other } = useQuery(useCallback(() => bestElsewhere(player.id, info, game), [player.id, info, game]));
  const best = chosen.board === undefined ? undefined : (chosen.best ?? other);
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
              Best <strong>{formatMark(best)}</strong>
            </span>
            <small>{boardName}</small>
          </>
        ) : (
          <small>{best === null && 'No tide mark yet'}</small>
        )}
      </p>
    </div>
  );
}
