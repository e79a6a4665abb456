import { experienceOf } from '../formats/experience';
import { isWholeRun } from './damage';
import { BY_RANK, BY_TRAITS_RANK, db, openDatabase, write, type StoredRun, type Tally } from './database';
import { countRanks, rebuildRanks } from './ranks';
import { traitsOf } from './traits';

/** Raise it when a released mode gains a badge, or anything is counted differently: old runs are then counted again. */
export const TALLY_VERSION = 1;

const keyOf = ({ playerId, board }: StoredRun | Tally): [string, string] => [playerId, board];

function count(totals: Map<string, Tally>, run: StoredRun, sign: 1 | -1): void {
  const { playerId, board, game } = run;
  const key = keyOf(run).join(' ');
  const total = totals.get(key) ?? {
    v: TALLY_VERSION,
    playerId,
    board,
    game,
    runs: 0,
    ranked: 0,
    ticks: 0,
    experience: 0,
    badges: {},
  };
  totals.set(key, total);
  total.runs += sign;
  if (run.check === 'mismatch') return;
  if (run.order !== undefined) total.ranked += sign;
  total.ticks += sign * run.ticks;
  total.experience += sign * experienceOf(run);
  for (const badge of run.badges ?? []) {
    total.badges[badge] = (total.badges[badge] ?? 0) + sign;
    if (total.badges[badge] === 0) delete total.badges[badge];
  }
}

/** Adds the runs to their players' totals or, with a sign of −1, takes them out. Call it inside a `write`. */
export async function tally(runs: readonly StoredRun[], sign: 1 | -1): Promise<void> {
  const keys = new Map(runs.map((run) => [keyOf(run).join(' '), keyOf(run)]));
  const stored = (await db.tallies.bulkGet([...keys.values()])).filter((total) => total !== undefined);
  const totals = new Map(stored.map((total) => [keyOf(total).join(' '), total]));
  for (const run of runs) count(totals, run, sign);
  await db.tallies.bulkPut([...totals.values()].filter((total) => total.runs > 0));
  await db.tallies.bulkDelete([...totals.values()].filter((total) => total.runs <= 0).map(keyOf));
  await countRanks(runs, sign);
}

/** Whether the totals are of an older version, or do not add up to the runs. */
export async function talliesAreStale(): Promise<boolean> {
  await openDatabase();
  return db.transaction('r', db.tallies, db.ranks, db.runs, async () => {
    const totals = await db.tallies.toArray();
    const sum = (field: 'runs' | 'ranked'): number => totals.reduce((all, total) => all + total[field], 0);
    if (totals.some(({ v = 1 }) => v < TALLY_VERSION) || sum('runs') !== (await db.runs.count())) return true;
    const placed = (await db.ranks.toArray()).reduce((all, { total }) => all + total, 0);
    const indexed = await Promise.all([BY_RANK, BY_TRAITS_RANK].map((index) => db.runs.orderBy(index).count()));
    return [sum('ranked'), ...indexed].some((total) => total !== placed);
  });
}

/** Awards every run its badges anew, and counts the totals from nothing. */
export function rebuildTallies(badgesOf: (run: StoredRun) => string[]): Promise<void> {
  return write(async () => {
    const totals = new Map<string, Tally>();
    const changed: StoredRun[] = [];
    await db.runs.each((stored) => {
      const run = { ...stored, traits: traitsOf(stored), badges: isWholeRun(stored) ? badgesOf(stored) : [] };
      if (String(run.badges) !== String(stored.badges) || run.traits !== stored.traits) changed.push(run);
      count(totals, run, 1);
    });
    await db.runs.bulkPut(changed);
    await db.tallies.clear();
    await db.tallies.bulkPut([...totals.values()]);
    await rebuildRanks(new Set([...totals.values()].map(({ board }) => board)));
  });
}
