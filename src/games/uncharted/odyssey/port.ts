import { ask, drawOffers } from '../../../sim/offers';
import { CAST_OFF, GOODS, REPAIR } from './goods';
import { mend } from './ship';
import { SHIP, type Odyssey, type Tell } from './state';

export const priceOf = ({ sea }: Odyssey, id: string): number => (id === REPAIR.id ? 100 : 200) * (sea + 1);

export function stockPort(state: Odyssey): void {
  state.stock = drawOffers(state.offers, GOODS, state.hull < state.tuning.hull ? 2 : 3).map(({ id }) => id);
}

/** Offers what the purse can meet. It says false, and asks nothing, if that is nothing. */
export function openShop(state: Odyssey): boolean {
  const wares = [...state.stock, ...(state.hull < state.tuning.hull ? [REPAIR.id] : [])];
  const choices = wares
    .filter((id) => priceOf(state, id) <= state.score)
    .map((id) => ({ id, note: `Costs ${priceOf(state, id)} gold` }));
  if (choices.length === 0) return false;
  const title = `In port, with ${state.score} gold and ${state.hull} of ${state.tuning.hull} hull`;
  ask(state.offers, { title, choices: [{ id: CAST_OFF.id }, ...choices] });
  return true;
}

export function buy(state: Odyssey, id: string, emit: Tell): void {
  const price = priceOf(state, id);
  state.score -= price;
  state.spent += price;
  state.stock = state.stock.filter((each) => each !== id);
  if (id === REPAIR.id) mend(state, 2, emit);
  emit({ type: 'bought', ...SHIP });
}
