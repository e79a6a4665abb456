import { useCallback, useState } from 'react';
import { findMode } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { bestRun, playerTallies } from '../../../storage/boards';
import type { RunRow } from '../../../formats/rows';
import { DemoCanvas } from '../../widgets/scenes';
import { formatDifficulty, formatMark } from '../../model/format';
import { paths } from '../../model/paths';
import { choicesOf } from '../../model/choices';
import { usePlayer } from '../../model/players';
import { useQuery } from '../../model/query';
import { Boundary } from '../../widgets/Boundary';
import { Link } from '../../ui/Link';
import { useGame } from '../../root/WithGame';

/** The player's best on the board that Play leads to or, if they have none there, on the one they have played most. */
async function highWater(playerId: string, game: string, preferred: string): Promise<RunRow | null> {
  const totals = (await playerTallies(playerId, game))
    .filter((total) => total.ranked > 0)
    .toSorted((a, b) => b.runs - a.runs);
  const board = (totals.findLast((total) => new RegExp(`^${preferred}\\.\\d+$`).test(total.board)) ?? totals[0])?.board;
  return (board && (await bestRun(board, { playerId }))) || null;
}

function Screen({ info, lit }: { info: GameInfo; lit: boolean }) {
  const game = useGame(info);
  return game ? <DemoCanvas info={info} game={game} running={lit} closeUp /> : null;
}

export function Cabinet({ info }: { info: GameInfo }) {
  const player = usePlayer();
  const { mode, difficulty } = choicesOf(player, info);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const playerId = player.id;
  const preferred = [info.id, mode.id, difficulty].join('~');
  const { data: best } = useQuery(
    useCallback(() => highWater(playerId, info.id, preferred), [playerId, info, preferred]),
  );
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
          <Boundary fallback={null}>
            <Screen info={info} lit={hovered || focused} />
          </Boundary>
        </div>
      </Link>
      <div className="cabinet-deck">
        <i className="joystick" />
        <Link className="button" to={paths.play(info.id)} aria-label={`Play ${info.title}`}>
          Play
        </Link>
        <i className="deck-buttons" />
      </div>
      <p className={best ? 'tide-mark wet' : 'tide-mark'}>
        {best ? (
          <>
            <span>
              Best <strong>{formatMark(best)}</strong>
            </span>
            <small>
              {findMode(info, best.mode)?.title} · {formatDifficulty(best)}
            </small>
          </>
        ) : (
          <small>{best === null && 'No tide mark yet'}</small>
        )}
      </p>
    </div>
  );
}
