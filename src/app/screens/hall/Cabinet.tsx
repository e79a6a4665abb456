import { useCallback, useId, useState, type CSSProperties } from 'react';
import { Link } from 'react-router-dom';
import { parseBoardKey, type Board } from '../../../formats/board-key';
import type { Player, RunRow } from '../../../formats/rows';
import { encoreOf } from '../../../games/catalog';
import type { GameInfo, Mode } from '../../../games/contract';
import { lettersIn } from '../../../runtime/text';
import { bestRun, playerTallies } from '../../../storage/boards';
import { formatDifficulty, formatResult } from '../../base/format';
import { useQuery } from '../../base/query';
import { asBest } from '../../boards/best';
import { useChosenBoard } from '../../boards/chosen-board';
import { Medals } from '../../boards/Medals';
import { medalsFor } from '../../boards/medals';
import { CabinetScreen } from '../../field/GameTile';
import { originalPath, paths } from '../../pages/paths';
import { choicesOf, originalMode } from '../../players/choices';
import { usePlayer } from '../../players/players';
import { UncheckedTag } from '../../players/Who';
import type { Trail } from '../../trail/stars';
import { Emblem } from '../../ui/Emblem';
import { Icon } from '../../ui/Icon';
import type { Difficulty } from '../../../sim/tuning';
import { words } from './hall.words';

/** A player's best in a mode, on the preset's board that is nearest to their choices. It needs no game loaded. */
async function nearestBest(player: Player, info: GameInfo, mode: Mode): Promise<RunRow | undefined> {
  const { difficulty, speed } = choicesOf(player, info);
  const likeness = (board: Board): number =>
    2 * Number(board.difficulty === difficulty) + Number(board.speed === speed);
  const boards = (await playerTallies(player.id, info.id))
    .flatMap(({ board: key }) => {
      const board = parseBoardKey(key);
      return board?.mode === mode.id && !board.tuningHash && !board.levelHash && !board.daily ? { ...board, key } : [];
    })
    .filter((board) => board.speed === speed || board.speed === 100)
    .toSorted((a, b) => likeness(b) - likeness(a) || b.revision - a.revision);
  return (await Promise.all(boards.map(({ key }) => bestRun(key, { playerId: player.id })))).find(asBest);
}

const Preset = ({ difficulty }: { difficulty: Difficulty }) => (
  <i className="preset" role="img" aria-label={formatDifficulty({ difficulty })}>
    <Emblem name={difficulty} />
  </i>
);

interface DoorProps {
  info: GameInfo;
  mode: Mode;
  to: string;
  /** The best on the very board that it leads to, where that is known. */
  best?: RunRow | undefined;
}

/** A button on the deck, with its mode's name and the player's best beneath it. */
const longestWord = (text: string): number => Math.max(...text.split(' ').map(lettersIn));

function Door({ info, mode, to, best: exact }: DoorProps) {
  const player = usePlayer();
  const markId = useId();
  const { data: nearest } = useQuery(useCallback(() => nearestBest(player, info, mode), [player, info, mode]));
  const best = exact ?? nearest;
  const kind = mode.kind === 'encore' ? 'encore' : 'original';
  return (
    <Link
      className={`door ${kind}`}
      to={to}
      aria-label={words.doors[kind]({ game: info.title, mode: mode.title() })}
      aria-describedby={markId}
    >
      <i className="arcade-button">
        <Icon name={kind === 'encore' ? 'star' : 'play'} />
      </i>
      <span className="door-name" style={{ '--letters': longestWord(mode.title()) } as CSSProperties}>
        {mode.title()}
      </span>
      <span id={markId} className={best ? 'tide-mark wet' : 'tide-mark'}>
        {best ? (
          <>
            <Medals medals={medalsFor(best).slice(-1)} />
            <span>{formatResult(best)}</span>
            {best.difficulty !== 'custom' && best.difficulty !== choicesOf(player, info).difficulty && (
              <Preset difficulty={best.difficulty} />
            )}
            <UncheckedTag run={best} />
          </>
        ) : (
          <i className="disc unwon" />
        )}
      </span>
    </Link>
  );
}

export function Cabinet({ info, trail }: { info: GameInfo; trail: Trail | undefined }) {
  const player = usePlayer();
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const [original, encore] = [originalMode(player, info), encoreOf(info)];
  const { best } = useChosenBoard(info, original);
  const { difficulty } = choicesOf(player, info);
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
        <h2 className="marquee cabinet-marquee game-title">{info.title}</h2>
        <CabinetScreen info={info} running={hovered || focused} />
      </Link>
      {difficulty !== (player.difficulty ?? 'normal') && <Preset difficulty={difficulty} />}
      <div className="cabinet-deck">
        <Door info={info} mode={original} to={originalPath(player, info)} best={best} />
        {encore && (
          <Door
            info={info}
            mode={encore}
            to={trail?.encoreDoor(info.id, encore.id) ?? paths.play(info.id, { mode: encore.id })}
          />
        )}
      </div>
    </div>
  );
}
