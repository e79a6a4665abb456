import { createStore } from 'zustand/vanilla';
import { isRecord } from '../formats/json';
import type { Creation, Player, RunRow } from '../formats/rows';

// A record that cannot be shown is skipped and left where it is, and the app is told.

/** Such as "run 3f9a", for each record that has been skipped. */
export const damage = createStore<{ skipped: ReadonlySet<string> }>(() => ({ skipped: new Set() }));

export const skippedRecords = (): ReadonlySet<string> => damage.getState().skipped;

/** A record may be found damaged while React draws, when no listener may be called. */
export const watchDamage = (listener: () => void): (() => void) => damage.subscribe(() => queueMicrotask(listener));

/** Passes on the verdict, and notes the record if it is against it. */
export function isSound(whole: boolean, name: string): boolean {
  if (!whole && !skippedRecords().has(name)) damage.setState({ skipped: new Set([...skippedRecords(), name]) });
  return whole;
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
