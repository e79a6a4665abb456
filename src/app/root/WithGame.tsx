import type { ComponentType } from 'react';
import { useParams } from 'react-router-dom';
import { findGame } from '../../games/catalog';
import type { GameInfo, Game } from '../../games/contract';
import { useLoaded } from '../model/loading';
import { Problem } from '../widgets/Problem';

export interface GameProps {
  info: GameInfo;
  game: Game;
}

export const useGame = (info: GameInfo): Game | undefined => useLoaded(info.load)?.game;

function Loaded({ info, screen: Screen }: { info: GameInfo; screen: ComponentType<GameProps> }) {
  const game = useGame(info);
  return game ? <Screen info={info} game={game} /> : <div className="screen" data-game={info.id} aria-busy />;
}

/** Loads the game that the address names, and shows the screen with it. */
export function WithGame({ screen }: { screen: ComponentType<GameProps> }) {
  const { game } = useParams();
  const info = findGame(game);
  if (!info)
    return (
      <Problem title="No such game">The arcade has no game called “{game}”. These are the ones on the pier.</Problem>
    );
  return <Loaded info={info} screen={screen} />;
}
