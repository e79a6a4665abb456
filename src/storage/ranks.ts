// IndexedDB counts by walking, so a rank deep in a large board would cost as much as the board. Each board therefore
// keeps the ranks of a few of its places, and a count starts from the nearest.
import Dexie, { cmp } from 'dexie';
import { BY_RANK, db, type Ranks, type StoredRun } from './database';

/** A run's place in its board's order: ties go to the earlier run, and then by id. Pages start after one. */
export type RankKey = [order: number, date: number, id: string];

/** Milestones stand this many runs apart, and never more than twice as many. */
const SPACING = 100;

const between = (board: string, after?: RankKey, upTo?: RankKey) =>
  db.runs.where(BY_RANK).between([board, ...(after ?? [])], [board, ...(upTo ?? [Dexie.maxKey])], false, true);

async function withMilestones({ board, total, milestones }: Ranks): Promise<Ranks> {
  const filled: Ranks['milestones'] = [];
  for (const next of [...milestones, undefined]) {
    const { place, rank = 0 } = filled.at(-1) ?? {};
    if ((next?.rank ?? total) - rank > 2 * SPACING) {
      const keys = (await between(board, place, next?.place).keys()) as unknown as [string, ...RankKey][];
      for (let count = SPACING; count < keys.length; count += SPACING)
        filled.push({ place: keys[count - 1]?.slice(1) as RankKey, rank: rank + count });
    }
    if (next && next.rank > (filled.at(-1)?.rank ?? 0)) filled.push(next);
  }
  return { board, total, milestones: filled };
}

/** Counts runs that have just been stored or, with a sign of −1, ones that are leaving. Call it inside a `write`. */
export async function countRanks(runs: readonly StoredRun[], sign: 1 | -1): Promise<void> {
  for (const board of new Set(runs.map((run) => run.board))) {
    const places = runs
      .flatMap(({ order, date, id, board: its }): RankKey[] =>
        its === board && order !== undefined ? [[order, date, id]] : [],
      )
      .toSorted(cmp);
    const stored = await db.ranks.get(board);
    // A board whose earlier runs are not counted waits for the rebuild.
    if (
      !stored &&
      (sign < 0 ||
        (
          await between(board)
            .limit(places.length + 1)
            .primaryKeys()
        ).length > places.length)
    )
      continue;
    const { total = 0, milestones = [] } = stored ?? {};
    let ahead = 0;
    for (const milestone of milestones) {
      while (ahead < places.length && cmp(places[ahead], milestone.place) <= 0) ahead++;
      milestone.rank += sign * ahead;
    }
    const ranks = { board, total: total + sign * places.length, milestones };
    if (ranks.total <= 0) await db.ranks.delete(board);
    else await db.ranks.put(sign > 0 ? await withMilestones(ranks) : ranks);
  }
}

export async function rebuildRanks(boards: Iterable<string>): Promise<void> {
  await db.ranks.clear();
  for (const board of boards) {
    const total = await between(board).count();
    if (total > 0) await db.ranks.put(await withMilestones({ board, total, milestones: [] }));
  }
}

/** A board's ranks, if they count all its runs. An older version of the arcade keeps neither them nor the runs' traits. */
export async function wholeRanks(board: string): Promise<Ranks | undefined> {
  const [ranks, tallies] = await Promise.all([db.ranks.get(board), db.tallies.where({ board }).toArray()]);
  return ranks?.total === tallies.reduce((sum, { ranked }) => sum + ranked, 0) ? ranks : undefined;
}

/** How many runs stand at or above each place, given in the board's order. */
export async function ranksAt(board: string, places: readonly RankKey[]): Promise<number[]> {
  const { milestones = [] } = (await wholeRanks(board)) ?? {};
  const steps = await Promise.all(
    places.map(async (place, i) => {
      const [near, before] = [milestones.findLast((each) => cmp(each.place, place) <= 0), places[i - 1]];
      const from =
        before && (!near || cmp(before, near.place) >= 0)
          ? { place: before, rank: undefined }
          : (near ?? { place: undefined, rank: 0 });
      return {
        from: from.rank,
        gap: from.place && cmp(from.place, place) === 0 ? 0 : await between(board, from.place, place).count(),
      };
    }),
  );
  let rank = 0;
  return steps.map(({ from = rank, gap }) => (rank = from + gap));
}
