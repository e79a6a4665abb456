import type { ReactNode } from 'react';
import type { GameInfo } from '../../games/contract';

/** A game's name in its own colours and lettering, as a heading on one of the pier's screens. */
export function Plate({ info, children = info.title }: { info: GameInfo; children?: ReactNode }) {
  return (
    <div className="plate" data-game={info.id}>
      <h2 className="game-title">{children}</h2>
    </div>
  );
}
