import { useMemo, type ReactNode } from 'react';
import type { Game, Preview } from '../../games/contract';
import { FINISH } from '../../sim/offers';
import { nameOffer, type NamedQuestion } from '../../games/naming';
import { formatList } from '../../words/figures';
import { Icon } from '../ui/Icon';
import { GameCanvas } from './GameCanvas';
import { SpriteIcon } from './SpriteIcon';
import { createPreview } from './preview';
import { useScenesMove } from './scenes';
import { words } from './words';

function PreviewCanvas({ game, preview, children }: { game: Game; preview: Preview; children: ReactNode }) {
  const moving = useScenesMove();
  const program = useMemo(() => createPreview(game, preview, !moving), [game, preview, moving]);
  return (
    <span className="preview" aria-hidden>
      <GameCanvas size={preview.crop} program={program} running={moving} />
      {children}
      {preview.figure && <b>{preview.figure}</b>}
    </span>
  );
}

interface Props {
  game: Game;
  choice: NamedQuestion['choices'][number];
  /** The rank of each offer held. */
  held: Readonly<Record<string, number>>;
}

/** The picture and the words of one choice. */
export function OfferCard({ game, choice: { id, note, price: priceNow }, held }: Props) {
  const rank = (held[id] ?? 0) + 1;
  const { title, text, price } = nameOffer(game, id, rank);
  const cards = game.offers?.some((offer) => offer.id === id) ? game.cards : undefined;
  const preview = useMemo(() => cards?.preview(id, rank), [cards, id, rank]);
  const partners = (cards?.pairs ?? [])
    .flatMap(([a, b]) => (a === id ? b : b === id ? a : []))
    .filter((other) => held[other]);
  return (
    <>
      {cards && preview ? (
        <PreviewCanvas game={game} preview={preview}>
          <SpriteIcon picture={cards.icon(id)} />
        </PreviewCanvas>
      ) : (
        <Icon name={id === FINISH.id ? 'flag' : 'on'} />
      )}
      <span>
        <strong>{title}</strong>
        <span>{text}</span>
        {price && <em>{price}</em>}
        {priceNow && <em>{priceNow}</em>}
        {note && <b>{note}</b>}
      </span>
      {cards && partners.length > 0 && (
        <mark
          role="img"
          aria-label={words.combines({ titles: formatList(partners.map((other) => nameOffer(game, other).title)) })}
        >
          {partners.map((other) => (
            <SpriteIcon key={other} picture={cards.icon(other)} />
          ))}
        </mark>
      )}
    </>
  );
}
