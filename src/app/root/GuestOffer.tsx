import { useEffect, useState } from 'react';
import { GUEST, GUEST_ID, type Player } from '../../formats/rows';
import { allTallies } from '../../storage/boards';
import { mergePlayers } from '../../storage/players';
import { nothingChanged, restore, type Before } from '../../storage/undo';
import { useAction } from '../base/action';
import { countOf } from '../base/format';
import { closeGuestOffer } from '../players/guest-offer';
import { progressOf } from '../runs/progress';
import { useQuery } from '../base/query';
import { Notice } from './Notice';

export function GuestOffer({ player }: { player: Player }) {
  const { data: tallies } = useQuery(allTallies);
  const [before, setBefore] = useState<Before>();
  const { said, act } = useAction();
  const runs = tallies && progressOf(tallies, GUEST_ID).runs;
  const name = <bdi translate="no">{player.name}</bdi>;
  useEffect(() => {
    if (runs === 0 && !before) closeGuestOffer();
  }, [runs, before]);

  if (said?.failed)
    return (
      <Notice failed answers={{ Close: closeGuestOffer }}>
        {said.text}
      </Notice>
    );
  if (before) {
    const undo = (): void =>
      act(() =>
        restore(before)
          .then(closeGuestOffer)
          .then(() => ''),
      );
    return <Notice answers={{ OK: closeGuestOffer, Undo: undo }}>The Guest’s runs are now {name}’s.</Notice>;
  }
  if (!runs) return null;
  function bring(): void {
    const undo = nothingChanged();
    setBefore(undo);
    act(() => mergePlayers(GUEST, player, undo).then(() => ''));
  }
  return (
    <Notice answers={{ 'Bring them along': bring, 'Leave them': closeGuestOffer }}>
      The Guest has {countOf(runs, 'run')} here. Bring them along to {name}?
    </Notice>
  );
}
