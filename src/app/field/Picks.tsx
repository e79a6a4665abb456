import type { Game } from '../../games/contract';
import { Held, heldOffers } from './Held';
import { SpriteIcon } from './SpriteIcon';
import { words } from './words';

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
    </details>
  );
}
