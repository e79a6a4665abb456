import type { Game } from '../../games/contract';
import type { nameOffer } from '../../games/naming';
import { Held, heldOffers } from './Held';
import { SpriteIcon } from './SpriteIcon';
import { words } from './words';

type Named = ReturnType<typeof nameOffer> & { id: string };

/** Each offer's icon, name and effect. */
export const OfferLines = ({ game, offers }: { game: Game; offers: readonly Named[] }) => (
  <ul>
    {offers.map(({ id, title, text, price }) => (
      <li key={id}>
        {game.cards && <SpriteIcon picture={game.cards.icon(id)} />}
        <small>
          <strong>{title}</strong> <span>{text}</span> <em>{price}</em>
        </small>
      </li>
    ))}
  </ul>
);

/** The offers that a run took, as one line that opens into what each does. */
export function Picks({ game, held }: { game: Game; held: Readonly<Record<string, number>> }) {
  const offers = heldOffers(game, held);
  if (offers.length === 0) return null;
  return (
    <details className="offer-list picks">
      <summary>
        <span>{words.picks()}</span>
        <Held game={game} held={held} />
      </summary>
      <OfferLines game={game} offers={offers} />
    </details>
  );
}
