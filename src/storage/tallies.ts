import type { Collection } from 'dexie';
import { experienceOf } from '../formats/experience';
import { starsFor, stopIn } from '../sim/stars';
import { isWholeRun } from './damage';
import {
  BATCH,
  BY_DATE,
  BY_RANK,
  BY_TRAITS_RANK,
  db,
  openDatabase,
  write,
  type StoredRun,
  type Tally,
} from './database';
import { countRanks, rebuildRanks } from './ranks';
import { traitsOf } from './traits';

/** Raise it when a released mode gains a badge, or anything is counted differently: old runs are then counted again. */
export const TALLY_VERSION = 2;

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
  if (stopIn(run.mode))
    total.starRuns = (total.starRuns ?? [0, 0, 0, 0]).map((runs, i) =>
      i === starsFor(run.score) ? runs + sign : runs,
    );
  for (const badge of run.badges ?? []) {
    total.badges[badge] = (total.badges[badge] ?? 0) + sign;
    if (total.badges[badge] === 0) delete total.badges[badge];
  }
}

async function countAll(runs: Collection<StoredRun>): Promise<Tally[]> {
  const totals = new Map<string, Tally>();
  await runs.each((run) => count(totals, run, 1));
  return [...totals.values()];
}

/** Totals that may be wrong are cleared, which even full storage allows. Until they are rebuilt, the runs are counted. */
export const forgetTallies = (): Promise<unknown> => Promise.all([db.tallies.clear(), db.ranks.clear()]);

const areForgotten = async (uncounted = 0): Promise<boolean> =>
  (await db.tallies.limit(1).primaryKeys()).length === 0 &&
  (await db.runs.limit(uncounted + 1).primaryKeys()).length > uncounted;

async function talliesFrom(stored: Collection<Tally> | typeof db.tallies, from: string, to: string): Promise<Tally[]> {
  const found = await stored.toArray();
  if (found.length > 0 || !(await areForgotten())) return found;
  return countAll(db.runs.where(BY_DATE).between([from], [to, Infinity]));
}

export const allTallies = (): Promise<Tally[]> => talliesFrom(db.tallies, '', '\uffff');

export const gameTallies = (game: string): Promise<Tally[]> =>
  talliesFrom(db.tallies.where({ game }), `${game}~`, `${game}~\uffff`);

export const boardTallies = (board: string): Promise<Tally[]> => talliesFrom(db.tallies.where({ board }), board, board);

/** Adds the runs to their players' totals or, with a sign of −1, takes them out. Call it inside a `write`. */
export async function tally(runs: readonly StoredRun[], sign: 1 | -1): Promise<void> {
  if (runs.length === 0 || (sign > 0 && (await areForgotten(runs.length)))) return;
  const keys = new Map(runs.map((run) => [keyOf(run).join(' '), keyOf(run)]));
  const stored = (await db.tallies.bulkGet([...keys.values()])).filter((total) => total !== undefined);
  const totals = new Map(stored.map((total) => [keyOf(total).join(' '), total]));
  for (const run of runs) count(totals, run, sign);
  await db.tallies.bulkPut([...totals.values()].filter((total) => total.runs > 0));
  await db.tallies.bulkDelete([...totals.values()].filter((total) => total.runs <= 0).map(keyOf));
  await countRanks(runs, sign);
}

const sum = (totals: readonly Tally[], field: 'runs' | 'ranked'): number =>
  totals.reduce((all, total) => all + total[field], 0);

export const countRuns = async (): Promise<number> => sum(await allTallies(), 'runs');

async function totalsAreWrong(): Promise<boolean> {
  const totals = await db.tallies.toArray();
  const counts = [await db.runs.count(), await db.runs.orderBy(BY_RANK).count()];
  return sum(totals, 'runs') !== counts[0] || sum(totals, 'ranked') !== counts[1];
}

/** Whether anything that derives from the runs is of an older version, or does not add up to them. */
export async function talliesAreStale(): Promise<boolean> {
  await openDatabase();
  return db.transaction('r', db.tallies, db.ranks, db.runs, async () => {
    const totals = await db.tallies.toArray();
    if (totals.some(({ v = 1 }) => v < TALLY_VERSION) || (await totalsAreWrong())) return true;
    const placed = (await db.ranks.toArray()).reduce((all, { total }) => all + total, 0);
    return [placed, await db.runs.orderBy(BY_TRAITS_RANK).count()].some((total) => total !== sum(totals, 'ranked'));
  });
}

/**
 * Gives every run its traits and badges anew, and counts the totals from nothing. Each batch is kept as it is done, so
 * a rebuild that is cut short has less to write next time. The ranks come last, and so say that it has finished.
 */
export async function rebuildTallies(badgesOf: (run: StoredRun) => string[]): Promise<void> {
  await write(async () => ((await totalsAreWrong()) ? forgetTallies() : db.ranks.clear()));
  async function renew(after: string): Promise<string | undefined> {
    const runs = await db.runs.where('id').above(after).limit(BATCH).toArray();
    const changed = runs.flatMap((stored) => {
      const run = { ...stored, traits: traitsOf(stored), badges: isWholeRun(stored) ? badgesOf(stored) : [] };
      return String(run.badges) !== String(stored.badges) || run.traits !== stored.traits ? run : [];
    });
    await db.runs.bulkPut(changed);
    return runs[BATCH - 1]?.id;
  }
  for (let after: string | undefined = ''; after !== undefined;) after = await write(renew.bind(null, after));
  await write(async () => {
    const totals = await countAll(db.runs.toCollection());
    await db.tallies.clear();
    await db.tallies.bulkPut(totals);
    await rebuildRanks(new Set(totals.map(({ board }) => board)));
  });
}
