import type { Player } from '../../formats/rows';
import { allPlayers, savePlayer } from '../../storage/players';
import { watch } from '../../storage/watch';
import { roster, usePlayers } from './players';

/** Keeps the players and the database in step. The later version of each wins. */
export function syncPlayers(signal: AbortSignal): void {
  let stored = new Map<string, Player>();
  const isNewer = (player: Player, than = stored.get(player.id)): boolean => player.updated > (than?.updated ?? 0);
  function adopt(players: Player[]): void {
    const before = stored;
    stored = new Map(players.map((player) => [player.id, player]));
    const { all } = usePlayers.getState();
    const unsaved = all.filter((player) => isNewer(player, stored.get(player.id) ?? before.get(player.id)));
    // Those that have not changed stay the same objects, so that nothing is drawn again for them.
    const kept = all.filter((player) => player.updated === stored.get(player.id)?.updated);
    usePlayers.setState({ all: roster([...players, ...kept, ...unsaved]) });
  }
  // One that fails to save stays here, and is tried again at the next change.
  const store = ({ all }: { all: readonly Player[] }): void =>
    void Promise.allSettled(all.filter((player) => isNewer(player)).map(savePlayer));
  for (const stop of [watch(allPlayers, adopt, () => {}), usePlayers.subscribe(store)])
    signal.addEventListener('abort', stop);
}
