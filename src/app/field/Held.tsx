import type { Game } from '../../games/contract';
import { nameOffer } from '../../games/naming';
import { findOffer } from '../../sim/offers';
import { SpriteIcon } from './SpriteIcon';
import { words } from './words';

type Ranks = Readonly<Record<string, number>>;

export const heldOffers = (game: Game, held: Ranks) =>
  Object.entries(held).flatMap(([id, rank]) =>
    findOffer(game.offers ?? [], id) ? { id, rank, ...nameOffer(game, id, rank) } : [],
  );

/** The offers that a run holds. */
export function Held({ game, held }: { game: Game; held: Ranks }) {
  const offers = heldOffers(game, held);
  if (offers.length === 0) return null;
  return (
    <ul className="held" aria-label={words.picks()}>
      {offers.map(({ id, rank, title }) => (
        <li key={id} title={title}>
          {game.cards && <SpriteIcon picture={game.cards.icon(id)} />}
          <span className="unseen">{title}</span>
          {rank > 1 && <b aria-hidden>{rank}</b>}
        </li>
      ))}
    </ul>
  );
}
