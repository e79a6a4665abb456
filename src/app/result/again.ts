import type { Game } from '../../games/contract';
import type { RunRow } from '../../storage/rows';
import { paths } from '../paths';

/** The address that plays a run's setup again: on a new seed, unless its own was chosen. */
export function againPath(_game: Game, row: RunRow): string {
  return paths.play(row.game, {
    mode: row.mode,
    difficulty: row.difficulty,
    seed: row.seedChosen ? row.seed : undefined,
  });
}
