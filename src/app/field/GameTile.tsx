import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import type { GameInfo, Mode } from '../../games/contract';
import { useGame } from '../base/loading';
import { DemoCanvas } from './scenes';

interface Props {
  info: GameInfo;
  /** Without one, the original. */
  mode?: Mode;
  running?: boolean;
}

/** A cabinet's screen: a close view of a bot's game and, until that has come, the game's own colours. */
export function CabinetScreen({ info, mode, running = false }: Props) {
  const game = useGame(info, mode);
  return (
    <div className="cabinet-screen">{game && <DemoCanvas info={info} game={game} running={running} closeUp />}</div>
  );
}

/** A cabinet in small, as one link. */
export function GameTile({ info, children, ...link }: LinkProps & { info: GameInfo; children?: ReactNode }) {
  return (
    <Link className="game-tile" data-game={info.id} {...link}>
      <span className="marquee game-title">{info.title}</span>
      <CabinetScreen info={info} />
      {children}
    </Link>
  );
}
