import type { ComponentType, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { findGame } from '../../games/catalog';
import type { GameInfo, GameProps } from '../../games/contract';
import { useGame } from '../model/loading';
import { Problem } from '../widgets/Problem';

function Loaded({ info, screen: Screen }: { info: GameInfo; screen: ComponentType<GameProps> }) {
  const game = useGame(info);
  return game ? <Screen info={info} game={game} /> : <div className="screen" data-game={info.id} aria-busy />;
}

/** Finds the game that the address names. */
export function WithInfo({ children }: { children: (info: GameInfo) => ReactNode }) {
  const { game } = useParams();
  const info = findGame(game);
  if (info) return children(info);
  return (
    <Problem title="No such game">The arcade has no game called “{game}”. These are the ones on the pier.</Problem>
  );
}

/** Loads that game, and shows the screen with it. */
export const WithGame = ({ screen }: { screen: ComponentType<GameProps> }) => (
  <WithInfo>{(info) => <Loaded info={info} screen={screen} />}</WithInfo>
);
