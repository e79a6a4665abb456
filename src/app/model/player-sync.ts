import { allPlayers, savePlayer } from '../../storage/players';
import type { Player } from '../../formats/rows';
import { watch } from '../../storage/watch';
import { GUEST } from './choices';
import { switchPlayer, usePlayers } from './players';

function store(player: Player): void {
  // If this fails, the copy in localStorage stands, and is stored when the database next answers.
  if (player.updated > 0) savePlayer(player).catch(() => {});
}

function adopt(stored: Player[]): void {
  const before = usePlayers.getState();
  const { current } = before;
  const known = stored.find((player) => player.id === current.id);
  usePlayers.setState({ stored });
  if (known && known.updated > current.updated) switchPlayer(known);
  else if (!known && before.stored.some((player) => player.id === current.id)) {
    switchPlayer(stored.find((player) => player.id === GUEST.id) ?? GUEST);
  } else if (known?.updated !== current.updated) store(current);
}

/** Keeps the current player and the database in step: the later version wins, and one deleted elsewhere gives way to the guest. */
export function syncPlayers(): () => void {
  const stopWatching = watch(allPlayers, adopt, () => {});
  const stopStoring = usePlayers.subscribe(({ current }, before) => {
    if (current !== before.current) store(current);
  });
  return () => {
    stopWatching();
    stopStoring();
  };
}
