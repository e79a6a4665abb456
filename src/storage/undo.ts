import type { Table } from 'dexie';
import { currentEvent } from '../formats/cup';
import { isSame, revertFields } from '../formats/json';
import { findPlayer, namedAt, signatureOf, type Person } from '../formats/roster';
import { GUEST, GUEST_ID, isFriend, type Player } from '../formats/rows';
import { parseTurnId, turnOf } from '../formats/turn-id';
import { withFreeNames } from '../formats/versions';
import { isWholeCreation } from './damage';
import {
  db,
  inBatches,
  write,
  type Change,
  type Holding,
  type Import,
  type OnProgress,
  type RowChange,
} from './database';
import { deletedAmong } from './deleted';
import { isStorageFull } from './failure';
import { joinStoredFriends } from './friends';
import { noCounts, type Counts } from './merging';
import { allPlayers } from './players';
import { changeRuns, removeRuns, runIdsOf, runsWithIds } from './runs';
import { forgetTallies, tally } from './tallies';

// Takes back a log of changes, the last first, and each only where it still stands.

type RunChange = Extract<Change, { table: 'runs' }>;

/** What has been taken back, and what stays because it has changed since or is still needed: each as `table:id`. */
interface Undoing {
  /** Whether it had been added, and is gone, or had been changed, and is as it was. */
  undone: Map<string, 'removed' | 'restored'>;
  kept: Set<string>;
  /** Full storage takes nothing but deletions. */
  onlyRemove: boolean;
}

const isHeld = (run: Holding, holding: Holding | undefined): boolean =>
  run.playerId === holding?.playerId && run.given === holding.given;

async function revertRuns({ undone, kept, onlyRemove }: Undoing, changes: RunChange[]): Promise<void> {
  const now = new Map((await runsWithIds(changes.map(({ id }) => id))).map((run) => [run.id, run as Holding]));
  const [players, friends] = [await allPlayers(), await db.friends.toArray()];
  const [removed, moved] = [[] as string[], new Set<string>()];
  for (const { id, before, after } of changes) {
    const run = now.get(id);
    if (!run || (before && onlyRemove) || (isHeld(run, before) && !isHeld(run, after))) continue;
    const holder = before && findPlayer<Person>(isFriend(before) ? friends : [GUEST, ...players], before.playerId);
    // A cup that has been played on stays whole.
    const isNeeded = !before && kept.has(`cups:${parseTurnId(turnOf(id) ?? '')?.cup}`);
    const stays = !isHeld(run, after) || isNeeded || (before && !holder && !isFriend(before));
    if (stays) {
      kept.add(`runs:${id}`);
      continue;
    }
    undone.set(`runs:${id}`, before ? 'restored' : 'removed');
    if (!before) removed.push(id);
    else {
      now.set(id, {
        ...before,
        ...(holder && (isFriend(before) || holder.id !== before.playerId) && signatureOf(holder)),
      });
      moved.add(id);
    }
  }
  await changeRuns([...moved], (run) => ({ ...run, ...now.get(run.id) }));
  await tally(await removeRuns(removed), -1);
}

async function isInUse(id: string): Promise<boolean> {
  const open = (await db.cups.toArray()).filter((cup) => currentEvent(cup) >= 0);
  return (
    (await runIdsOf(id)).length > 0 || open.some(({ entrants }) => entrants.some(({ playerId }) => playerId === id))
  );
}

/** A player who is here before and after loses only the fields that the change gave them. */
async function playerReverted(id: string, now?: Player, before?: Player, after?: Player): Promise<Player | undefined> {
  const was = before ?? (id === GUEST_ID ? GUEST : undefined);
  if (!was) return isSame(now, after) && !(await isInUse(id)) ? undefined : now;
  // One who was joined into another comes back only if that other has let go of them.
  if (!after)
    return (
      now ?? (findPlayer(await allPlayers(), id) || (await deletedAmong('player', [id])).size > 0 ? undefined : was)
    );
  if (!now || isSame(now, after)) return now && before;
  const dated = (player: Player): Player => ({ ...player, named: namedAt(player) });
  return revertFields(dated(was), dated(after), dated(now)) as Player;
}

async function rowReverted(change: RowChange, now: unknown): Promise<unknown> {
  if (change.table === 'players') return playerReverted(change.id, now as Player, change.before, change.after);
  if (change.table !== 'deleted') return isSame(now, change.after) ? change.before : now;
  const [, kind, id = ''] = /^(\w+):(.*)$/s.exec(change.id) ?? [];
  const isBack = kind === 'player' ? findPlayer(await allPlayers(), id) : await db.table(`${kind}s`).get(id);
  return isBack ? now : change.before;
}

async function revertRow({ undone, kept, onlyRemove }: Undoing, change: RowChange): Promise<void> {
  const rows: Table = db[change.table];
  const key = `${change.table}:${change.id}`;
  const now: unknown = await rows.get(change.id);
  const reverted = await rowReverted(change, now);
  if (now !== undefined && !isSame(reverted, change.before)) kept.add(key);
  if (isSame(reverted, now) || (onlyRemove && reverted)) return;
  await (reverted ? rows.put(reverted) : rows.delete(change.id));
  undone.set(key, reverted ? 'restored' : 'removed');
}

async function revertAll(undoing: Undoing, log: readonly Change[], onProgress?: OnProgress): Promise<void> {
  if (undoing.onlyRemove) await forgetTallies();
  async function revertBatch(batch: Change[]): Promise<void> {
    const runs: RunChange[] = [];
    for (const change of [...batch, undefined]) {
      if (change?.table === 'runs') runs.push(change);
      else if (runs.length > 0) await revertRuns(undoing, runs.splice(0));
      if (!change || change.table === 'runs' || change.table === 'settings') continue;
      if (change.table !== 'replays') await revertRow(undoing, change);
      else if (!undoing.onlyRemove) {
        await db.replays.update(change.id, { replay: undefined });
        await changeRuns([change.id], ({ pending: _pending, ...run }) => ({ ...run, check: 'unchecked' }));
        undoing.undone.set(`runs:${change.id}`, 'restored');
      }
    }
  }
  await inBatches(log.toReversed(), revertBatch, onProgress);
  if (undoing.onlyRemove) return;
  // What stays may now share a name, or be a friend and a player at once.
  const creations = (await db.creations.toArray()).filter(isWholeCreation);
  await db.creations.bulkPut(withFreeNames(creations).filter((each) => !creations.includes(each)));
  await joinStoredFriends([]);
}

export interface Undone {
  removed: Counts;
  restored: Counts;
  kept: Counts;
  /** False if storage was too full to put back what had been changed. What had been added is gone all the same. */
  isWhole: boolean;
}

function countsOf(keys: Iterable<string>): Counts {
  const counts = noCounts();
  for (const key of keys) {
    const table = key.slice(0, key.indexOf(':'));
    if (table in counts && key !== `players:${GUEST_ID}`) counts[table as keyof Counts]++;
  }
  return counts;
}

/** `finish` is part of the transaction that completes it. */
export async function revert(
  log: readonly Change[],
  onProgress?: OnProgress,
  finish?: () => Promise<unknown>,
): Promise<Undone> {
  let done: Undoing = { undone: new Map(), kept: new Set(), onlyRemove: false };
  async function attempt(onlyRemove: boolean): Promise<boolean> {
    const undoing = { undone: new Map(done.undone), kept: new Set<string>(), onlyRemove };
    try {
      await write(() => revertAll(undoing, log, onProgress).then(() => !onlyRemove && finish?.()));
    } catch (error) {
      if (onlyRemove || !isStorageFull(error)) throw error;
      return false;
    }
    done = undoing;
    return true;
  }
  const isWhole = (await attempt(false)) || ((await attempt(true)) && (await attempt(false)));
  const counted = (how: string): Counts =>
    countsOf([...done.undone.keys()].filter((key) => done.undone.get(key) === how));
  return { removed: counted('removed'), restored: counted('restored'), kept: countsOf(done.kept), isWhole };
}

/** The last import that changed anything, until it is undone. */
export const lastImport = async (): Promise<Import | undefined> => (await db.undo.toCollection().last())?.of;

/** Does one step of an import, and keeps the way back in the same transaction. */
export function importStep<T>(of: Import, work: (log: Change[]) => Promise<T>): Promise<T> {
  return write(async () => {
    const changes: Change[] = [];
    const result = await work(changes);
    if (changes.length === 0) return result;
    const last = await db.undo.toCollection().last();
    if (last?.of.id !== of.id) await db.undo.clear();
    await db.undo.add({ of, changes });
    return result;
  });
}

/** The log of an import, if it is still the last. */
export const logOf = async ({ id }: Import): Promise<Change[]> =>
  (await db.undo.toArray()).flatMap(({ of, changes }) => (of.id === id ? changes : []));

export const forgetImport = ({ id }: Import): Promise<unknown> => db.undo.filter(({ of }) => of.id === id).delete();
