import { orderOf } from '../formats/board-key';
import type { RunRecord, RunRow, RunWithBadges } from '../formats/rows';
import { turnOf } from '../formats/turn-id';
import { spareId } from '../formats/versions';
import { isWholeRun } from './damage';
import { among, db, inBatches, openDatabase, write, type OnProgress, type StoredRun } from './database';
import { deletionKeys, noteDeleted, writeDeletion } from './deleted';
import { tally } from './tallies';
import { traitsOf } from './traits';
import { words } from './words';

/** Few enough that a batch is garbage before the next collection, which keeps the heap small. */
const EXPORT_BATCH = 50;

export function toStored({ row, badges, pending }: RunWithBadges): StoredRun {
  // A row with such a value would save, and then be missing from every index.
  if (![row.score, row.ticks, row.date].every(Number.isFinite)) throw new Error(words.notANumber());
  const order = orderOf(row);
  return {
    ...row,
    traits: traitsOf(row),
    badges: [...badges],
    ...(order !== undefined && { order }),
    ...(pending && { pending }),
  };
}

export function toRow({
  order: _order,
  traits: _traits,
  badges: _badges,
  pending: _pending,
  ...row
}: StoredRun): RunRow {
  return row;
}

export const runsWithIds = async (ids: readonly string[]): Promise<StoredRun[]> =>
  (await db.runs.bulkGet([...ids])).filter((run) => run !== undefined);

export const runIdsOf = (playerId: string): Promise<string[]> =>
  db.runs.where('playerId').equals(playerId).primaryKeys();

/** Stores the runs whose ids are new, and returns those. */
export function addRuns(runs: readonly RunWithBadges[]): Promise<RunWithBadges[]> {
  return write(async () => {
    const ids = runs.map(({ row }) => row.id);
    const seen = new Set(await among(db.runs, ids).primaryKeys());
    const fresh = runs.filter(({ row }) => !seen.has(row.id) && seen.add(row.id));
    const stored = fresh.map(toStored);
    await db.runs.bulkAdd(stored);
    const extras = fresh.filter(({ replay, level }) => replay ?? level !== undefined);
    await db.replays.bulkPut(extras.map(({ row, replay, level, race }) => ({ id: row.id, replay, level, race })));
    await among(db.deleted, deletionKeys('run', ids)).delete();
    await tally(stored, 1);
    return fresh;
  });
}

/** Puts a changed version in the place of each of these runs that is here. */
export function changeRuns(
  ids: readonly string[],
  change: (run: StoredRun) => StoredRun,
  onProgress?: OnProgress,
): Promise<void> {
  async function changeBatch(batch: string[]): Promise<void> {
    const before = await runsWithIds(batch);
    const after = before.map((run) => ({ ...change(run), traits: traitsOf(run) }));
    await tally(before, -1);
    await db.runs.bulkPut(after);
    await tally(after, 1);
  }
  return write(() => inBatches(ids, changeBatch, onProgress));
}

export const runsOfTurn = (turn: string): Promise<StoredRun[]> => db.runs.where('id').startsWith(turn).toArray();

/**
 * Runs from outside, each under the id that it has here. Two devices that play one cup's turn give two runs one id, so
 * the run that comes second takes a spare one.
 */
export async function withTurnIds(runs: readonly RunWithBadges[]): Promise<RunWithBadges[]> {
  const placed: RunWithBadges[] = [];
  for (const run of runs) {
    const [turn, spare] = [turnOf(run.row.id), turnOf(run.row.id) && spareId(run.row)];
    const held = turn ? await runsOfTurn(turn) : [];
    const same = held.find((each) => spareId(each) === spare);
    const id = same?.id ?? (spare && held.some((each) => each.id === run.row.id) ? spare : run.row.id);
    placed.push(id === run.row.id ? run : { ...run, row: { ...run.row, id } });
  }
  return placed;
}

/** Records what checking each run's replay came to. One that failed and had joined the run later is dropped. */
export function markChecked(matches: ReadonlyMap<string, boolean>): Promise<void> {
  return write(async () => {
    const dropped = new Set<string>();
    // Nearly all are as they claimed. They change no total, so no screen need read the totals again.
    const runs = await runsWithIds([...matches.keys()]);
    const asClaimed = runs.filter(({ id, check }) => check === 'checked' && matches.get(id));
    await db.runs.bulkPut(asClaimed.map(({ pending: _pending, ...run }) => run));
    const others = runs.filter((run) => !asClaimed.includes(run)).map(({ id }) => id);
    await changeRuns(others, (run) => {
      if (run.pending === 2 && !matches.get(run.id)) dropped.add(run.id);
      const check = matches.get(run.id) ? 'checked' : dropped.has(run.id) ? 'unchecked' : 'mismatch';
      return toStored({ row: { ...toRow(run), check }, badges: run.badges });
    });
    for (const id of dropped) await db.replays.update(id, { replay: undefined });
  });
}

/** Takes the runs out, and leaves their totals to the caller. Call it inside a `write`. */
export async function removeRuns(ids: readonly string[], onProgress?: OnProgress): Promise<StoredRun[]> {
  const removed: StoredRun[] = [];
  async function removeBatch(batch: string[]): Promise<void> {
    removed.push(...(await runsWithIds(batch)));
    await db.runs.bulkDelete(batch);
    await db.replays.bulkDelete(batch);
  }
  await inBatches(ids, removeBatch, onProgress);
  return removed;
}

export async function recordDeletedRuns(runs: readonly StoredRun[]): Promise<void> {
  await tally(runs, -1);
  await inBatches(
    runs.map(({ id }) => id),
    (ids) => noteDeleted('run', ids),
  );
}

export const deleteRun = (id: string): Promise<void> => writeDeletion(() => removeRuns([id]), recordDeletedRuns);

export async function loadRun(id: string): Promise<RunWithBadges | undefined> {
  await openDatabase();
  const [stored, extra] = await Promise.all([db.runs.get(id), db.replays.get(id)]);
  if (!stored || !isWholeRun(stored)) return undefined;
  const { badges, pending } = stored;
  return { row: toRow(stored), badges, pending, replay: extra?.replay, level: extra?.level, race: extra?.race };
}

/** The next few imported runs that wait for their check. */
export async function pendingRuns(count: number): Promise<RunWithBadges[]> {
  await openDatabase();
  const ids = await db.runs.orderBy('pending').limit(count).primaryKeys();
  return (await Promise.all(ids.map(loadRun))).filter((run) => run !== undefined);
}

export const countPending = (): Promise<number> => db.runs.orderBy('pending').count();

/** Every stored run, in order of id. */
export async function* storedRuns(): AsyncGenerator<RunRecord> {
  await openDatabase();
  for (let after = ''; ;) {
    const runs = await db.runs.where('id').above(after).limit(EXPORT_BATCH).toArray();
    const extras = await db.replays.bulkGet(runs.map((run) => run.id));
    yield* runs.map((run, i) => ({ row: toRow(run), replay: extras[i]?.replay, level: extras[i]?.level }));
    const last = runs[EXPORT_BATCH - 1];
    if (!last) return;
    after = last.id;
  }
}
