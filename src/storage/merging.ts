import type { Cup } from '../formats/cup';
import { freeCreationName } from '../formats/names';
import { findPlayer, idsOf, playerOf, signatureOf } from '../formats/roster';
import { GUEST, GUEST_ID, isFriend, type Creation, type Player, type RunWithBadges } from '../formats/rows';
import { canonicalJson } from '../sim/hash';
import { sameResult } from '../sim/run';
import { isWholeCreation } from './damage';
import { among, db, write } from './database';
import { deletedAmong, deletionKeys } from './deleted';
import { allPlayers, joinStored } from './players';
import { addRuns, changeRuns, runsWithIds } from './runs';
import { remember, type Before } from './undo';

// Takes a backup's items into the database. Nothing is deleted, and of two versions the later wins.

/** What an import has done so far. */
export interface Merge {
  before: Before;
  /** How many of each were new, and how many that were here have been changed. */
  added: Record<'runs' | 'players' | 'creations' | 'cups', number>;
  changed: Record<'runs' | 'players' | 'creations' | 'cups', number>;
  /** The names under which two players became one. */
  joined: Set<string>;
  /** What had been deleted here, and is back. */
  returned: { runs: RunWithBadges['row'][]; players: string[]; creations: string[] };
  /** The new runs that belong to the guest. */
  guestRuns: string[];
}

export const startMerge = (before: Before): Merge => ({
  before,
  added: { runs: 0, players: 0, creations: 0, cups: 0 },
  changed: { runs: 0, players: 0, creations: 0, cups: 0 },
  joined: new Set(),
  returned: { runs: [], players: [], creations: [] },
  guestRuns: [],
});

/** Forgets that these were deleted, and says which were. */
async function revive(merge: Merge, kind: 'run' | 'player' | 'creation', ids: string[]): Promise<Set<string>> {
  const deleted = await deletedAmong(kind, ids);
  const keys = deletionKeys(kind, [...deleted]);
  await remember(merge.before, 'deleted', keys);
  await db.deleted.bulkDelete(keys);
  return deleted;
}

export function mergeInPlayers(merge: Merge, incoming: readonly Player[]): Promise<void> {
  return write(async () => {
    const here = await allPlayers();
    const deleted = await revive(merge, 'player', incoming.flatMap(idsOf));
    for (const player of await joinStored(incoming, merge.before)) {
      const mine = here.filter(({ id }) => idsOf(player).includes(id));
      const theirs = incoming.filter(({ id }) => idsOf(player).includes(id));
      if (mine.length === 0) merge.added.players++;
      else if (player.updated > (mine[0]?.updated ?? 0) || player.name !== mine[0]?.name) merge.changed.players++;
      if (mine.length > 1 || (mine.length + theirs.length > 1 && theirs.some(({ id }) => !findPlayer(here, id))))
        merge.joined.add(player.name);
      if (idsOf(player).some((id) => deleted.has(id))) merge.returned.players.push(player.name);
    }
  });
}

const isTwin = (a: Creation, b: Creation): boolean =>
  a.game === b.game && a.name === b.name && canonicalJson(a.content) === canonicalJson(b.content);

export function mergeInCreations(merge: Merge, incoming: readonly Creation[]): Promise<void> {
  return write(async () => {
    const here = (await db.creations.toArray()).filter(isWholeCreation);
    const all = new Map(here.map((creation) => [creation.id, creation]));
    for (const creation of incoming) {
      const mine = all.get(creation.id);
      if (mine ? creation.updated <= mine.updated : [...all.values()].some((other) => isTwin(other, creation)))
        continue;
      all.set(creation.id, creation);
      merge[mine ? 'changed' : 'added'].creations++;
    }
    // Of two with one name the older keeps it, on every device alike.
    const named: Creation[] = [];
    for (const creation of [...all.values()].toSorted((a, b) => a.updated - b.updated || a.id.localeCompare(b.id))) {
      const name = freeCreationName(creation, named);
      named.push(name === creation.name ? creation : { ...creation, name, updated: creation.updated + 1 });
    }
    const changed = named.filter((creation) => !here.includes(creation));
    const ids = changed.map(({ id }) => id);
    const deleted = await revive(merge, 'creation', ids);
    merge.returned.creations.push(...changed.filter(({ id }) => deleted.has(id)).map(({ name }) => name));
    await remember(merge.before, 'creations', ids);
    await db.creations.bulkPut(changed);
  });
}

/** Each run under the id by which its player is known here. A player whom the backup does not list is added. */
async function withOwners(merge: Merge, runs: readonly RunWithBadges[]): Promise<RunWithBadges[]> {
  const known = [GUEST, ...(await allPlayers())];
  const strangers = runs
    .filter(({ row }) => !isFriend(row) && !findPlayer(known, row.playerId))
    .map(({ row }) => playerOf(row));
  if (strangers.length > 0)
    await mergeInPlayers(merge, [...new Map(strangers.map((each) => [each.id, each])).values()]);
  const players = await allPlayers();
  return runs.map((run) => {
    const owner = findPlayer(players, run.row.playerId);
    return owner && owner.id !== run.row.playerId ? { ...run, row: { ...run.row, ...signatureOf(owner) } } : run;
  });
}

export function mergeInRuns(merge: Merge, incoming: readonly RunWithBadges[]): Promise<void> {
  return write(async () => {
    const known = await among(
      db.runs,
      incoming.map(({ row }) => row.id),
    ).primaryKeys();
    const here = new Map((await runsWithIds(known)).map((run) => [run.id, run]));
    const isLater = ({ row }: RunWithBadges): boolean => {
      const mine = here.get(row.id);
      // A run that one device has as a friend's and the other as a player's own is the player's.
      return mine && isFriend(mine) !== isFriend(row) ? isFriend(mine) : (row.given ?? 0) > (mine?.given ?? 0);
    };
    const owned = await withOwners(
      merge,
      incoming.filter((run) => !here.has(run.row.id) || isLater(run)),
    );

    const fresh = owned.filter(({ row }) => !here.has(row.id));
    const deleted = await revive(
      merge,
      'run',
      fresh.map(({ row }) => row.id),
    );
    for (const { row } of await addRuns(fresh)) {
      merge.before.runs.set(row.id, undefined);
      merge.added.runs++;
      if (deleted.has(row.id)) merge.returned.runs.push(row);
      if (row.playerId === GUEST_ID) merge.guestRuns.push(row.id);
    }

    const given = new Map(owned.filter(({ row }) => here.has(row.id)).map(({ row }) => [row.id, row]));
    const replays = incoming.flatMap(({ row, replay, level }) => {
      const mine = here.get(row.id);
      const fits = mine?.check === 'unchecked' && !mine.pending && mine.board === row.board && sameResult(mine, row);
      return fits && replay ? [{ id: row.id, replay, level }] : [];
    });
    const completed = new Set(replays.map(({ id }) => id));
    const ids = [...new Set([...given.keys(), ...completed])];
    await remember(merge.before, 'runs', ids);
    await remember(merge.before, 'replays', [...completed]);
    await db.replays.bulkPut(replays);
    await changeRuns(ids, (run) => {
      const { playerId, playerName, given: date } = given.get(run.id) ?? run;
      const claimed = isFriend(run) && !isFriend({ playerId }) ? owned.find(({ row }) => row.id === run.id) : undefined;
      return {
        ...run,
        ...(claimed && { badges: [...claimed.badges], sentAsBest: undefined }),
        playerId,
        playerName,
        given: date,
        ...(completed.has(run.id) && { pending: 2 }),
      };
    });
    merge.changed.runs += ids.length;
  });
}

export function mergeInCups(merge: Merge, incoming: readonly Cup[]): Promise<void> {
  return write(async () => {
    for (const cup of incoming) {
      const mine = await db.cups.get(cup.id);
      if (mine && mine.updated >= cup.updated) continue;
      await remember(merge.before, 'cups', [cup.id]);
      await db.cups.put(cup);
      merge[mine ? 'changed' : 'added'].cups++;
    }
  });
}
