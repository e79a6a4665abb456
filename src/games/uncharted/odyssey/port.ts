import { ask, drawOffers } from '../../../sim/offers';
import { CAST_OFF, GOODS, REPAIR } from './goods';
import { mend } from './ship';
import { SHIP, type Odyssey, type Tell } from './state';
import { knob } from './tuning';

/** With fame, the score is all the gold ever won, and spending takes nothing from it. */
export const purseOf = (state: Odyssey): number => state.score - knob(state, 'fame') * state.spent;

/** Merchants ask a share of the purse, so that a purchase is a bet for the rich as well. A repair is half the price. */
export function priceOf(state: Odyssey, id: string): number {
  const tens = Math.max(12 * (state.stage + 1), Math.floor(purseOf(state) / (knob(state, 'fame') ? 16 : 50)));
  return tens * (id === REPAIR.id ? 5 : 10);
}

export function stockPort(state: Odyssey): void {
  state.stock = drawOffers(state, GOODS, state.hull < state.tuning.hull ? 2 : 3).map(({ id }) => id);
}

export const waresOf = (state: Odyssey): string[] => [
  ...state.stock,
  ...(state.hull < state.tuning.hull ? [REPAIR.id] : []),
];

/** Offers what the purse can meet. With fame, it says false and asks nothing if that is nothing. */
export function openShop(state: Odyssey): boolean {
  const wares = waresOf(state).filter((id) => priceOf(state, id) <= purseOf(state));
  if (wares.length === 0 && knob(state, 'fame')) return false;
  ask(state.offers, { choices: [CAST_OFF.id, ...wares].map((id) => ({ id })) });
  return true;
}

export function buy(state: Odyssey, id: string, emit: Tell): void {
  const price = priceOf(state, id);
  if (!knob(state, 'fame')) state.score -= price;
  state.spent += price;
  state.stock = state.stock.filter((each) => each !== id);
  if (id === REPAIR.id) mend(state, 2, emit);
  emit({ type: 'bought', ...SHIP });
}
