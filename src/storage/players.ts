import { combine, findPlayer, idsOf, joinPlayers, revised, signatureOf } from '../formats/roster';
import { GUEST_ID, type Player } from '../formats/rows';
import { canonicalJson } from '../sim/hash';
import { isWholePlayer } from './damage';
import { db, write, type OnProgress } from './database';
import { deletedAmong, noteDeleted, writeDeletion } from './deleted';
import { changeRuns, giveRuns, recordDeletedRuns, removeRuns, runIdsOf } from './runs';
import { remember, type Before } from './undo';

export const allPlayers = async (): Promise<Player[]> => (await db.players.toArray()).filter(isWholePlayer);

/** Stores these versions of players. One who is now known by another's id leaves, and their runs go to that other. */
export function joinStored(incoming: readonly Player[], before?: Before, onProgress?: OnProgress): Promise<Player[]> {
  return write(async () => {
    const here = await allPlayers();
    const players = joinPlayers(here, incoming);
    const unchanged = new Set(here.map((player) => canonicalJson(player)));
    for (const player of players.filter((each) => !unchanged.has(canonicalJson(each)))) {
      await remember(before, 'players', idsOf(player));
      await db.players.put(player);
      for (const alias of player.aliases ?? []) {
        const ids = await runIdsOf(alias);
        await remember(before, 'runs', ids);
        await changeRuns(ids, (run) => ({ ...run, ...signatureOf(player) }), onProgress);
        await db.players.delete(alias);
      }
    }
    return players;
  });
}

/** Stores a player, unless they have been deleted. What has changed later in the stored version stays. */
export function savePlayer(player: Player): Promise<void> {
  return write(async () => {
    if ((await deletedAmong('player', [player.id])).size === 0) await joinStored([player]);
  });
}

/** Makes two players one, with the name and choices of `into`. The guest hands over their runs, and stays. */
export function mergePlayers(from: Player, into: Player, before: Before, onProgress?: OnProgress): Promise<void> {
  return write(async () => {
    if (from.id === GUEST_ID) {
      const ids = await runIdsOf(GUEST_ID);
      await remember(before, 'runs', ids);
      await giveRuns(ids, into, onProgress);
    } else {
      const latest = revised({ ...into, updated: Math.max(into.updated, from.updated) }, { name: into.name });
      await joinStored([combine(latest, from)], before, onProgress);
    }
  });
}

/** Deletes a player together with their runs. */
export function deletePlayer({ id }: Pick<Player, 'id'>, onProgress?: OnProgress): Promise<void> {
  return writeDeletion(
    async () => {
      const player = findPlayer(await allPlayers(), id);
      await db.players.delete(id);
      return { ids: player ? idsOf(player) : [id], runs: await removeRuns(await runIdsOf(id), onProgress) };
    },
    async ({ ids, runs }) => {
      await noteDeleted('player', ids);
      await recordDeletedRuns(runs);
    },
  );
}
