import { isRecord } from '../../../formats/json';
import type { RunRow } from '../../../formats/rows';
import { bestRun } from '../../../storage/boards';
import type { StoredRun } from '../../../storage/database';
import { readLocal, writeLocal } from '../../../storage/local';
import { canBeBest } from '../../boards/best';

const MOST_PASSES = 3;

/** One person's best, and another's beneath it. */
export interface Pair {
  ahead: StoredRun;
  behind: StoredRun;
}

/** By board, each person's best in order, as their id and the run's. */
export type Standings = Readonly<Record<string, readonly (readonly [player: string, run: string])[]>>;

/** By board, each person's best in order, from bests as `loadBests` gives them. */
function byBoard(bests: readonly StoredRun[]): [string, StoredRun[]][] {
  const boards = new Map<string, StoredRun[]>();
  for (const run of bests.filter(canBeBest)) {
    const runs = boards.get(run.board) ?? [];
    if (!runs.some(({ playerId }) => playerId === run.playerId)) boards.set(run.board, [...runs, run]);
  }
  return [...boards];
}

const nameOf = (playerId: string): string => `looked:${playerId}`;

export function lastLook(playerId: string): Standings {
  const stored = readLocal(nameOf(playerId));
  const boards = Object.entries(isRecord(stored) ? stored : {});
  return Object.fromEntries(
    boards.filter(([, places]) => Array.isArray(places) && places.every(Array.isArray)),
  ) as Standings;
}

export function noteLook(playerId: string, bests: readonly StoredRun[]): void {
  const boards = byBoard(bests).map(([board, runs]) => [board, runs.map((run) => [run.playerId, run.id])]);
  writeLocal(nameOf(playerId), Object.fromEntries(boards));
}

/** Whether it was this very run that beat the other's best. */
async function wasBehind({ ahead, behind }: Pair): Promise<boolean> {
  if (ahead.date <= behind.date) return false;
  const before = await bestRun(ahead.board, { playerId: ahead.playerId, period: { from: 0, to: ahead.date } });
  return (before?.order ?? Infinity) > (behind.order ?? 0);
}

/**
 * Who has passed whom since the boards stood so. What concerns this player comes first, and then the latest. Places are
 * compared where they are known, and not dates, since a friend's run may come long after it was played.
 */
export async function passesSince(then: Standings, bests: readonly StoredRun[], playerId: string): Promise<Pair[]> {
  const placeOf = (run: RunRow): number =>
    (then[run.board] ?? []).findIndex(([player, id]) => player === run.playerId || id === run.id);
  const isNew = (run: RunRow): boolean => !then[run.board]?.some(([, id]) => id === run.id);
  const concerns = ({ ahead, behind }: Pair): number =>
    Number([ahead, behind].some((run) => run.playerId === playerId));
  const pairs = byBoard(bests)
    .flatMap(([, runs]) =>
      runs.flatMap((ahead, i) => (isNew(ahead) ? runs.slice(i + 1).map((behind) => ({ ahead, behind })) : [])),
    )
    .toSorted((a, b) => concerns(b) - concerns(a) || b.ahead.date - a.ahead.date);

  const passes: Pair[] = [];
  for (const pair of pairs) {
    if (passes.length === MOST_PASSES) break;
    if (passes.some(({ ahead }) => ahead === pair.ahead)) continue;
    const [own, other] = [placeOf(pair.ahead), placeOf(pair.behind)];
    if (other < 0 ? await wasBehind(pair) : own < 0 || own > other) passes.push(pair);
  }
  return passes;
}

/** The place above this player's that is nearest, as a share of its figure. One that was taken from them comes first. */
export function nearestPlace(bests: readonly StoredRun[], playerId: string): Pair | undefined {
  const pairs = byBoard(bests).flatMap(([, runs]) => {
    const place = runs.findIndex((run) => run.playerId === playerId);
    const [ahead, behind] = [runs[place - 1], runs[place]];
    return ahead && behind ? { ahead, behind } : [];
  });
  const wasTaken = ({ ahead, behind }: Pair): number => Number(ahead.date > behind.date);
  const gap = ({ ahead: { order = 1 }, behind }: Pair): number => Math.abs(1 - (behind.order ?? 0) / order);
  return pairs.toSorted((a, b) => wasTaken(b) - wasTaken(a) || gap(a) - gap(b))[0];
}
