import { cmp, Dexie } from 'dexie';
import { orderOf } from '../formats/board-key';
import type { RunRow } from '../formats/rows';
import { isWholeRun } from './damage';
import { BY_DATE, BY_PLAYER_RANK, BY_RANK, db, type StoredRun, type Tally } from './database';

/** A run's place in its board's order: ties go to the earlier run, and then by id. Pages start after one. */
export type RankKey = [order: number, date: number, id: string];

export interface BoardFilter {
  playerId?: string;
  /** Milliseconds since 1970. */
  since?: number;
  device?: string;
  /** Leaves out chosen seeds, ghost races and recovered runs. */
  freshOnly?: boolean;
}

export function rankKeyOf(row: RunRow): RankKey | undefined {
  const order = row.check === 'mismatch' ? undefined : orderOf(row);
  return order === undefined ? undefined : [order, row.date, row.id];
}

export const isFresh = (row: RunRow): boolean => !row.seedChosen && row.recoveries === 0;

/** The part of a filter that no index answers. */
const passes = (
  run: StoredRun,
  { playerId = run.playerId, since = -Infinity, device, freshOnly }: BoardFilter,
): boolean =>
  run.playerId === playerId && run.date >= since && (!device || run.device === device) && (!freshOnly || isFresh(run));

function ranked(board: string, filter: BoardFilter, after?: RankKey, upTo?: RankKey) {
  const { playerId, since, device, freshOnly } = filter;
  const start = playerId === undefined ? [board] : [playerId, board];
  const range = db.runs
    .where(playerId === undefined ? BY_RANK : BY_PLAYER_RANK)
    .between([...start, ...(after ?? [])], [...start, ...(upTo ?? [Dexie.maxKey])], false, true);
  if (since === undefined && !device && !freshOnly) return range;
  return range.filter((run) => passes(run, filter));
}

/** The next `count` runs of a board. It seeks by key, so a late page costs what the first does. */
export async function boardPage(
  board: string,
  filter: BoardFilter,
  count: number,
  after?: RankKey,
): Promise<StoredRun[]> {
  const found = await ranked(board, filter, after).limit(count).toArray();
  const whole = found.filter(isWholeRun);
  const last = found.length === count && whole.length < count ? found.at(-1) : undefined;
  if (last?.order === undefined) return whole;
  return [...whole, ...(await boardPage(board, filter, count - whole.length, [last.order, last.date, last.id]))];
}

/** The rank of each of these runs on the whole board, given in its order. It costs one count, down to the last of them. */
export async function ranksOf(board: string, runs: readonly StoredRun[]): Promise<number[]> {
  const places = runs.map(rankKeyOf);
  const gaps = await Promise.all(places.map((place, i) => ranked(board, {}, places[i - 1], place).count()));
  let rank = 0;
  return gaps.map((gap) => (rank += gap));
}

const latestFirst = (board: string, filter: BoardFilter) =>
  db.runs
    .where(BY_DATE)
    .between([board, filter.since ?? -Infinity], [board, Dexie.maxKey])
    .reverse()
    .filter((run) => passes(run, filter) && isWholeRun(run));

/** The latest runs that are in no ranking: those that a board of times has not seen won, and those that failed their check. */
export async function unrankedRuns(board: string, filter: BoardFilter, count: number): Promise<StoredRun[]> {
  const total = (await boardTallies(board)).reduce((sum, { runs, ranked: inRanking }) => sum + runs - inRanking, 0);
  if (total <= 0) return [];
  return latestFirst(board, filter)
    .filter((run) => run.order === undefined)
    .limit(Math.min(total, count))
    .toArray();
}

/** One run of the board, whether it ranks or not. */
export const anyRunOn = (board: string): Promise<StoredRun | undefined> => latestFirst(board, {}).first();

export const bestRun = async (board: string, filter: BoardFilter = {}): Promise<StoredRun | undefined> =>
  (await boardPage(board, filter, 1))[0];

export const boardTallies = (board: string): Promise<Tally[]> => db.tallies.where('board').equals(board).toArray();

export const allTallies = (): Promise<Tally[]> => db.tallies.toArray();

/** Each player's best run, in the board's order. */
export async function playerBests(board: string, filter: BoardFilter): Promise<StoredRun[]> {
  const ids =
    filter.playerId === undefined ? (await boardTallies(board)).map((total) => total.playerId) : [filter.playerId];
  const bests = await Promise.all(ids.map((playerId) => bestRun(board, { ...filter, playerId })));
  return bests.filter((run) => run !== undefined).toSorted((a, b) => cmp(rankKeyOf(a), rankKeyOf(b)));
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
  const place = rankKeyOf(row);
  const [ahead, totals, best, own] = await Promise.all([
    place &&
      db.runs
        .where(BY_RANK)
        .between([row.board], [row.board, ...place])
        .count(),
    boardTallies(row.board),
    bestRun(row.board),
    boardPage(row.board, { playerId: row.playerId }, 2),
  ]);
  const of = totals.reduce((sum, total) => sum + total.ranked, 0);
  return { rank: ahead === undefined ? undefined : ahead + 1, of, best, ownBest: own.find((run) => run.id !== row.id) };
}

/** The board's latest ranked runs, oldest first, and the best from before them. */
export async function boardHistory(
  board: string,
  filter: BoardFilter,
  count: number,
): Promise<{ runs: StoredRun[]; bestBefore: StoredRun | undefined }> {
  const latest = await latestFirst(board, filter).limit(count).toArray();
  const ids = new Set(latest.map((run) => run.id));
  const bestBefore = await ranked(board, filter)
    .filter((run) => !ids.has(run.id))
    .first();
  return { runs: latest.filter((run) => run.order !== undefined).toReversed(), bestBefore };
}

export const playerTallies = (playerId: string, game: string): Promise<Tally[]> =>
  db.tallies
    .where('[playerId+board]')
    .between([playerId, `${game}~`], [playerId, `${game}~\uffff`])
    .toArray();

export const hasOtherRuns = async (playerId: string, runId: string): Promise<boolean> =>
  (await db.runs.where('playerId').equals(playerId).limit(2).primaryKeys()).some((id) => id !== runId);

export const gameTallies = (game: string): Promise<Tally[]> => db.tallies.where('game').equals(game).toArray();

export const countRuns = async (): Promise<number> => (await allTallies()).reduce((sum, total) => sum + total.runs, 0);

/** Where the page before the one that follows `after` starts; undefined if that is the first. */
export async function previousPageKey(
  board: string,
  filter: BoardFilter,
  count: number,
  after: RankKey,
): Promise<RankKey | undefined> {
  const run = (
    await ranked(board, filter, undefined, after)
      .reverse()
      .limit(count + 1)
      .toArray()
  )[count];
  return run && rankKeyOf(run);
}
