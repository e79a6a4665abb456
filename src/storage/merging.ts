import type { Cup } from '../formats/cup';
import { friendOf, holderOf, isFirm } from '../formats/friends';
import { compareText, isSame } from '../formats/json';
import { lastingId, playerOf } from '../formats/joining';
import { findPlayer, idsOf, signatureOf, type Person } from '../formats/roster';
import {
  GUEST,
  GUEST_ID,
  isFriend,
  type Creation,
  type Player,
  type RunRow,
  type RunWithBadges,
} from '../formats/rows';
import { joinCreations, joinCups, versionOf } from '../formats/versions';
import { sameResult } from '../sim/run';
import { holdingOf, moveRuns, setRow } from './changes';
import { isWholeCreation } from './damage';
import { among, db, type Change, type Import } from './database';
import { deletedAmong, deletionKeys } from './deleted';
import { heldBy, joinStoredFriends, knownFriends } from './friends';
import { allPlayers, joinStored } from './players';
import { addRuns, changeRuns, runsWithIds, withTurnIds } from './runs';

// Takes a backup's items into the database, inside a `write`. Nothing is deleted, and all that is done goes in the log.

export type Counts = Record<'runs' | 'players' | 'creations' | 'cups', number>;

export const noCounts = (): Counts => ({ runs: 0, players: 0, creations: 0, cups: 0 });

/** What the import of one file has done so far. */
export interface Merge {
  of: Import;
  /** How many of each were new, and how many that were here have been changed. */
  added: Counts;
  changed: Counts;
  /** The creations that were edited both here and there, by the name of the copy that has come. */
  forked: string[];
  /** How many cup turns were played both here and there. */
  replayedTurns: number;
  /** What had been deleted here, and is back. */
  returned: { runs: RunRow[]; names: string[] };
  /** What has joined the guest. */
  guest: { runs: string[]; senders: string[] };
}

export const startMerge = (of: Import): Merge => ({
  of,
  added: noCounts(),
  changed: noCounts(),
  forked: [],
  replayedTurns: 0,
  returned: { runs: [], names: [] },
  guest: { runs: [], senders: [] },
});

/** Forgets that these were deleted, and says which were. */
async function revive(log: Change[], kind: 'run' | 'player' | 'creation', ids: string[]): Promise<Set<string>> {
  const deleted = await deletedAmong(kind, ids);
  for (const key of deletionKeys(kind, [...deleted])) await setRow(log, 'deleted', key, undefined);
  return deleted;
}

export async function mergeInPlayers(log: Change[], merge: Merge, incoming: readonly Player[]): Promise<void> {
  const here = await allPlayers();
  const deleted = await revive(log, 'player', incoming.flatMap(idsOf));
  for (const player of await joinStored(log, incoming)) {
    const mine = findPlayer(here, player.id);
    if (player.id === GUEST_ID)
      merge.guest.senders.push(...(player.senders ?? []).filter((id) => !mine?.senders?.includes(id)));
    else if (!isSame(mine, player)) merge[mine ? 'changed' : 'added'].players++;
    if (!mine) merge.of.newcomers.push(player.id);
    if (idsOf(player).some((id) => deleted.has(id))) merge.returned.names.push(player.name);
  }
  await joinStoredFriends(log);
}

export async function mergeInCreations(log: Change[], merge: Merge, incoming: readonly Creation[]): Promise<void> {
  const here = (await db.creations.toArray()).filter(isWholeCreation);
  for (const creation of joinCreations(here, incoming)) {
    const { id, name } = creation;
    if (here.includes(creation)) continue;
    if ((await revive(log, 'creation', [id])).size > 0) merge.returned.names.push(name);
    const isNew = !here.some((mine) => mine.id === id);
    if (await setRow(log, 'creations', id, creation)) merge[isNew ? 'added' : 'changed'].creations++;
    if (isNew && id === versionOf(creation)) merge.forked.push(name);
  }
}

/** Everybody that these runs may belong to. */
async function peopleFor(runs: readonly RunWithBadges[]): Promise<(id: string) => Person | undefined> {
  const players = await allPlayers();
  const friends = runs.some(({ row }) => isFriend(row)) ? await knownFriends() : [];
  return (id) => (isFriend({ playerId: id }) ? holderOf(players, friends, id) : findPlayer([GUEST, ...players], id));
}

function signed(run: RunWithBadges, holder: Person | undefined): RunWithBadges {
  const { row } = run;
  // A player's run keeps the name of its day, and a friend's has the one that they go by here.
  if (!holder || (holder.id === row.playerId && !(isFriend(row) && holder.name))) return run;
  return { ...run, row: isFriend(row) ? heldBy(row, holder) : { ...row, ...signatureOf(holder) } };
}

/** Each run under the id by which its player or friend is known here. One whom the backup does not list is added. */
async function withHolders(log: Change[], merge: Merge, runs: readonly RunWithBadges[]): Promise<RunWithBadges[]> {
  let find = await peopleFor(runs);
  const strangers = [...new Map(runs.map(({ row }) => [row.playerId, row])).values()].filter(
    (row) => !find(row.playerId),
  );
  if (strangers.length > 0) {
    await mergeInPlayers(log, merge, strangers.filter((row) => !isFriend(row)).map(playerOf));
    await joinStoredFriends(
      log,
      strangers.filter(isFriend).map((row) => friendOf(row, row.given)),
    );
    find = await peopleFor(runs);
  }
  return runs.map((run) => signed(run, find(run.row.playerId)));
}

const weightOf = (row: RunRow): number => (isFriend(row) ? Number(isFirm(row.playerId)) : 2);

export async function mergeInRuns(log: Change[], merge: Merge, offered: readonly RunWithBadges[]): Promise<void> {
  const incoming = await withTurnIds(offered);
  const known = await among(
    db.runs,
    incoming.map(({ row }) => row.id),
  ).primaryKeys();
  const here = new Map((await runsWithIds(known)).map((run) => [run.id, run]));
  const find = await peopleFor(incoming);
  /** A player's claim to a run beats a friend's, and then the later giving wins. */
  function isWanted(run: RunWithBadges): boolean {
    const mine = here.get(run.row.id);
    if (!mine) return true;
    const holder = find(run.row.playerId);
    const { row } = signed(run, holder);
    const later = weightOf(row) - weightOf(mine) || (row.given ?? 0) - (mine.given ?? 0);
    if (later !== 0 || !holder || !isFriend(row))
      return later > 0 || (later === 0 && mine.playerId === GUEST_ID && row.playerId !== GUEST_ID);
    return compareText(lastingId(holder), lastingId(find(mine.playerId) ?? holder)) > 0;
  }
  const wanted = await withHolders(log, merge, incoming.filter(isWanted));

  const fresh = wanted.filter(({ row }) => !here.has(row.id));
  const deleted = await revive(
    log,
    'run',
    fresh.map(({ row }) => row.id),
  );
  const renamed = new Set(incoming.filter((run, i) => run !== offered[i]).map(({ row }) => row.id));
  for (const { row } of await addRuns(fresh)) {
    log.push({ table: 'runs', id: row.id, after: holdingOf(row) });
    merge.added.runs++;
    if (renamed.has(row.id)) merge.replayedTurns++;
    if (deleted.has(row.id)) merge.returned.runs.push(row);
    if (row.playerId === GUEST_ID) merge.guest.runs.push(row.id);
  }

  const moved = new Map(wanted.filter(({ row }) => here.has(row.id)).map(({ row }) => [row.id, holdingOf(row)]));
  await moveRuns(log, [...moved.keys()], (run) => ({ ...run, ...moved.get(run.id) }));

  const replays = incoming.flatMap(({ row, replay, level }) => {
    const mine = here.get(row.id);
    const fits = mine?.check === 'unchecked' && !mine.pending && mine.board === row.board && sameResult(mine, row);
    return fits && replay ? [{ id: row.id, replay, level }] : [];
  });
  const completed = replays.map(({ id }) => id);
  await db.replays.bulkPut(replays);
  await changeRuns(completed, (run) => ({ ...run, pending: 2 }));
  log.push(...completed.map((id) => ({ table: 'replays' as const, id })));
}

export async function mergeInCups(log: Change[], merge: Merge, incoming: readonly Cup[]): Promise<void> {
  for (const cup of incoming) {
    const mine = await db.cups.get(cup.id);
    if (await setRow(log, 'cups', cup.id, mine ? joinCups(mine, cup) : cup)) merge[mine ? 'changed' : 'added'].cups++;
  }
}
