import type { ReactNode } from 'react';
import type { Card } from '../../games/contract';

/** A game's name in its own colours and lettering, as a heading on one of the pier's screens. */
export function Plate({ card, children = card.title }: { card: Card; children?: ReactNode }) {
  return (
    <div className="plate" data-game={card.id}>
      <h2 className="game-title">{children}</h2>
    </div>
  );
}
