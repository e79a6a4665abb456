import { isRecord } from '../../../formats/json';
import type { RunRow } from '../../../formats/rows';
import type { StoredRun } from '../../../storage/database';
import { readLocal, writeLocal } from '../../../storage/local';
import { canBeBest } from '../../boards/best';

/** One person's best, and another's just beneath it. */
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

/**
 * Who has passed whom since the boards stood so: for each new best, this player if it passed them, or else the highest
 * that it passed. What concerns this player comes first, and then the latest. Places are compared, and not dates alone,
 * since a friend's run may come long after it was played.
 */
export function passesSince(then: Standings, bests: readonly StoredRun[], playerId: string): Pair[] {
  const isOwn = (run: RunRow): boolean => run.playerId === playerId;
  const passes = byBoard(bests).flatMap(([board, runs]) => {
    const before = then[board] ?? [];
    const placeOf = (run: RunRow): number =>
      before.findIndex(([player, id]) => player === run.playerId || id === run.id);
    const wasBehind = (ahead: RunRow, behind: RunRow): boolean =>
      placeOf(behind) < 0
        ? placeOf(ahead) < 0 && ahead.date > behind.date
        : placeOf(ahead) < 0 || placeOf(ahead) > placeOf(behind);
    return runs.flatMap((ahead, i) => {
      if (before.some(([, id]) => id === ahead.id)) return [];
      const passed = runs.slice(i + 1).filter((behind) => wasBehind(ahead, behind));
      const behind = passed.find(isOwn) ?? passed[0];
      return behind ? { ahead, behind } : [];
    });
  });
  const concerns = ({ ahead, behind }: Pair): number => Number(isOwn(ahead) || isOwn(behind));
  return passes.toSorted((a, b) => concerns(b) - concerns(a) || b.ahead.date - a.ahead.date);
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
