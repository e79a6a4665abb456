import { useCallback } from 'react';
import { readJournal } from '../../storage/journal';
import { loadRun } from '../../storage/runs';
import type { OpenRun } from './open-run';
import { useQuery, type Answer } from './query';
import { recentRun, useSaving, type Finished } from './saving';

/** A run from this tab, the journal or the database: the one way to look one up. */
export async function findRun(id: string): Promise<Finished | undefined> {
  const [recent, noted] = [recentRun(useSaving.getState(), id), readJournal(id)];
  if (recent) return recent;
  if (noted) return { run: { ...noted, badges: [] }, save: 'saving' };
  const run = await loadRun(id);
  return run && { run, save: 'saved' };
}

/** Follows a run as it is saved and changed. It is null if there is none. */
export function useRun(id: string): Answer<Finished | null> {
  const recent = useSaving((all) => recentRun(all, id));
  const found = useQuery(useCallback(async () => recent ?? (await findRun(id)) ?? null, [id, recent]));
  return recent ? { data: recent } : found;
}

export type RunProps = OpenRun & { finished: Finished };
