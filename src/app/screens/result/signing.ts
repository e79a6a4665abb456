import { useCallback, useState } from 'react';
import { findByTypedName } from '../../../formats/names';
import { findPlayer, givenTo, revised } from '../../../formats/roster';
import { GUEST, GUEST_ID, type Player, type RunWithBadges } from '../../../formats/rows';
import { hasOtherRuns } from '../../../storage/boards';
import { closeGuestOffer, offerGuestRuns } from '../../players/guest-offer';
import { addPlayer, currentPlayer, putPlayer, switchPlayer, usePlayers } from '../../players/players';
import { useQuery } from '../../base/query';
import { keepRun } from '../../runs/saving';

export interface Signing {
  /** Gives the run to the player of that name, new or known. No other run changes hands, and nobody else is renamed. */
  sign(name: string): void;
  /** Gives it back, if it has changed hands on this screen. */
  undo?: () => void;
}

/** Signing the run just played also says who is playing. Giving away an older one does not. */
export function useSigning(run: RunWithBadges, isLast: boolean): Signing {
  const { row } = run;
  const [first] = useState(row.playerId);
  const [madeId, setMadeId] = useState('');
  const { data: playedOn } = useQuery(useCallback(() => hasOtherRuns(madeId, row.id), [madeId, row.id]));
  const players = usePlayers().all;
  const made = playedOn ? undefined : players.find(({ id }) => id === madeId);
  const previous = findPlayer(players, first) ?? GUEST;

  function giveTo(player: Player): void {
    if (isLast) switchPlayer(player);
    if (player.id !== row.playerId || player.name !== row.playerName) keepRun({ ...run, row: givenTo(row, player) });
  }
  function sign(name: string): void {
    const known = findByTypedName(players, name);
    if (known && known !== made) return giveTo(known);
    // While a player made on this screen has no other run, a second spelling corrects the first.
    const player = made ? putPlayer(revised(made, { name })) : addPlayer(name, currentPlayer());
    if (!made && isLast && first === GUEST_ID) offerGuestRuns(player);
    setMadeId(player.id);
    giveTo(player);
  }
  function undo(): void {
    giveTo(previous);
    closeGuestOffer(madeId);
  }
  return { sign, undo: row.playerId === previous.id ? undefined : undo };
}
