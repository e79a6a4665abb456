import type { RunRow } from '../../formats/rows';
import { paths } from './paths';

/** The address that plays a run's setup again: on a new seed, unless its own was chosen. */
export function againPath(row: RunRow, more: Record<string, string> = {}): string {
  if (row.daily) return paths.play(row.game, { daily: row.daily, ...more });
  return paths.play(row.game, {
    mode: row.mode,
    difficulty: row.difficulty === 'custom' ? undefined : row.difficulty,
    like: row.difficulty === 'custom' || row.levelHash ? row.id : undefined,
    seed: row.seedChosen ? row.seed : undefined,
    ...more,
  });
}
