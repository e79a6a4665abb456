import { orderOf } from '../formats/board-key';
import type { Player, RunRecord, RunRow, RunWithBadges } from '../formats/rows';
import { db, openDatabase, write, type StoredRun } from './database';
import { isStorageFull } from './failure';
import { tally } from './tallies';

const EXPORT_BATCH = 1000;

function toStored({ row, badges, pending }: RunWithBadges): StoredRun {
  // A row with such a value would save, and then be missing from every index.
  if (![row.score, row.ticks, row.date].every(Number.isFinite))
    throw new Error('The run’s score, time or date is not a number.');
  const order = row.check === 'mismatch' ? undefined : orderOf(row);
  return { ...row, badges: [...badges], ...(order !== undefined && { order }), ...(pending && { pending }) };
}

export function toRow({ order: _order, badges: _badges, pending: _pending, ...row }: StoredRun): RunRow {
  return row;
}

/** Stores the runs whose ids are new, and returns how many they were. */
export function addRuns(runs: readonly RunWithBadges[]): Promise<number> {
  return write(async () => {
    const present = await db.runs.bulkGet(runs.map(({ row }) => row.id));
    const seen = new Set<string>();
    const fresh = runs.filter(({ row }, i) => !present[i] && !seen.has(row.id) && seen.add(row.id));
    const stored = fresh.map(toStored);
    await db.runs.bulkAdd(stored);
    const extras = fresh.filter(({ replay, level }) => replay ?? level !== undefined);
    await db.replays.bulkPut(extras.map(({ row, replay, level, race }) => ({ id: row.id, replay, level, race })));
    await tally(stored, 1);
    return fresh.length;
  });
}

async function remove(runs: readonly StoredRun[]): Promise<void> {
  const ids = runs.map((run) => run.id);
  await db.runs.bulkDelete(ids);
  await db.replays.bulkDelete(ids);
  await tally(runs, -1);
}

/** Stores a run that was played here, once however often it is asked; asking again updates its player. The score is kept even if its replay does not fit. */
export async function saveRun(run: RunWithBadges): Promise<'whole' | 'without replay'> {
  const save = (version: RunWithBadges): Promise<number> =>
    write(async () => {
      const { id, playerId, playerName, ticks } = version.row;
      const earlier = await db.runs.get(id);
      // Another tab may have taken this run for abandoned, and kept its score so far.
      if (earlier?.outcome === 'quit' && earlier.ticks < ticks) await remove([earlier]);
      else if (earlier) await amendRuns([{ id, playerId, playerName }]);
      return addRuns([version]);
    });
  try {
    await save(run);
    return 'whole';
  } catch (error) {
    if (!isStorageFull(error) || !run.replay) throw error;
    await save({ ...run, replay: undefined, row: { ...run.row, check: 'unchecked' } });
    return 'without replay';
  }
}

export async function loadRun(id: string): Promise<RunWithBadges | undefined> {
  await openDatabase();
  const [stored, extra] = await Promise.all([db.runs.get(id), db.replays.get(id)]);
  if (!stored) return undefined;
  const { badges, pending } = stored;
  return { row: toRow(stored), badges, pending, replay: extra?.replay, level: extra?.level, race: extra?.race };
}

/** Changes the only things about a run that ever change: its player and its check state. */
export function amendRuns(
  changes: readonly (Pick<RunRow, 'id'> & Partial<Pick<RunRow, 'playerId' | 'playerName' | 'check'>>)[],
): Promise<void> {
  return write(async () => {
    const found = await db.runs.bulkGet(changes.map(({ id }) => id));
    const before = found.filter((run) => run !== undefined);
    const after = changes.flatMap((change, i) => {
      const run = found[i];
      if (!run) return [];
      return toStored({
        row: { ...toRow(run), ...change },
        badges: run.badges,
        pending: change.check ? undefined : run.pending,
      });
    });
    await tally(before, -1);
    await db.runs.bulkPut(after);
    await tally(after, 1);
  });
}

export function deleteRun(id: string): Promise<void> {
  return write(async () => remove((await db.runs.bulkGet([id])).filter((run) => run !== undefined)));
}

/** Deletes a player together with their runs. */
export function deletePlayer({ id }: Pick<Player, 'id'>): Promise<void> {
  return write(async () => {
    await remove(await db.runs.where('playerId').equals(id).toArray());
    await db.players.delete(id);
  });
}

/** The next few imported runs that wait for their check. */
export async function pendingRuns(count: number): Promise<RunRecord[]> {
  await openDatabase();
  const ids = await db.runs.where('pending').equals(1).limit(count).primaryKeys();
  return (await Promise.all(ids.map(loadRun))).filter((run) => run !== undefined);
}

export const countPending = (): Promise<number> => db.runs.where('pending').equals(1).count();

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
