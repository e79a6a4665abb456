import { union } from '../formats/json';
import { findByName } from '../formats/names';
import { combine, freePlayerName, joinPlayers, unlessEmpty } from '../formats/joining';
import { findPlayer, givenTo, idsOf, revised, signatureOf } from '../formats/roster';
import { GUEST_ID, type Player } from '../formats/rows';
import { moveRuns, setRow } from './changes';
import { isWholePlayer } from './damage';
import { db, write, type Change, type OnProgress } from './database';
import { deletedAmong, noteDeleted, writeDeletion } from './deleted';
import { recordDeletedRuns, removeRuns, runIdsOf } from './runs';

export const allPlayers = async (): Promise<Player[]> => (await db.players.toArray()).filter(isWholePlayer);

/** Stores these versions of players. One who is now known by another's id leaves, and their runs go to that other. */
export function joinStored(log: Change[], incoming: readonly Player[], onProgress?: OnProgress): Promise<Player[]> {
  return write(async () => {
    const here = await allPlayers();
    const players = joinPlayers(here, incoming);
    for (const player of players) {
      for (const { id } of here.filter((each) => player.aliases?.includes(each.id))) {
        await moveRuns(log, await runIdsOf(id), (run) => ({ ...run, ...signatureOf(player) }), onProgress);
        await setRow(log, 'players', id, undefined);
      }
      await setRow(log, 'players', player.id, player);
    }
    return players;
  });
}

/** Stores a player of this device, unless they have been deleted. A name that two tabs both add is one player's. */
export function savePlayer(player: Player): Promise<void> {
  return write(async () => {
    if ((await deletedAmong('player', [player.id])).size > 0) return;
    const here = await allPlayers();
    const namesake = !findPlayer(here, player.id) && findByName(here, player.name);
    await joinStored([], [namesake ? combine(namesake, player) : player]);
  });
}

/** Whoever takes over a guest's runs is known to friends by the ids that those were sent under. */
export async function passSenders(
  log: Change[],
  fromId: string,
  toId: string,
  only?: readonly string[],
): Promise<void> {
  const [from, to] = await db.players.bulkGet([fromId, toId]);
  const passed = from?.senders?.filter((id) => only?.includes(id) ?? true) ?? [];
  if (!from || !to || from.id === to.id || passed.length === 0) return;
  const left = unlessEmpty(from.senders?.filter((id) => !passed.includes(id)) ?? []);
  await setRow(log, 'players', fromId, { ...from, senders: left });
  await setRow(log, 'players', toId, { ...to, senders: union(to.senders, passed) });
}

/** Gives a player the guest's runs, or those among `some`, and the ids that they were sent under. */
export function takeGuestRuns(
  log: Change[],
  into: Player,
  onProgress?: OnProgress,
  some?: { runs: readonly string[]; senders: readonly string[] },
): Promise<void> {
  return write(async () => {
    const player = findPlayer(await joinStored(log, [into]), into.id) ?? into;
    const wanted = some && new Set(some.runs);
    const ids = (await runIdsOf(GUEST_ID)).filter((id) => wanted?.has(id) ?? true);
    await moveRuns(log, ids, (run) => givenTo(run, player), onProgress);
    await passSenders(log, GUEST_ID, player.id, some?.senders);
  });
}

/** Makes two players one, with the name and choices of `into`. The guest hands over their runs, and stays. */
export async function mergePlayers(log: Change[], from: Player, into: Player, onProgress?: OnProgress): Promise<void> {
  if (from.id === GUEST_ID) return takeGuestRuns(log, into, onProgress);
  const latest = revised({ ...into, updated: Math.max(into.updated, from.updated) }, { name: into.name });
  await joinStored(log, [combine({ ...latest, dated: undefined }, from)], onProgress);
}

/** Keeps the answer to whether two players of one name are one person. If they are not, the newcomer gets a number. */
export function settleNamesakes(log: Change[], first: Player, newcomer: Player, areOne: boolean): Promise<Player[]> {
  return write(async () => {
    const name = freePlayerName(newcomer, await allPlayers());
    const apart = union(newcomer.apart, [first.id]);
    return joinStored(log, [areOne ? combine(first, newcomer) : revised(newcomer, { name, apart })]);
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
