import { cmp, Dexie } from 'dexie';
import { orderOf } from '../formats/board-key';
import { isFriend, type RunRow } from '../formats/rows';
import { isWholeRun } from './damage';
import {
  BY_DATE,
  BY_DEVICE_RANK,
  BY_PLAYER_RANK,
  BY_RANK,
  BY_TRAITS_RANK,
  db,
  type StoredRun,
  type Tally,
} from './database';
import { ranksAt, wholeRanks, type RankKey } from './ranks';
import { allTallies, boardTallies, countRuns, gameTallies } from './tallies';
import { ALL_TRAITS, hasTraits, traitsOf, type TraitFilter } from './traits';

export { allTallies, countRuns, gameTallies };

export interface BoardFilter extends TraitFilter {
  playerId?: string;
  /** From and before, in milliseconds since 1970. */
  period?: { from: number; to: number };
  /** Leaves out the runs that have no replay. */
  checkedOnly?: boolean;
  device?: string;

  /** Only this device's players, or only friends. */
  who?: 'here' | 'friends';
  /** One of `ALL_TRAITS`, to be read from its index. */
  traits?: number;
}

export function rankKeyOf(row: RunRow): RankKey | undefined {
  const order = orderOf(row);
  return order === undefined ? undefined : [order, row.date, row.id];
}

const isAmong = (who: BoardFilter['who'], run: { playerId: string }): boolean =>
  !who || isFriend(run) === (who === 'friends');

/** The part of a filter that no index answers. */
function passes(run: StoredRun, filter: BoardFilter): boolean {
  const { playerId = run.playerId, period, device, who, checkedOnly } = filter;
  return (
    run.playerId === playerId &&
    (!period || (run.date >= period.from && run.date < period.to)) &&
    (!checkedOnly || run.check === 'checked') &&
    (!device || run.device === device) &&
    isAmong(who, run) &&
    hasTraits(traitsOf(run), filter)
  );
}

function ranked(board: string, filter: BoardFilter, after?: RankKey, upTo?: RankKey) {
  const { playerId, period, checkedOnly, device, freshOnly, who, assisted, traits } = filter;
  const [index, ...start] = playerId
    ? [BY_PLAYER_RANK, playerId, board]
    : device
      ? [BY_DEVICE_RANK, device, board]
      : traits === undefined
        ? [BY_RANK, board]
        : [BY_TRAITS_RANK, traits, board];
  const range = db.runs
    .where(index)
    .between([...start, ...(after ?? [])], [...start, ...(upTo ?? [Dexie.maxKey])], false, true);
  const traitsPass = traits !== undefined || (!freshOnly && assisted === undefined);
  if (!period && !checkedOnly && !(device && playerId) && !who && traitsPass) return range;
  return range.filter((run) => passes(run, filter));
}

const inOrder = (runs: readonly StoredRun[]): StoredRun[] =>
  runs.filter(rankKeyOf).toSorted((a, b) => cmp(rankKeyOf(a), rankKeyOf(b)));

/** Up to this many runs of a period are read by date. Among more, a walk down the ranking soon meets enough. */
const FEW_RUNS = 200;

/** All the runs that pass a filter with a period, in the board's order; undefined if they are many. */
async function fewSince(board: string, filter: BoardFilter): Promise<StoredRun[] | undefined> {
  if (!filter.period) return undefined;
  const period = db.runs.where(BY_DATE).between([board, filter.period.from], [board, filter.period.to]);
  if ((await period.clone().limit(FEW_RUNS).primaryKeys()).length === FEW_RUNS) return undefined;
  return inOrder((await period.toArray()).filter((run) => passes(run, filter) && isWholeRun(run)));
}

const playersOn = async (board: string, { playerId, who }: BoardFilter): Promise<string[]> =>
  playerId === undefined
    ? (await boardTallies(board)).filter((total) => isAmong(who, total)).map((total) => total.playerId)
    : [playerId];

/** Filters that an index answers, whose runs together are this one's; undefined if it needs no such parts. */
async function partsOf(board: string, filter: BoardFilter): Promise<BoardFilter[] | undefined> {
  if (filter.playerId !== undefined) return undefined;
  if (filter.who === 'friends') return (await playersOn(board, filter)).map((playerId) => ({ ...filter, playerId }));
  const wanted = ALL_TRAITS.filter((traits) => hasTraits(traits, filter));
  if (filter.device || filter.traits !== undefined || wanted.length === ALL_TRAITS.length) return undefined;
  // Until the board has been rebuilt, the index of traits lacks runs.
  return (await wholeRanks(board)) && wanted.map((traits) => ({ ...filter, traits }));
}

/** The next `count` runs of a board. It seeks by key, so a late page costs what the first does. */
export async function boardPage(
  board: string,
  filter: BoardFilter,
  count: number,
  after?: RankKey,
): Promise<StoredRun[]> {
  const few = await fewSince(board, filter);
  if (few) return few.filter((run) => !after || cmp(rankKeyOf(run), after) > 0).slice(0, count);
  const parts = await partsOf(board, filter);
  if (parts) {
    const pages = parts.map((part) => boardPage(board, part, count, after));
    return inOrder((await Promise.all(pages)).flat()).slice(0, count);
  }
  const found = await ranked(board, filter, after).limit(count).toArray();
  const whole = found.filter(isWholeRun);
  const last = found.length === count && whole.length < count ? found.at(-1) : undefined;
  if (last?.order === undefined) return whole;
  return [...whole, ...(await boardPage(board, filter, count - whole.length, [last.order, last.date, last.id]))];
}

/** The rank of each of these runs on the whole board, given in its order. */
export const ranksOf = (board: string, runs: readonly RunRow[]): Promise<number[]> =>
  ranksAt(
    board,
    runs.map(rankKeyOf).filter((place) => place !== undefined),
  );

/** The same for a great many runs, by one walk down the board. */
export async function ranksOfAll(board: string, runs: readonly RunRow[]): Promise<number[]> {
  const ranks = new Map((await ranked(board, {}).primaryKeys()).map((id, i) => [id, i + 1]));
  return runs.map(({ id }) => ranks.get(id) ?? 0);
}

const latestFirst = (board: string, filter: BoardFilter) =>
  db.runs
    .where(BY_DATE)
    .between([board, filter.period?.from ?? -Infinity], [board, Dexie.maxKey])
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

export const latestRuns = (board: string, filter: BoardFilter, count: number): Promise<StoredRun[]> =>
  latestFirst(board, filter).limit(count).toArray();

export const firstRun = (board: string, filter: BoardFilter): Promise<StoredRun | undefined> =>
  latestFirst(board, filter)
    .reverse()
    .filter((run) => run.order !== undefined)
    .first();

/** One run of the board, whether it ranks or not. */
export const anyRunOn = (board: string): Promise<StoredRun | undefined> => latestFirst(board, {}).first();

export const bestRun = async (board: string, filter: BoardFilter = {}): Promise<StoredRun | undefined> =>
  (await boardPage(board, filter, 1))[0];

/** Each player's best run, in the board's order. */
export async function playerBests(board: string, filter: BoardFilter): Promise<StoredRun[]> {
  const few = await fewSince(board, filter);
  if (few) return few.filter((run, i) => few.findIndex(({ playerId }) => playerId === run.playerId) === i);
  const bests = (await playersOn(board, filter)).map((playerId) => boardPage(board, { ...filter, playerId }, 1));
  return inOrder((await Promise.all(bests)).flat());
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
  const latest = (await bestRun(board, filter)) ? await latestRuns(board, filter, count) : [];
  const ids = new Set(latest.map((run) => run.id));
  const bestBefore = await ranked(board, filter)
    .filter((run) => !ids.has(run.id))
    .first();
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
  const run = (
    await ranked(board, filter, undefined, after)
      .reverse()
      .limit(count + 1)
      .toArray()
  )[count];
  return run && rankKeyOf(run);
}
