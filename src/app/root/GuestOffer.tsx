import { useEffect, useState } from 'react';
import { GUEST_ID, type Player } from '../../formats/rows';
import { allTallies } from '../../storage/boards';
import { takeGuestRuns } from '../../storage/players';
import type { Change } from '../../storage/database';
import { revert } from '../../storage/undo';
import { useAction } from '../base/action';
import { closeGuestOffer } from '../players/guest-offer';
import { progressOf } from '../runs/progress';
import { useQuery } from '../base/query';
import { Notice } from './Notice';
import { Name } from '../players/Who';
import { rich } from '../ui/rich';
import { words } from './offers.words';

export function GuestOffer({ player }: { player: Player }) {
  const { data: tallies } = useQuery(allTallies);
  const [log, setLog] = useState<Change[]>();
  const { said, act } = useAction();
  const count = tallies && progressOf(tallies, GUEST_ID).runs;
  const name = <Name>{player.name}</Name>;
  useEffect(() => {
    if (count === 0 && !log) closeGuestOffer(player.id);
  }, [count, log, player.id]);
  const close = (): void => closeGuestOffer(player.id);

  if (said?.failed)
    return (
      <Notice failed answers={{ [words.close()]: close }}>
        {said.text}
      </Notice>
    );
  if (log) {
    const undo = (): void => act(() => revert(log).then(() => void close()));
    return (
      <Notice answers={{ [words.ok()]: close, [words.undo()]: undo }}>{rich(words.guest.brought, { name })}</Notice>
    );
  }
  if (!count) return null;
  function bring(): void {
    const changes: Change[] = [];
    setLog(changes);
    act(() => takeGuestRuns(changes, player).then(() => ''));
  }
  return (
    <Notice answers={{ [words.guest.bring()]: bring, [words.guest.leave()]: close }}>
      {rich(words.guest.question, { count, name })}
    </Notice>
  );
}
