import { useMemo } from 'react';
import type { Cards } from '../../games/contract';
import { blit, type Ctx } from '../../runtime/sprites';
import { GameCanvas } from './GameCanvas';

export function OfferIcon({ cards, id }: { cards: Cards; id: string }) {
  const program = useMemo(() => ({ tick() {}, draw: (ctx: Ctx) => blit(ctx, cards.icon(id), 0, 0) }), [cards, id]);
  return <GameCanvas size={cards.icon(id)} program={program} running={false} transparent />;
}
