import { catalog } from '../../games/catalog';
import { badgesOf } from '../../games/logic';
import type { Tally } from '../../storage/database';
import { rebuildTallies, talliesAreStale } from '../../storage/tallies';
import { loadGameOf } from './open-run';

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
const TITLES: readonly [number, string][] = [
  [1, 'Day-Tripper'],
  [2, 'Paddler'],
  [3, 'Beachcomber'],
  [5, 'Deckchair Regular'],
  [7, 'Penny Pusher'],
  [10, 'Pier Pro'],
  [14, 'Old Salt'],
  [18, 'Lamplighter'],
  [22, 'Lighthouse Keeper'],
  [26, 'Harbour Master'],
  [30, 'High-Water Mark'],
];

export const titleAt = (level: number): string => TITLES.findLast(([from]) => level >= from)?.[1] ?? 'Newcomer';

/** Rebuilds the tallies from the runs, if they need it. */
export async function refreshTallies(): Promise<void> {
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
