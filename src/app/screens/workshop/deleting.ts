import { revised } from '../../../formats/roster';
import type { Creation, Player } from '../../../formats/rows';
import { deleteCreation, restoreCreation } from '../../../storage/creations';
import { putPlayer, usePlayers } from '../../players/players';

function setCustom(game: string, custom: string | undefined, applies: (player: Player) => boolean): void {
  const choose = (player: Player): Player =>
    revised(player, { games: { ...player.games, [game]: { ...player.games[game], custom } } });
  for (const player of usePlayers.getState().all.filter(applies)) putPlayer(choose(player));
}

/** Deletes a creation, and takes it out of the options of whoever had chosen it. The result undoes both. */
export async function removeCreation(creation: Creation): Promise<() => Promise<Creation>> {
  const { id, game } = creation;
  await deleteCreation(id);
  const choosers = new Set(
    usePlayers.getState().all.flatMap((player) => (player.games[game]?.custom === id ? [player.id] : [])),
  );
  setCustom(game, undefined, (player) => choosers.has(player.id));
  return async () => {
    const restored = await restoreCreation(creation);
    setCustom(game, id, (player) => choosers.has(player.id));
    return restored;
  };
}
