import { create } from 'zustand';
import type { Player } from '../../formats/rows';
import { readLocal, removeLocal, writeLocal } from '../../storage/local';

const NAME = 'guest-offer';
/** A notice that came at once could fall under the press that left the name's field. */
const DELAY_MS = 600;

/** The new player who has yet to say whether the guest's runs were theirs. */
export const useGuestOffer = create<{ playerId?: unknown }>(() => ({}));

export function loadGuestOffer(): void {
  useGuestOffer.setState({ playerId: readLocal(NAME) });
}

export function offerGuestRuns({ id }: Player): void {
  writeLocal(NAME, id);
  setTimeout(loadGuestOffer, DELAY_MS);
}

export function closeGuestOffer(): void {
  removeLocal(NAME);
  loadGuestOffer();
}
