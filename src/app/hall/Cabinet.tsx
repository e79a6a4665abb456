import { useCallback, useState } from 'react';
import { findMode } from '../../games/catalog';
import type { Card } from '../../games/contract';
import { bestRun, playerTallies } from '../../storage/boards';
import type { RunRow } from '../../storage/rows';
import { DemoCanvas } from '../canvas/scenes';
import { formatDifficulty, formatMark } from '../format';
import { paths } from '../paths';
import { choicesOf } from '../session/choices';
import { usePlayer } from '../session/players';
import { useQuery } from '../session/query';
import { Boundary } from '../shell/Boundary';
import { Link } from '../shell/Link';
import { useGame } from '../shell/WithGame';

/** The player's best on the board that Play leads to or, if they have none there, on the one they have played most. */
async function highWater(playerId: string, game: string, preferred: string): Promise<RunRow | null> {
  const totals = (await playerTallies(playerId, game))
    .filter((total) => total.ranked > 0)
    .toSorted((a, b) => b.runs - a.runs);
  const board = (totals.findLast((total) => new RegExp(`^${preferred}\\.\\d+$`).test(total.board)) ?? totals[0])?.board;
  return (board && (await bestRun(board, { playerId }))) || null;
}

function Screen({ card, lit }: { card: Card; lit: boolean }) {
  const game = useGame(card);
  return game ? <DemoCanvas card={card} game={game} running={lit} closeUp /> : null;
}

export function Cabinet({ card }: { card: Card }) {
  const player = usePlayer();
  const { mode, difficulty } = choicesOf(player, card);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const playerId = player.id;
  const preferred = [card.id, mode.id, difficulty].join('~');
  const { data: best } = useQuery(
    useCallback(() => highWater(playerId, card.id, preferred), [playerId, card, preferred]),
  );
  return (
    <div
      className="cabinet"
      data-game={card.id}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <Link className="cabinet-front" to={paths.menu(card.id)} aria-label={card.title}>
        <h2 className="cabinet-marquee game-title">{card.title}</h2>
        <div className="cabinet-screen">
          <Boundary fallback={null}>
            <Screen card={card} lit={hovered || focused} />
          </Boundary>
        </div>
      </Link>
      <div className="cabinet-deck">
        <i className="joystick" />
        <Link className="button" to={paths.play(card.id)} aria-label={`Play ${card.title}`}>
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
              {findMode(card, best.mode)?.title} · {formatDifficulty(best)}
            </small>
          </>
        ) : (
          <small>{best === null && 'No tide mark yet'}</small>
        )}
      </p>
    </div>
  );
}
