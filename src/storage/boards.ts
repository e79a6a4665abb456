import { orderOf } from '../formats/board-key';
import type { RunRow } from '../formats/rows';
import { db, type StoredRun, type Tally } from './database';
import { playersOn, type BoardFilter } from './filters';
import { ranksAt, type RankKey } from './ranks';
import { byDate, byRank, compareRanks, rankedBeyond } from './search';
import { allTallies, boardTallies, countRuns, gameTallies } from './tallies';

export { allTallies, countRuns, gameTallies, type BoardFilter };

export function rankKeyOf(row: RunRow): RankKey | undefined {
  const order = orderOf(row);
  return order === undefined ? undefined : [order, row.date, row.id];
}

/** The next `count` runs of a board. It seeks by key, so a late page costs what the first does. */
export const boardPage = (board: string, filter: BoardFilter, count: number, after?: RankKey): Promise<StoredRun[]> =>
  byRank(board, filter, count, after, 1);

/** The rank of each of these runs on the whole board, given in its order. */
export const ranksOf = (board: string, runs: readonly RunRow[]): Promise<number[]> =>
  ranksAt(
    board,
    runs.map(rankKeyOf).filter((place) => place !== undefined),
  );

/** The same for a great many runs, by one walk down the board. */
export async function ranksOfAll(board: string, runs: readonly RunRow[]): Promise<number[]> {
  const ranks = new Map((await rankedBeyond({ board }, undefined, 1).primaryKeys()).map((id, i) => [id, i + 1]));
  return runs.map(({ id }) => ranks.get(id) ?? 0);
}

/** The latest runs that are in no ranking: those that a board of times has not seen won, and those that failed their check. */
export async function unrankedRuns(board: string, filter: BoardFilter, count: number): Promise<StoredRun[]> {
  const total = (await boardTallies(board)).reduce((sum, { runs, ranked: inRanking }) => sum + runs - inRanking, 0);
  return total > 0 ? byDate(board, filter, Math.min(total, count), -1, false) : [];
}

export const latestRuns = (board: string, filter: BoardFilter, count: number): Promise<StoredRun[]> =>
  byDate(board, filter, count, -1);

export const firstRun = async (board: string, filter: BoardFilter): Promise<StoredRun | undefined> =>
  (await byDate(board, filter, 1, 1, true))[0];

/** One run of the board, whether it ranks or not. */
export const anyRunOn = async (board: string): Promise<StoredRun | undefined> => (await latestRuns(board, {}, 1))[0];

export const bestRun = async (board: string, filter: BoardFilter = {}): Promise<StoredRun | undefined> =>
  (await boardPage(board, filter, 1))[0];

/** Each player's best run, in the board's order. */
export async function playerBests(board: string, filter: BoardFilter): Promise<StoredRun[]> {
  const bests = (await playersOn(board, filter)).map((playerId) => boardPage(board, { ...filter, playerId }, 1));
  return (await Promise.all(bests)).flat().toSorted(compareRanks);
}

export interface Standing {
  /** From 1; undefined for a run that does not rank. */
  rank: number | undefined;
  of: number;
  best: StoredRun | undefined;
  /** The same player's best among their other runs. */
  ownBest: StoredRun | undefined;
}

export async function standingOf(row: RunRow): Promise<Standing> {
  const [[rank], totals, best, own] = await Promise.all([
    ranksOf(row.board, [row]),
    boardTallies(row.board),
    bestRun(row.board),
    boardPage(row.board, { playerId: row.playerId }, 2),
  ]);
  const of = totals.reduce((sum, total) => sum + total.ranked, 0);
  return { rank, of, best, ownBest: own.find((run) => run.id !== row.id) };
}

/** The board's latest ranked runs, oldest first, and the best from before them. */
export async function boardHistory(
  board: string,
  filter: BoardFilter,
  count: number,
): Promise<{ runs: StoredRun[]; bestBefore: StoredRun | undefined }> {
  const latest = await latestRuns(board, filter, count);
  const ids = new Set(latest.map((run) => run.id));
  const earlier = async (most: number) => (await boardPage(board, filter, most)).find((run) => !ids.has(run.id));
  // The very best is nearly always among the earlier ones.
  const bestBefore = latest.length < count ? undefined : ((await earlier(1)) ?? (await earlier(count + 1)));
  return { runs: latest.filter((run) => run.order !== undefined).toReversed(), bestBefore };
}

export const playerTallies = async (playerId: string, game: string): Promise<Tally[]> =>
  (await gameTallies(game)).filter((total) => total.playerId === playerId);

export const hasOtherRuns = async (playerId: string, runId: string): Promise<boolean> =>
  (await db.runs.where('playerId').equals(playerId).limit(2).primaryKeys()).some((id) => id !== runId);

/** Where the page before the one that follows `after` starts; undefined if that is the first. */
export async function previousPageKey(
  board: string,
  filter: BoardFilter,
  count: number,
  after: RankKey,
): Promise<RankKey | undefined> {
  const run = (await byRank(board, filter, count, after, -1))[count - 1];
  return run && rankKeyOf(run);
}
