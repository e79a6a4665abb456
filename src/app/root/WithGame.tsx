import type { ComponentType, ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { findGame, findMode } from '../../games/catalog';
import type { Game, GameInfo, GameProps, Mode, ModeProps } from '../../games/contract';
import { choicesOf } from '../players/choices';
import { useGame } from '../base/loading';
import { usePlayer } from '../players/players';
import { LoadingPage } from '../pages/Page';
import { Problem } from '../pages/Problem';
import { words } from './words';

function Loaded({ info, mode, children }: { info: GameInfo; mode?: Mode; children: (game: Game) => ReactNode }) {
  const game = useGame(info, mode);
  return game ? children(game) : <LoadingPage game={info.id} />;
}

/** Finds the game that the address names. */
export function WithInfo({ children }: { children: (info: GameInfo) => ReactNode }) {
  const { game } = useParams();
  const info = findGame(game);
  if (info) return children(info);
  return <Problem title={words.noGame.title()}>{words.noGame.text({ game: game ?? '' })}</Problem>;
}

/** Loads that game, and shows the screen with it. */
export const WithGame = ({ screen: Screen }: { screen: ComponentType<GameProps> }) => (
  <WithInfo>{(info) => <Loaded info={info}>{(game) => <Screen info={info} game={game} />}</Loaded>}</WithInfo>
);

/** As `WithGame`, for the mode that the address names or else the player's chosen one. */
export function WithMode({ screen: Screen }: { screen: ComponentType<ModeProps> }) {
  const [params] = useSearchParams();
  const player = usePlayer();
  function show(info: GameInfo): ReactNode {
    const mode = findMode(info, params.get('mode')) ?? choicesOf(player, info).mode;
    return (
      <Loaded info={info} mode={mode}>
        {(game) => <Screen info={info} game={game} mode={mode} />}
      </Loaded>
    );
  }
  return <WithInfo>{show}</WithInfo>;
}
