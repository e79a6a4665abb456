import { parseBoardKey } from '../../formats/board-key';
import type { Signature } from '../../formats/roster';
import { isFriend, type RunRow } from '../../formats/rows';
import { MEASURED, type Mark } from '../../games/marks';
import { MEDALS, type Medal } from '../../games/medals';
import { DIFFICULTIES } from '../../sim/tuning';
import { allTallies, bestRun, gameTallies, playerBests, rankKeyOf, type BoardFilter } from '../../storage/boards';
import type { StoredRun } from '../../storage/database';
import { canBeBest } from './best';
import { words } from './medals.words';
import { findRunMode } from '../runs/open-run';
import { paths, speedQuery } from '../pages/paths';

// A medal is a run that has reached a mark, so none is stored and old runs earn theirs.

export interface BoardMark extends Mark, Pick<RunRow, 'rankBy' | 'score' | 'ticks'> {
  medal: Medal;
  title: string;
  /** See `orderOf`. */
  order: number;
}

/** Bronze first. Only a preset's ordinary board has any. */
export function marksOn(key: string): BoardMark[] {
  const [marks, board] = [MEASURED.get(key)?.marks, parseBoardKey(key)];
  if (!marks || !board) return [];
  const { rankBy } = findRunMode(board).mode;
  return MEDALS.flatMap((medal, i) => {
    const mark = marks[i];
    if (!mark) return [];
    const { value } = mark;
    const title = words.marks[medal]();
    return { ...mark, medal, title, rankBy, score: value, ticks: value, order: rankBy === 'time' ? value : -value };
  });
}

/** A friend's score with no replay is only their word. */
const isHearsay = (run: RunRow): boolean => isFriend(run) && run.check === 'unchecked';

/** All that a run has reached, the least first. Any win on Gentle that scored has bronze. */
export function medalsFor(run: RunRow): Medal[] {
  const order = isHearsay(run) ? undefined : rankKeyOf(run)?.[0];
  if (order === undefined) return [];
  const isGentleWin = run.difficulty === 'gentle' && run.outcome === 'won' && run.score > 0;
  return marksOn(run.board)
    .filter((mark) => order <= mark.order || (isGentleWin && mark.medal === 'bronze'))
    .map(({ medal }) => medal);
}

/** Each player's and friend's best on every board that has marks, and after a best that wins no medal the best that can. */
export async function loadBests(game?: string, period?: BoardFilter['period']): Promise<StoredRun[]> {
  const tallies = await (game ? gameTallies(game) : allTallies());
  const boards = new Set(tallies.map(({ board }) => board).filter((board) => MEASURED.has(board)));
  const bests = (await Promise.all([...boards].map((board) => playerBests(board, { period })))).flat();
  const withChecked = bests.map(async (run) => {
    const checked = isHearsay(run) && (await bestRun(run.board, { playerId: run.playerId, period, checkedOnly: true }));
    return checked ? [run, checked] : [run];
  });
  return (await Promise.all(withChecked)).flat();
}

/** The first on each board, of bests as `loadBests` gives them. */
export const recordsAmong = (bests: readonly StoredRun[]): StoredRun[] =>
  bests.filter((run, i) => run.board !== bests[i - 1]?.board && canBeBest(run));

const pointsFor = (run: RunRow): number =>
  medalsFor(run).length * (DIFFICULTIES.findIndex((each) => each === run.difficulty) + 1);

export interface Champion extends Signature {
  points: number;
  /** The one that counts in each mode. */
  medals: Medal[];
  /** `unchecked` if any of those has no replay. */
  check: RunRow['check'];
}

/** The most points first. A tie goes to whoever had them sooner. */
export function championsOf(bests: readonly RunRow[]): Champion[] {
  const fewestFirst = bests.toSorted(
    (a, b) =>
      pointsFor(a) - pointsFor(b) || Number(a.check === 'checked') - Number(b.check === 'checked') || b.date - a.date,
  );
  const counted = new Map(fewestFirst.map((run) => [`${run.game} ${run.mode} ${run.playerId}`, run]));
  const champions = new Map<string, Champion>();
  for (const run of [...counted.values()].toSorted((a, b) => a.date - b.date)) {
    const { playerId, playerName } = run;
    const before = champions.get(playerId);
    if (before && pointsFor(run) === 0) continue;
    champions.delete(playerId);
    const medals = [...(before?.medals ?? []), ...medalsFor(run).slice(-1)];
    const check = pointsFor(run) > 0 && run.check === 'unchecked' ? run.check : (before?.check ?? 'checked');
    champions.set(playerId, { playerId, playerName, medals, check, points: (before?.points ?? 0) + pointsFor(run) });
  }
  return [...champions.values()].toSorted((a, b) => b.points - a.points);
}

/** The address that races a mark. */
export function markRace(key: string, mark: Medal): string {
  const { game = '', mode, difficulty } = parseBoardKey(key) ?? {};
  return paths.play(game, { mode, difficulty, speed: speedQuery(game, 100), mark });
}
