import type { Game } from '../../games/contract';
import { findOffer, FINISH } from '../../sim/offers';
import { nameOffer, type NamedQuestion } from '../../games/naming';
import { Icon } from '../ui/Icon';
import { StillPicture } from './StillPicture';

interface Props {
  game: Game;
  choice: NamedQuestion['choices'][number];
  /** The rank at which it is held already. */
  rank: number;
}

/** The picture and the words of one choice. */
export function OfferCard({ game, choice: { id, note }, rank }: Props) {
  const offer = findOffer(game.offers ?? [], id);
  const { title, text, price } = nameOffer(game, id, rank + 1);
  const icon = game.offers?.some((each) => each === offer) && game.offerIcon?.(id);
  return (
    <>
      {icon ? <StillPicture picture={icon} /> : <Icon name={offer === FINISH ? 'flag' : 'on'} />}
      <span>
        <strong>{title}</strong>
        <span>{text}</span>
        {price && <em>{price}</em>}
        {note && <b>{note}</b>}
      </span>
    </>
  );
}
