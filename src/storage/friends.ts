import { orderOf } from '../formats/board-key';
import { combineFriends, friendOf, holderOf, isFirm, isGuestSender, joinFriends, matchesOf } from '../formats/friends';
import { signatureOf, type Person } from '../formats/roster';
import { isFriend, type Friend, type RunRow, type RunWithBadges } from '../formats/rows';
import { sameResult } from '../sim/run';
import { boardPage } from './boards';
import { moveRuns, setRow } from './changes';
import { db, write, type Change } from './database';
import { writeDeletion } from './deleted';
import { allPlayers } from './players';
import { addRuns, loadRun, recordDeletedRuns, removeRuns, runIdsOf, runsWithIds, withTurnIds } from './runs';
import { allTallies, tally } from './tallies';

/** Every friend, with or without a record. */
export async function knownFriends(): Promise<Friend[]> {
  const friends = await db.friends.toArray();
  for (const { playerId } of (await allTallies()).filter(isFriend)) {
    const run = !friends.some(({ id }) => id === playerId) && (await db.runs.where({ playerId }).first());
    if (run) friends.push(friendOf(run, run.given));
  }
  return friends;
}

/** Those who have runs here. */
export async function allFriends(): Promise<(Friend & { runs: number })[]> {
  const friends = (await knownFriends()).map(async (each) => ({ ...each, runs: (await runIdsOf(each.id)).length }));
  return (await Promise.all(friends)).filter(({ runs }) => runs > 0).toSorted((a, b) => a.name.localeCompare(b.name));
}

/** A friend's run in the hands of whoever it belongs to here. Only a player's own record says when a run was given. */
export const heldBy = <R extends RunRow>(row: R, holder: Person): R => ({
  ...row,
  ...signatureOf(holder),
  ...(!isFriend({ playerId: holder.id }) && { given: undefined, sentAsBest: undefined }),
});

/** Stores these versions of friends, and puts each friend's runs under one id and name, or with the player that they are. */
export function joinStoredFriends(log: Change[], incoming: readonly Friend[] = []): Promise<Friend[]> {
  return write(async () => {
    const [here, players] = [await knownFriends(), await allPlayers()];
    const friends = joinFriends(here, incoming);
    for (const { id, name } of here) {
      const holder = holderOf(players, friends, id);
      if (holder && (holder.id !== id || holder.name !== name))
        await moveRuns(log, await runIdsOf(id), (run) => heldBy(run, holder));
      if (!friends.some((friend) => friend.id === id)) await setRow(log, 'friends', id, undefined);
    }
    for (const friend of friends.filter((each) => !here.includes(each)))
      await setRow(log, 'friends', friend.id, friend);
    return friends;
  });
}

/** An earlier release kept a player's own bests as a friend's. */
export async function reclaimOwnRuns(): Promise<void> {
  const [players, friends] = [await allPlayers(), await allFriends()];
  if (friends.some(({ id }) => holderOf(players, friends, id)?.id !== id)) await joinStoredFriends([]);
}

const named = (friend: Friend, name: string, after: number): Friend => ({
  ...friend,
  name,
  updated: Math.max(Date.now(), friend.updated + 1, after + 1),
});

export const renameFriend = (friend: Friend, name: string): Promise<unknown> =>
  joinStoredFriends([], [named(friend, name, 0)]);

/** Makes two friends one, with the name of `into` if they have one. */
export function mergeFriends(log: Change[], from: Friend, into: Friend): Promise<unknown> {
  const first = named(into, into.name || from.name, from.updated);
  return joinStoredFriends(log, [combineFriends(first, from)]);
}

/** Whether a best says no less than another. One that has no replay to show never displaces one that has. */
const covers = (run: RunRow, other: RunRow): boolean =>
  (orderOf(run) ?? Infinity) <= (orderOf(other) ?? Infinity) && (run.check === 'checked' || other.check !== 'checked');

async function add(run: RunWithBadges): Promise<boolean> {
  const { row } = run;
  const here = await loadRun(row.id);
  if (here) {
    if (!isFriend(here.row) || !sameResult(here.row, row)) return false;
    // The same run can come again with its replay, or from a guest who has since given a name.
    const holder = isFirm(here.row.playerId) && isFriend(row) ? here.row : row;
    const fuller = run.replay && !here.replay ? run : here;
    if (fuller === here && holder.playerId === here.row.playerId) return false;
    await tally(await removeRuns([row.id]), -1);
    await addRuns([{ ...fuller, row: heldBy(fuller.row, { id: holder.playerId, name: holder.playerName }) }]);
    return false;
  }
  if (row.sentAsBest) {
    const earlier = (await boardPage(row.board, { playerId: row.playerId }, Infinity)).filter(
      (each) => each.sentAsBest,
    );
    if (earlier.some((each) => covers(each, row))) return false;
    await tally(await removeRuns(earlier.filter((each) => covers(row, each)).map(({ id }) => id)), -1);
  }
  await addRuns([run]);
  return true;
}

/** A guest who sent no id is whoever has sent one of these runs as a guest before. */
export async function guestsBehind(runs: readonly RunWithBadges[]): Promise<string[]> {
  const here = await runsWithIds(runs.map(({ row }) => row.id));
  return here.map(({ playerId }) => playerId).filter(isGuestSender);
}

/** Keeps what somebody sent, as theirs, and says how many runs were new. No run that a player has here is changed. */
export function addSentRuns(
  sender: Friend,
  runs: readonly RunWithBadges[],
): Promise<{ added: number; holder: Person }> {
  return write(async () => {
    // A friend keeps the name that they have here.
    const isNamed = matchesOf(await knownFriends(), sender).some(({ name }) => name);
    const friends = await joinStoredFriends([], [isNamed ? { ...sender, name: '' } : sender]);
    const [friend = sender] = matchesOf(friends, sender);
    const holder = holderOf(await allPlayers(), friends, isFirm(sender.id) ? sender.id : friend.id) ?? friend;
    let added = 0;
    for (const run of await withTurnIds(runs)) added += Number(await add({ ...run, row: heldBy(run.row, holder) }));
    return { added, holder };
  });
}

/** Returns the way to bring them back. */
export async function removeFriend(friend: Friend): Promise<() => Promise<unknown>> {
  const ids = await runIdsOf(friend.id);
  const runs = (await Promise.all(ids.map(loadRun))).filter((run) => run !== undefined);
  await writeDeletion(() => db.friends.delete(friend.id).then(() => removeRuns(ids)), recordDeletedRuns);
  return () => write(() => addRuns(runs).then(() => joinStoredFriends([], [friend])));
}
