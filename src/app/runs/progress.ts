import { catalog } from '../../games/catalog';
import { badgesOf } from '../../games/logic';
import type { Tally } from '../../storage/database';
import { rebuildTallies, talliesAreStale } from '../../storage/tallies';
import { loadGameOf } from './open-run';
import { words } from './progress.words';

export interface Progress {
  runs: number;
  ticks: number;
  experience: number;
  /** By `game/badge`, how many runs have earned it. */
  badges: ReadonlyMap<string, number>;
}

export function progressOf(tallies: readonly Tally[], playerId: string): Progress {
  const progress = { runs: 0, ticks: 0, experience: 0, badges: new Map<string, number>() };
  for (const total of tallies) {
    if (total.playerId !== playerId) continue;
    progress.runs += total.runs;
    progress.ticks += total.ticks;
    progress.experience += total.experience;
    for (const [id, count] of Object.entries(total.badges)) {
      const key = `${total.game}/${id}`;
      if (count > 0) progress.badges.set(key, (progress.badges.get(key) ?? 0) + count);
    }
  }
  return progress;
}

/** What a level brings is a title, and nothing else. Each is held from its level on. */
const TITLED_LEVELS = [0, 1, 2, 3, 5, 7, 10, 14, 18, 22, 26, 30] as const;

export const titleAt = (level: number): string =>
  words[`level${TITLED_LEVELS.findLast((from) => level >= from) ?? 0}`]();

async function refreshTallies(): Promise<void> {
  if (!(await talliesAreStale())) return;
  const modes = catalog.flatMap((info) => info.modes.map(({ id }) => ({ game: info.id, mode: id })));
  const games = new Map(
    await Promise.all(modes.map(async (row) => [`${row.game} ${row.mode}`, await loadGameOf(row)] as const)),
  );
  await rebuildTallies((run) => {
    const game = games.get(`${run.game} ${run.mode}`);
    return game ? badgesOf(game, run) : run.badges;
  });
}

const FIRST_RETRY_MS = 2000;

/** Rebuilds what derives from the runs, if it needs it, and tries again ever more seldom until that has finished. */
export function keepTalliesTrue(signal: AbortSignal, retryMs = FIRST_RETRY_MS): void {
  if (signal.aborted) return;
  refreshTallies().catch(() => setTimeout(keepTalliesTrue, retryMs, signal, retryMs * 2));
}
