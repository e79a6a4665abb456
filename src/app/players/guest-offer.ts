import { create } from 'zustand';
import type { Player } from '../../formats/rows';
import { readLocal, writeLocal } from '../../storage/local';

const NAME = 'guest-offer';
/** A notice that came at once could fall under the press that left the name's field. */
const DELAY_MS = 600;

/** The new players who have yet to say whether the guest's runs were theirs. */
export const useGuestOffer = create<{ playerIds: unknown[] }>(() => ({ playerIds: [] }));

const stored = (): unknown[] => [readLocal(NAME) ?? []].flat();

export function loadGuestOffer(): void {
  useGuestOffer.setState({ playerIds: stored() });
}

export function offerGuestRuns({ id }: Player): void {
  writeLocal(NAME, [...stored(), id]);
  setTimeout(loadGuestOffer, DELAY_MS);
}

export function closeGuestOffer(playerId: string): void {
  writeLocal(
    NAME,
    stored().filter((id) => id !== playerId),
  );
  loadGuestOffer();
}
