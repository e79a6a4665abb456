import type { Game } from '../../games/contract';
import { nameOffer } from '../../games/naming';
import { findOffer } from '../../sim/offers';
import { StillPicture } from './StillPicture';

interface Props {
  game: Game;
  held: Readonly<Record<string, number>>;
  /** Names stand beside the pictures. */
  named?: boolean;
}

/** The offers that a run holds. */
export function Held({ game, held, named = false }: Props) {
  const offers = Object.entries(held).flatMap(([id, rank]) => {
    const offer = findOffer(game.offers ?? [], id);
    return offer ? [{ id, rank, ...nameOffer(game, id, rank), icon: game.offerIcon?.(id) }] : [];
  });
  if (offers.length === 0) return null;
  return (
    <ul className={named ? 'held named' : 'held'} aria-label="Picks">
      {offers.map(({ id, rank, title, text, icon }) => (
        <li key={id} title={`${title}: ${text}`}>
          {icon && <StillPicture picture={icon} />}
          <span className={named ? undefined : 'unseen'}>{title}</span>
          {!named && rank > 1 && <b aria-hidden>{rank}</b>}
        </li>
      ))}
    </ul>
  );
}
