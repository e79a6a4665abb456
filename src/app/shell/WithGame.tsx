import type { ComponentType } from 'react';
import { useParams } from 'react-router-dom';
import { findCard } from '../../games/catalog';
import type { Card, Game } from '../../games/contract';
import { useLoaded } from './loading';
import { Problem } from './Problem';

export interface GameProps {
  card: Card;
  game: Game;
}

export const useGame = (card: Card): Game | undefined => useLoaded(card.load)?.game;

function Loaded({ card, screen: Screen }: { card: Card; screen: ComponentType<GameProps> }) {
  const game = useGame(card);
  return game ? <Screen card={card} game={game} /> : <div className="screen" data-game={card.id} aria-busy />;
}

/** Loads the game that the address names, and shows the screen with it. */
export function WithGame({ screen }: { screen: ComponentType<GameProps> }) {
  const { game } = useParams();
  const card = findCard(game);
  if (!card)
    return (
      <Problem title="No such game">The arcade has no game called “{game}”. These are the ones on the pier.</Problem>
    );
  return <Loaded card={card} screen={screen} />;
}
