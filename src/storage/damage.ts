import { isRecord } from '../formats/json';
import type { Creation, Player, RunRow } from '../formats/rows';

// A record that cannot be shown is skipped and left where it is, and the app is told.

let skipped: ReadonlySet<string> = new Set();
const listeners = new Set<() => void>();

/** Such as "run 3f9a", for each record that has been skipped. */
export const skippedRecords = (): ReadonlySet<string> => skipped;

export function watchDamage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Passes on the verdict, and notes the record if it is against it. */
export function isSound(whole: boolean, name: string): boolean {
  if (whole || skipped.has(name)) return whole;
  skipped = new Set([...skipped, name]);
  for (const listener of listeners) queueMicrotask(listener);
  return false;
}

const areText = (...values: unknown[]): boolean => values.every((value) => typeof value === 'string');

/** It asks only for what the screens read, so that a row from a later version passes. */
export const isWholeRun = (row: RunRow): boolean =>
  isSound(
    areText(row.game, row.mode, row.board, row.seed, row.device, row.playerId, row.playerName, row.difficulty) &&
      [row.score, row.ticks, row.date, row.speed].every(Number.isFinite) &&
      [row.stats, row.look, row.tuning].every(isRecord),
    `run ${row.id}`,
  );

export const isWholePlayer = ({ id, name, games, speed, updated }: Player): boolean =>
  isSound(areText(name) && isRecord(games) && [speed, updated].every(Number.isFinite), `player ${id}`);

export const isWholeCreation = ({ id, name, content }: Creation): boolean =>
  isSound(areText(name) && typeof content === 'object' && content !== null, `creation ${id}`);
