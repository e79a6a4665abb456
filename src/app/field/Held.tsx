import type { Game } from '../../games/contract';
import { nameOffer } from '../../games/naming';
import { findOffer } from '../../sim/offers';
import { StillPicture } from './StillPicture';
import { words } from './words';

type Ranks = Readonly<Record<string, number>>;

export const heldOffers = (game: Game, held: Ranks) =>
  Object.entries(held).flatMap(([id, rank]) =>
    findOffer(game.offers ?? [], id) ? { id, rank, ...nameOffer(game, id, rank), icon: game.offerIcon?.(id) } : [],
  );

/** The offers that a run holds. */
export function Held({ game, held }: { game: Game; held: Ranks }) {
  const offers = heldOffers(game, held);
  if (offers.length === 0) return null;
  return (
    <ul className="held" aria-label={words.picks()}>
      {offers.map(({ id, rank, title, icon }) => (
        <li key={id} title={title}>
          {icon && <StillPicture picture={icon} />}
          <span className="unseen">{title}</span>
          {rank > 1 && <b aria-hidden>{rank}</b>}
        </li>
      ))}
    </ul>
  );
}
