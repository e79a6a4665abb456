import { findPlayer } from '../../formats/roster';
import type { Player } from '../../formats/rows';
import { canonicalJson } from '../../sim/hash';
import { deletedPlayers } from '../../storage/deleted';
import { allPlayers, savePlayer } from '../../storage/players';
import { watch } from '../../storage/watch';
import { roster, usePlayers } from './players';

function adopt([stored, deleted]: [Player[], Set<string>]): void {
  const { all, unsaved: waiting } = usePlayers.getState();
  const unsaved = waiting.filter(
    ({ id, updated }) => !deleted.has(id) && updated > (findPlayer(stored, id)?.updated ?? 0),
  );
  // Those that have not changed stay the same objects, so that nothing is drawn again for them.
  const known = new Map(all.map((player) => [canonicalJson(player), player]));
  const players = stored.map((player) => known.get(canonicalJson(player)) ?? player);
  usePlayers.setState({ all: roster([...players, ...unsaved]), unsaved });
}

/** Keeps the players and the database in step. One that fails to save stays here, and is tried again at the next change. */
export function syncPlayers(signal: AbortSignal): void {
  const stops = [
    watch(
      () => Promise.all([allPlayers(), deletedPlayers()]),
      adopt,
      () => {},
    ),
    usePlayers.subscribe(
      ({ unsaved }) => void Promise.allSettled(unsaved.filter(({ updated }) => updated > 0).map(savePlayer)),
    ),
  ];
  for (const stop of stops) signal.addEventListener('abort', stop);
}
